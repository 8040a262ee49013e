package opt_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/randprog"
)

var programs = flag.Int("programs", 60, "how many random programs to run")

// TestRandomPrograms compares all that a program shows, stack traces too, with and without the optimizer.
func TestRandomPrograms(t *testing.T) {
	trapped := 0
	for seed := range *programs {
		text := generate(uint64(seed))
		want := interpret(t, text, slango.O0)
		if diff := cmp.Diff(want, interpret(t, text, slango.O2)); diff != "" {
			t.Fatalf("seed %d (-unoptimized +optimized):\n%s\n%s", seed, diff, text)
		}
		if want.ExitCode != 0 {
			trapped++
		}
	}
	if trapped == 0 || trapped > *programs/2 {
		t.Errorf("%d of %d programs trap, but some should and most should not", trapped, *programs)
	}
}

type outcome struct {
	Stdout, Stderr string
	ExitCode       int
}

func interpret(t *testing.T, text string, level slango.Optimization) outcome {
	t.Helper()
	defer func() {
		if problem := recover(); problem != nil {
			t.Fatalf("%v\n%s", problem, text)
		}
	}()
	program, err := compile(text, level)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	var stdout, stderr strings.Builder
	code, err := program.Interpret(t.Context(), slango.Process{Stdout: &stdout, Stderr: &stderr})
	if err != nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), code}
}

const prelude = `import std;
struct Pair { int a; int b; }
struct Nest { Pair pair; int2 v; int row[3]; }
struct Noisy { int id; __init(int id) { this.id = id; } __deinit() { printf("~%d ", id); } }
enum Failure { Odd, Even }
static int shared = 1;
static Pair sharedPair = { 2, 3 };
void mix(inout int x, int y) { x = x * 3 + y; }
[noinline] int opaque(int x) { return x; }
`

// locals starts each function. The pointers may lead to a variable, a field, a global or an element.
const locals = `int u = 1; uint w = 7; int64_t big = x; int aliased = 4; int table[4] = { 1, 2, 3, x };
Pair pair = { x, 5 }; Nest nest = { { 1, 2 }, int2(3, x), { 4, 5, 6 } };
int* p = &aliased; List<int> list = { 1, x, 3 };
`

// A generator writes a program in which each function calls only earlier ones.
type generator struct {
	randprog.Writer
	throws   []bool // of each function so far
	mayThrow bool
	loops    []string // the counter of each loop around this point, which is its label too
}

func generate(seed uint64) string {
	g := &generator{Writer: randprog.NewWriter(seed, 0)}
	g.Emit("%s", prelude)
	for i := range 2 + g.Rand.IntN(4) {
		g.function(i)
	}
	g.Emit("void main() {\nint x = opaque(2); int y = 3; Pair other = { 8, 9 };\n%s", locals)
	g.mayThrow = false
	for i := range g.throws {
		g.call(i)
	}
	g.Emit("%s\n}", `printf("%d %d %d %d", shared, sharedPair.a, sharedPair.b, y);`)
	return strings.Join(g.Lines, "\n")
}

func (g *generator) function(i int) {
	g.mayThrow = g.OneIn(3)
	throws := map[bool]string{true: "throws Failure"}[g.mayThrow]
	g.Emit("%s int f%d(int x, inout int y, inout Pair other) %s {\n%s", g.Pick("", "", "[ForceInline]", "[noinline]"), i, throws, locals)
	for range 1 + g.Rand.IntN(8) {
		g.statement(3)
	}
	g.Emit(`printf("%%d %%u %%lld %%d %%d %%d %%d\n", u, w, big, aliased, pair.b, nest.v.y, nest.row[1]);`)
	g.Emit("return %s;\n}", g.expression(2))
	g.throws = append(g.throws, g.mayThrow)
}

func (g *generator) block(depth int) {
	g.Emit("{")
	for range g.Rand.IntN(4) {
		g.statement(depth - 1)
	}
	g.Emit("}")
}

func (g *generator) statement(depth int) {
	switch n := g.Rand.IntN(12); {
	case n < 4 || depth == 0:
		g.assignment()
	case n < 6:
		g.Emit("if (%s)", g.condition(2))
		g.block(depth)
		g.Emit("else")
		g.block(depth)
	case n == 6:
		g.loop(depth)
	case n == 7:
		g.Emit("switch (%s & 3) { case 0:", g.expression(1))
		g.block(depth)
		g.Emit("case 2:")
		g.block(depth)
		g.Emit("break; default:")
		g.block(depth)
		g.Emit("}")
	case n == 8:
		g.Emit("if (%s) %s;", g.condition(1), g.jump())
	case n == 9 && len(g.throws) > 0:
		g.call(g.Rand.IntN(len(g.throws)))
	case n == 10:
		g.Emit("let %[1]s = [&](int by) => { %[2]s += by; return by; }; %[1]s(%[3]s);", g.NewName("n"), g.Pick("u", "pair.a", "list[0]"), g.expression(1))
	default:
		g.Emit(g.Pick("Noisy %s = Noisy(%s);", `int %[1]s = %[2]s; defer printf("%%d ", %[1]s);`), g.NewName("n"), g.expression(1))
	}
}

func (g *generator) assignment() {
	switch g.Rand.IntN(8) {
	case 0:
		g.Emit("%s;", g.Pick("p = &aliased", "p = &shared", "p = &sharedPair.b", "p = &table[1]", "pair = nest.pair", "other = pair",
			"nest.pair = other", "sharedPair = pair", "nest.v = nest.v.yx + 1", "if (list.count < 6) list.push(u)"))
	case 1:
		g.Emit("%s = %s;", g.Pick("w", "big"), g.expression(2))
	case 2:
		g.Emit("mix(%s, %s);", g.place(), g.expression(1))
	case 3:
		g.Emit(`printf("%%d ", %s);`, g.expression(2))
	default:
		g.Emit("%s %s %s;", g.place(), g.Pick("=", "+=", "^="), g.expression(2))
	}
}

func (g *generator) loop(depth int) {
	i := g.NewName("n")
	header := g.Pick("int @ = 0; @ < 3; @++", "int @ = 0; @ <= 3; @++", "int @ = 2; @ >= 0; @--", "int @ = 0; @ < (x & 3); @ += 2",
		"int64_t @ = 0; @ < list.count; @++", "uint @ = 0; @ < 3; @++", "int8_t @ = 126; @ > 0; @++", "uint8_t @ = 2; @ < 4; @--",
		"int @ = 0; "+g.condition(1)+" && @ < 3; @++")
	g.Emit("%s: for (%s)", i, strings.ReplaceAll(header, "@", i))
	g.loops = append(g.loops, i)
	g.block(depth)
	g.loops = g.loops[:len(g.loops)-1]
}

func (g *generator) jump() string {
	jumps := []string{"return " + g.expression(1)}
	if g.mayThrow {
		jumps = append(jumps, "throw Failure.Odd", "throw Failure.Even")
	}
	for _, loop := range g.loops {
		jumps = append(jumps, "continue", "break "+loop)
	}
	return g.Pick(jumps...)
}

func (g *generator) call(i int) {
	call := fmt.Sprintf("f%d(%s, %s, %s)", i, g.expression(1), g.Pick("y", "u", "shared", "pair.a"), g.Pick("other", "pair", "sharedPair"))
	switch {
	case !g.throws[i]:
		g.Emit(`printf("%%d ", %s);`, call)
	case g.mayThrow && g.OneIn(2):
		g.Emit("u += try %s;", call)
	default:
		g.Emit(`do { u = try %s; } catch (failure : Failure) { printf("!%%d %%d ", int(failure), u); }`, call)
	}
}

func (g *generator) place() string {
	if g.OneIn(4) {
		return g.Pick("table", "list", "nest.row") + "[" + g.index() + "]"
	}
	return g.Pick("u", "u", "x", "y", "aliased", "*p", "shared", "sharedPair.b", "pair.a", "pair.b", "other.a",
		"nest.pair.b", "nest.v.x", "nest.row[1]", "table[1]", "list[2]")
}

// index is out of range now and then.
func (g *generator) index() string {
	if len(g.loops) > 0 && g.OneIn(2) {
		return g.Pick(g.loops...)
	}
	return g.Pick("0", "2", "u & 1", "x & 2", "w % 3", "w % 3", "w >> 31", "min(max(y, 0), 2)", "y & 1", "y % 3")
}

func (g *generator) expression(depth int) string {
	switch n := g.Rand.IntN(10); {
	case n == 0:
		return g.Pick("0", "1", "2", "(-1)", "7", "2147483647", "int(w)", "int(big >> 1)", "int(list.count)")
	case n == 1 && len(g.loops) > 0:
		return "int(" + g.Pick(g.loops...) + ")"
	case n < 5 || depth == 0:
		return "(" + g.place() + ")"
	case n == 5:
		return fmt.Sprintf("(%s ? %s : %s)", g.condition(depth-1), g.expression(depth-1), g.expression(depth-1))
	case n == 6:
		return fmt.Sprintf("(%s %s (%s %s))", g.expression(depth-1), g.Pick("/", "%"), g.expression(depth-1), g.Pick("| 1", "| 1", "| 4", "+ 9"))
	}
	return fmt.Sprintf("(%s %s %s)", g.expression(depth-1), g.Pick("+", "-", "*", "&", "|", "^", ">>", "<<"), g.expression(depth-1))
}

func (g *generator) condition(depth int) string {
	if depth > 0 && g.OneIn(3) {
		return fmt.Sprintf("%s(%s %s %s)", g.Pick("", "!"), g.condition(depth-1), g.Pick("&&", "||"), g.condition(depth-1))
	}
	cast := g.Pick("int", "int", "uint", "int64_t", "uint64_t", "int8_t")
	return fmt.Sprintf("%[1]s(%[2]s) %[3]s %[1]s(%[4]s)", cast, g.expression(depth), g.Pick("<", "<=", ">", ">=", "==", "!="), g.expression(0))
}
