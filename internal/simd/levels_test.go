package simd

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
)

// TestPasses expects the second file of each archive to hold the last function after Accesses, or after Fit for AVX2.
func TestPasses(t *testing.T) {
	golden.Passes(t, func(t *testing.T, pass, input string) string {
		m, err := ir.Parse(input)
		if err != nil {
			t.Fatal(err)
		}
		if pass == "accesses" {
			Accesses(m)
		} else {
			Fit(m, Options{Levels: []isa.Level{isa.AVX2}, Relaxed: true}, nil)
		}
		if err := ir.Verify(m); err != nil {
			t.Fatal(err)
		}
		return m.Funcs[len(m.Funcs)-1].String()
	})
}

// TestRelaxed uses small integers, of which sums of products are exact whether or not they are fused.
func TestRelaxed(t *testing.T) {
	t.Parallel()
	var list trials
	for _, k := range []scalar.Kind{scalar.Float, scalar.Double} {
		list.add(func(g *gang) *ir.Inst {
			small := each(3, func(i int) *ir.Inst { return g.to(k, g.operand(scalar.Int8, i)) })
			product := func(i int) *ir.Inst { return g.Binary(scalar.Mul, small[i], small[(i+1)%3]) }
			sum := g.Binary(scalar.Sub, g.Binary(scalar.Sub, product(0), g.Math(scalar.Fma, small...)), product(1))
			return g.to(scalar.Int32, g.Binary(scalar.Add, product(2), sum))
		}, k, "fused")
	}
	list.add(func(g *gang) *ir.Inst {
		x := g.operand(scalar.Float, 0)
		loop := g.Loop([]*ir.Inst{g.float(x.Type, 1), x, g.Int(scalar.Int32, 0)}, x.Type)
		g.In(loop.Regions()[0], func() {
			peak, y, i := g.Region.Params[0], g.Region.Params[1], g.Region.Params[2]
			g.When(g.with(scalar.Eq, i, 2), func() { g.Exit(loop, peak) })
			g.Continue(loop, g.Math(scalar.Max, peak, y), g.operand(scalar.Float, 1), g.with(scalar.Add, i, 1))
		})
		return loop.Results()[0]
	}, "peak")
	compare(t, list, 1, true)
}

func TestChoiceAtRunTime(t *testing.T) {
	t.Parallel()
	if runtime.GOARCH != "amd64" {
		t.Skip("the levels are x86's")
	}
	m := assemble(trials{{"floor", func(g *gang) *ir.Inst { return g.Math(scalar.Floor, g.operand(scalar.Float, 0)) }}}, 1, 0)
	want := interpret(t, m)
	Fit(m, Options{Levels: isa.Portable()}, nil)
	m, err := ir.Parse(m.String()) // the text form has the levels and versions
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range m.Funcs {
		for _, version := range f.Versions {
			b := ir.NewBuilder(m, version)
			b.Region = &ir.Region{}
			version.Body.Insts = slices.Insert(version.Body.Insts, 0, b.Printf(version.Level.String()+": "))
		}
	}
	for _, machine := range []struct {
		compiler, emulator string
		level              isa.Level
	}{
		{"gcc", "", isa.Native()},
		{"clang", "", isa.Native()},
		{"gcc", "qemu-x86_64 -cpu qemu64", isa.Baseline},
		{"gcc", "qemu-x86_64 -cpu SandyBridge", isa.SSE4},
		{"gcc", "qemu-x86_64 -cpu Haswell", isa.AVX2},
		{"aarch64-linux-gnu-gcc -static", "", isa.Baseline},
	} {
		t.Run(machine.compiler+" "+machine.emulator, func(t *testing.T) {
			got, err := runNatively(t, m, machine.compiler+" -O1", strings.Fields(machine.emulator)...)
			if want := machine.level.String() + ": " + want; got != want || err != nil {
				t.Errorf("got %q, %v; want %q", got, err, want)
			}
		})
	}
}

// TestSanitizerSeesMaskedAccesses overruns a buffer by one lane, which only an instruction with a mask touches.
func TestSanitizerSeesMaskedAccesses(t *testing.T) {
	t.Parallel()
	m := assemble(trials{{"overrun", func(g *gang) *ir.Inst {
		index := g.with(scalar.Add, g.ids(), 2)
		return shape{scalar.Float, 1, []int{0}}.access(g, index, g.with(scalar.Le, index, threads), false)
	}}}, 1, 0)
	Accesses(m)
	Fit(m, Options{Levels: []isa.Level{isa.Native()}}, nil)
	if _, err := runNatively(t, m, "gcc"+sanitize); err == nil || !strings.Contains(err.Error(), "global-buffer-overflow") {
		t.Errorf("got %v", err)
	}
}
