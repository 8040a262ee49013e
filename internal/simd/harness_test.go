package simd

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/backend/c"
	"github.com/slango-lang/slango/internal/interp"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

var (
	everything = flag.Bool("everything", false, "run every trial in every build, with the sanitizers too")
	laneCount  = flag.Int("lanes", 0, "the count of lanes for all trials")
)

// threads is how many a trial runs: one for each pair of the values of a kind.
const (
	valueCount = 32
	threads    = valueCount * valueCount
)

// A trial is code on lanes that must give natively what it gives in the interpreter.
type trial struct {
	name string
	run  func(g *gang) *ir.Inst // returns the lanes to compare, or nil
}

// A gang is where a trial emits its code.
type gang struct {
	expander
	*program
	n       int
	first   *ir.Inst // the number of its first thread
	written []*ir.Global
}

type program struct {
	module  *ir.Module
	tables  map[string]*ir.Global
	digests [scalar.KindCount]*ir.Func
}

// values are those of a kind at which arithmetic goes wrong.
func values(k scalar.Kind) (list []scalar.Bits) {
	if k.IsFloat() {
		for _, v := range []float64{0, 0.5, 1, 2.5, 0.49999997, 3.1e-5, 255.7, 65519.9, 0x1p23 + 1, 0x1p31, 0x1p32, 0x1p63, math.Inf(1)} {
			list = append(list, scalar.FromFloat(k, v), scalar.FromFloat(k, -v))
		}
		list = append(list, scalar.FromFloat(k, math.NaN()), 1, scalar.FromFloat(k, 3e9), scalar.FromFloat(k, 1e19))
	} else if k != scalar.Bool {
		for _, v := range []int64{0, 1, 2, 3, 7, 31, 33, 49, 1<<(k.Width()-1) - 1, 1 << (k.Width() - 1), 1<<24 + 1} {
			list = append(list, scalar.Wrap(k, v), scalar.Wrap(k, -v))
		}
	}
	for random := rand.New(rand.NewPCG(1, uint64(k))); len(list) < valueCount; {
		list = append(list, scalar.Wrap(k, int64(random.Uint64())>>random.IntN(64)&^int64(random.IntN(2)-1)))
	}
	return list
}

// global is exported, so that the C compiler cannot know its contents.
func (p *program) global(name string, t *ir.Type, element func(i int) scalar.Bits) *ir.Global {
	if p.tables[name] == nil {
		g := &ir.Global{Name: name, Symbol: name, Type: t, Init: &ir.Constant{}}
		for i := 0; element != nil && i < t.Len; i++ {
			g.Init.Elems = append(g.Init.Elems, ir.Constant{Bits: uint64(element(i))})
		}
		p.tables[name], p.module.Globals = g, append(p.module.Globals, g)
	}
	return p.tables[name]
}

// operand loads lanes such that operands 0 and 1 make every pair of values. Operand 1 is the same throughout a small gang.
func (g *gang) operand(k scalar.Kind, which int) *ir.Inst {
	list := values(k)
	table := g.global(fmt.Sprint(k, "_", which), g.Types.Array(g.Types.Scalar(k), threads), func(i int) scalar.Bits {
		return list[[...]int{i, i + i/valueCount, i*7 + i/50}[which]%valueCount]
	})
	return g.LoadLanes(g.Types.Lanes(k, g.n), g.Element(g.Global(table), g.first), g.AllOn(g.n))
}

// uniform is one of the values of a kind, which changes from gang to gang.
func (g *gang) uniform(k scalar.Kind) *ir.Inst {
	return g.Lane(g.operand(k, 1), g.with(scalar.Shr, g.first, 7))
}

// mask is all on, all off and partly on by turns.
func (g *gang) mask() *ir.Inst {
	is := func(turn int64) *ir.Inst {
		return g.Broadcast(g.with(scalar.Ne, g.with(scalar.And, g.with(scalar.Shr, g.first, 6), 3), turn), g.n)
	}
	return g.Binary(scalar.And, is(1), g.Binary(scalar.Or, is(2), g.operand(scalar.Bool, 2)))
}

func (g *gang) ids() *ir.Inst {
	return g.Binary(scalar.Add, g.Broadcast(g.first, g.n), g.Iota(scalar.Uint32, g.n))
}

func (p *program) function(name string, result *ir.Type, params ...*ir.Type) (expander, []*ir.Inst) {
	sig := &ir.Signature{Result: result}
	for _, t := range params {
		sig.Params = append(sig.Params, ir.Param{Type: t})
	}
	f, b := p.module.NewFunc(name, sig, source.Span{}), ir.NewBuilder(p.module, nil)
	f.Stage, f.Inline = ir.Legal, ir.InlineNever
	return expander{Builder: b}, b.Begin(f)
}

// digest returns a function that prints a hash of scalars, in which all NaNs are alike.
func (p *program) digest(k scalar.Kind) *ir.Func {
	if p.digests[k] != nil {
		return p.digests[k]
	}
	ts := &p.module.Types
	long := ts.Scalar(scalar.Uint64)
	e, params := p.function("digest "+k.String(), ts.Void(), ts.Pointer(ts.Scalar(k)), ts.Scalar(scalar.Int32))
	hash := e.spill(e.Zero(long))
	e.Count(e.Int(scalar.Int32, 0), params[1], func(i *ir.Inst) {
		x := e.Load(e.Offset(params[0], i))
		bits := e.Select(e.Binary(scalar.Eq, x, x), e.Convert(long, e.as(k.Unsigned(), x)), e.Number(long, 77))
		mixed := e.with(scalar.Mul, e.Binary(scalar.Xor, e.Load(hash), bits), 0x1e3779b97f4a7c15)
		e.Store(hash, e.Binary(scalar.Xor, mixed, e.with(scalar.Shr, mixed, 29)))
	})
	e.Printf(" %llx", e.Load(hash))
	e.Return(nil)
	p.digests[k] = e.Func
	return e.Func
}

func (p *program) add(t trial, n int) *ir.Func {
	e, _ := p.function(fmt.Sprint(t.name, " ", n), p.module.Types.Void())
	g := &gang{expander: e, program: p, n: n}
	e.Count(e.Int(scalar.Uint32, 0), e.Int(scalar.Uint32, int64(threads/n)), func(i *ir.Inst) {
		g.first = e.with(scalar.Mul, i, int64(n))
		if x := t.run(g); x != nil {
			out := p.global("out_"+x.Type.Scalar.String(), e.Types.Array(x.Type.Elem, threads), nil)
			e.StoreLanes(e.Element(e.Global(out), g.first), x, e.AllOn(n))
			g.written = append(g.written, out)
		}
	})
	e.Printf(strings.ReplaceAll(e.Func.Name, "%", "%%"))
	for _, out := range g.written {
		e.Call(p.digest(out.Type.Scalar), e.PartOf(e.Global(out), 0), e.Int(scalar.Int32, int64(out.Type.Len)))
	}
	e.Printf("\n")
	e.Return(nil)
	return e.Func
}

// assemble makes a program of a random one in every so many trials.
func assemble(trials []trial, every int, seed uint64) *ir.Module {
	p := &program{module: &ir.Module{}, tables: map[string]*ir.Global{}}
	random, ts := rand.New(rand.NewPCG(7, seed)), &p.module.Types
	e, _ := p.function("entry", ts.Scalar(scalar.Int32), ts.Scalar(scalar.Int32), ts.Pointer(ts.Bytes()))
	for _, one := range trials {
		n := cmp.Or(*laneCount, [...]int{4, 8, 8, 16, 16, 16, 32}[random.IntN(7)])
		if random.IntN(every) == 0 {
			e.Call(p.add(one, n))
		}
	}
	e.Return(e.Int(scalar.Int32, 0))
	p.module.Entry = e.Func
	return p.module
}

// A build is one way to run trials.
type build struct {
	level   isa.Level
	command string
}

const sanitize = " -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-sanitize=pointer-overflow"

func builds() []build {
	var list []build
	for _, level := range isa.Portable() {
		if level <= isa.Native() {
			list = append(list, build{level, "gcc -O2"}, build{level, "clang -O2"})
			if *everything {
				list = append(list, build{level, "gcc -O0"}, build{level, "gcc" + sanitize}, build{level, "clang" + sanitize})
			}
		}
	}
	if runtime.GOARCH != "arm64" {
		list = append(list, build{isa.NEON, "aarch64-linux-gnu-gcc -O2 -static"}, build{isa.Baseline, "aarch64-linux-gnu-gcc -O1 -static"})
	}
	return list
}

// compare runs every so many of the trials in each build, with a different start; or all of them, given -everything.
func compare(t *testing.T, trials []trial, every int, relaxed bool) {
	t.Helper()
	if testing.Short() {
		every *= 4
	} else if *everything {
		every = 1
	}
	for index, how := range builds() {
		t.Run(how.level.String()+" "+strings.Split(how.command, "=")[0], func(t *testing.T) {
			t.Parallel()
			m := assemble(trials, every, uint64(index))
			want := interpret(t, m)
			opt.Tidy(m)
			Accesses(m)
			sameLines(t, "after Accesses", want, interpret(t, m))
			Fit(m, Options{Levels: []isa.Level{how.level}, Relaxed: relaxed}, nil)
			got, err := runNatively(t, m, how.command)
			if err != nil {
				t.Errorf("%.2000v", err)
			}
			sameLines(t, "natively", want, got)
		})
	}
}

func sameLines(t *testing.T, when, want, got string) {
	t.Helper()
	lines := strings.Split(got, "\n")
	for i, line := range strings.Split(want, "\n") {
		if i >= len(lines) {
			t.Fatalf("%s, the output ends before %s", when, line)
		} else if lines[i] != line {
			t.Errorf("%s: %s", when, line)
		}
	}
}

func interpret(t *testing.T, m *ir.Module) string {
	t.Helper()
	if err := ir.Verify(m); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if code, err := interp.Run(t.Context(), m, &source.Set{}, interp.Options{Stdout: &out, Stderr: &out}); code != 0 || err != nil {
		t.Fatalf("the interpreter ended with %d, %v:\n%s", code, err, out.String()[max(out.Len()-1000, 0):])
	}
	return out.String()
}

// runNatively skips the test if a tool is missing. The emulator may be given.
func runNatively(t *testing.T, m *ir.Module, command string, emulator ...string) (string, error) {
	t.Helper()
	if err := ir.Verify(m); err != nil {
		t.Fatal(err)
	}
	words, exe := strings.Fields(command), filepath.Join(t.TempDir(), "exe")
	if strings.HasPrefix(command, "aarch64") {
		emulator = []string{"qemu-aarch64"}
	}
	for _, tool := range append([]string{words[0]}, emulator[:min(len(emulator), 1)]...) {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	unit := c.Print(m, &source.Set{}, c.Options{})
	cc := exec.CommandContext(t.Context(), words[0], slices.Concat(words[1:], strings.Fields("-std=c11 -Wall -Wextra -Werror -x c - -o"), []string{exe}, unit.Libraries)...)
	cc.Stdin = bytes.NewReader(unit.Text)
	if log, err := cc.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%.1000s", err, log)
	}
	words = slices.Concat(emulator, []string{exe})
	var log strings.Builder
	run := exec.CommandContext(t.Context(), words[0], words[1:]...)
	run.Stderr = &log
	out, err := run.Output()
	if err != nil {
		err = fmt.Errorf("%w\n%s", err, log.String())
	}
	return string(out), err
}
