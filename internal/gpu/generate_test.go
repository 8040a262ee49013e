package gpu_test

import (
	"fmt"
	"strings"

	"github.com/slango-lang/slango/internal/randprog"
)

// prelude has what the random functions use. All that they do ends up in trace, in order.
const prelude = `
static uint trace = 1;
void note(uint x) { trace = trace * 31 + x; }
struct Noisy { uint id; __init(uint id) { this.id = id; } __deinit() { note(id); } }
enum Failure { Odd, Even }
interface IMeter { uint read(); [mutating] void add(uint x); }
struct Narrow : IMeter { bool flag; uint8_t low; half h; uint read() { return low + uint(h) + uint(flag); } [mutating] void add(uint x) { low += uint8_t(x); flag = !flag; } }
struct Wide : IMeter { uint2 pair; uint64_t big; uint read() { return pair.y + uint(big >> 30); } [mutating] void add(uint x) { pair = pair.yx + x; big = big * 77777 + x; } }
struct Table : IMeter { uint row[3]; uint read() { return row[trace % 3]; } [mutating] void add(uint x) { row[x % 3] += x; } }
IMeter meter(uint x) {
  if (x % 3 == 0) return Narrow(true, uint8_t(x), 2.0h);
  if (x % 3 == 1) return Wide(uint2(x, 5), 9);
  return Table({ 1, x, 3 });
}
`

const locals = "uint u = 1; uint w = x; float f = 2; uint table[3] = { 1, x, 3 }; IMeter m = meter(x); uint2x2 grid = { 1, 2, x, 4 };"

// A generator writes functions full of jumps, of which each calls only earlier ones.
type generator struct {
	randprog.Writer
	throws   []bool // of each function so far
	mayThrow bool
	breaks   []string // the labels around this point
	loops    []string // those that are counters too
	inDefer  bool
}

// generate returns a module with `uint run(uint x)`.
func generate(seed uint64) string {
	g := &generator{Writer: randprog.NewWriter(seed, 0)}
	g.Emit("%s", prelude)
	for i := range 1 + g.Rand.IntN(3) {
		g.mayThrow = g.OneIn(4)
		g.Emit("%s uint f%d(uint x, inout uint y) %s {\n%s", g.Pick("", "[ForceInline]", "[ForceInline]", "[noinline]"), i, map[bool]string{true: "throws Failure"}[g.mayThrow], locals)
		for range 1 + g.Rand.IntN(4) {
			g.statement(4)
		}
		g.Emit("return %s + u * 3 + w * 5 + uint(f);\n}", g.expression())
		g.throws = append(g.throws, g.mayThrow)
	}
	g.mayThrow = false
	g.Emit("uint run(uint x) {\ntrace = 1; uint y = 3; %s", locals)
	for i := range g.throws {
		g.call(i)
	}
	g.Emit("return trace + y + u;\n}")
	return strings.Join(g.Lines, "\n")
}

func (g *generator) block(depth int) {
	g.Emit("{")
	for range g.Rand.IntN(4) {
		g.statement(depth - 1)
	}
	if g.OneIn(4) {
		g.Emit("%s;", g.jump())
	}
	g.Emit("}")
}

func (g *generator) statement(depth int) {
	switch n := g.Rand.IntN(14); {
	case n < 3 || depth <= 0:
		g.Emit(g.Pick("u += %s;", "w = w * 3 + %s;", "y ^= %s;", "note(%s);", "note(%s);", "f = float(%s & 7);", "table[w %% 3] += %s;",
			"m.add(%s);", "m = meter(%s);", "grid = grid * 3 + %s;"), g.expression())
	case n < 6:
		g.Emit("if (%s)", g.condition())
		if g.block(depth); g.OneIn(2) {
			g.Emit("else")
			g.block(depth)
		}
	case n < 8:
		g.loop(depth)
	case n == 8:
		g.choice(depth)
	case n < 11:
		g.Emit("if (%s) %s;", g.condition(), g.jump())
	case n == 11 && len(g.throws) > 0 && !g.inDefer:
		g.call(g.Rand.IntN(len(g.throws)))
	case n == 12 && !g.inDefer:
		breaks, loops := g.breaks, g.loops
		g.breaks, g.loops, g.inDefer = nil, nil, true
		g.Emit("defer")
		g.block(min(depth, 2))
		g.breaks, g.loops, g.inDefer = breaks, loops, false
	default:
		g.Emit("Noisy %s = Noisy(%s);", g.NewName("n"), g.expression())
	}
}

func (g *generator) loop(depth int) {
	i := g.NewName("n")
	form := g.Pick("@: for (uint @ = 0; @ < 3; @++) #", "@: for (uint @ = 0; @ < (w & 3); @++) #", "@: [ForceUnroll] for (uint @ = 0; @ < 2; @++) #",
		"@: for (uint @ = 0; @ < 3; note(@++)) #", "uint @ = 0; @: do # while (++@ < 2);", "uint @ = 0; @: while (@++ < 2) #",
		"uint @ = 0; @: for (;;) { if (@++ == 2) break; # }")
	before, after, _ := strings.Cut(strings.ReplaceAll(form, "@", i), "#")
	g.Emit("%s", before)
	g.breaks, g.loops = append(g.breaks, i), append(g.loops, i)
	g.block(depth)
	g.breaks, g.loops = g.breaks[:len(g.breaks)-1], g.loops[:len(g.loops)-1]
	g.Emit("%s", after)
}

func (g *generator) choice(depth int) {
	g.breaks = append(g.breaks, g.NewName("n"))
	g.Emit("%s: switch (%s %% 5) {", g.breaks[len(g.breaks)-1], g.expression())
	labels := []string{"case 0", "case 1: case 4", "case 2", "default"}
	for _, i := range g.Rand.Perm(len(labels))[g.Rand.IntN(3):] {
		g.Emit("%s:", labels[i])
		g.block(depth)
		g.Emit("%s", g.Pick("", "break;"))
	}
	g.Emit("}")
	g.breaks = g.breaks[:len(g.breaks)-1]
}

func (g *generator) jump() string {
	jumps := []string{"note(7)"}
	if !g.inDefer {
		jumps = []string{"return " + g.expression()}
	}
	if g.mayThrow && !g.inDefer {
		jumps = append(jumps, g.Pick("throw Failure.Odd", "throw Failure.Even"))
	}
	for _, label := range g.breaks {
		jumps = append(jumps, "break "+label)
	}
	if len(g.loops) > 0 {
		jumps = append(jumps, "continue", "continue")
	}
	return g.Pick(jumps...)
}

func (g *generator) call(i int) {
	call := fmt.Sprintf("f%d(%s, %s)", i, g.expression(), g.Pick("y", "w"))
	switch {
	case !g.throws[i]:
		g.Emit("note(%s);", call)
	case g.mayThrow && g.OneIn(2):
		g.Emit("u = try %s;", call)
	default:
		g.Emit("do { u = try %s; } catch (failure : Failure) { note(uint(failure)); }", call)
	}
}

func (g *generator) expression() string {
	operand := func() string {
		return g.Pick(append([]string{"x", "x", "u", "w", "y", "1u", "(trace >> 4)", "uint(f)", "table[u % 3]", "m.read()", "grid[1][x & 1]"}, g.loops...)...)
	}
	return "(" + operand() + g.Pick(" + ", " ^ ", " * ") + operand() + ")"
}

func (g *generator) condition() string {
	test := func() string { return g.expression() + g.Pick(" % 3 == 0", " % 2 == 0", " % 5 < 2") }
	if g.OneIn(4) {
		return test() + g.Pick(" && ", " || ") + test()
	}
	return test()
}
