package interp

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// TestArithmeticIsPackageScalars covers the opcodes and shared slots that bypass that package.
func TestArithmeticIsPackageScalars(t *testing.T) {
	m, files := load(t, "", "")
	b, random := ir.NewBuilder(m, nil), rand.New(rand.NewPCG(5, 6))
	b.Begin(m.Entry)
	var want strings.Builder
	show := func(op ir.Op, imm scalar.Op, k scalar.Kind, result scalar.Bits, args ...*ir.Inst) {
		in := b.Emit(op, m.Types.Scalar(k), args...)
		in.Imm = uint64(imm)
		label := fmt.Sprint(op, " ", in.Imm, " ", args[0].Type, " ", k, " ", args[0].Imm, " ", args[len(args)-1].Imm)
		wide, verb := scalar.Uint64, "%llu\n"
		if k.IsFloat() {
			wide, verb = scalar.Double, "%.1100f\n"
		}
		b.Printf("%s "+verb, b.String(label), b.Convert(m.Types.Scalar(wide), in))
		if text := fmt.Sprintf("%.1100f", scalar.ToFloat(k, result)); k.IsFloat() {
			fmt.Fprintln(&want, label, strings.ToLower(strings.TrimPrefix(text, "+")))
		} else {
			fmt.Fprintln(&want, label, result)
		}
	}
	// A comparison that only an If uses becomes a jump, which is taken on one truth or the other.
	branch := func(op scalar.Op, k scalar.Kind, x, y scalar.Bits) {
		for arm, truth := range []scalar.Bits{1, 0} {
			condition := b.Emit(ir.OpBinary, m.Types.Scalar(scalar.Bool), b.Const(k, x), b.Const(k, y))
			condition.Imm = uint64(op)
			label, choice := fmt.Sprintln("if", op, k, x, y, truth), b.If(condition)
			b.In(choice.Regions()[1-arm], func() { b.Exit(choice) })
			b.In(choice.Regions()[arm], func() {
				b.Printf("%s", b.String(label))
				b.Exit(choice)
			})
			if scalar.Binary(op, k, x, y) == truth {
				want.WriteString(label)
			}
		}
	}
	for k := range scalar.Kind(scalar.KindCount) {
		operand := func() scalar.Bits {
			special := []float64{0, 1, -1, math.NaN(), math.Inf(-1)}
			if i := random.IntN(2 * len(special)); i < len(special) {
				return scalar.FromFloat(k, special[i])
			}
			return scalar.Reinterpret(k, random.Uint64())
		}
		for range 25 {
			x, y := operand(), operand()
			for op := range scalar.Ge + 1 {
				if op.IsComparison() {
					show(ir.OpBinary, op, scalar.Bool, scalar.Binary(op, k, x, y), b.Const(k, x), b.Const(k, y))
					branch(op, k, x, y)
				} else if op <= scalar.Rem || !k.IsFloat() {
					show(ir.OpBinary, op, k, scalar.Binary(op, k, x, y), b.Const(k, x), b.Const(k, y))
				}
			}
			show(ir.OpUnary, scalar.Neg, k, scalar.Unary(scalar.Neg, k, x), b.Const(k, x))
			for _, f := range [...]scalar.Math{scalar.Sqrt, scalar.Abs, scalar.Min, scalar.Max} {
				if f.Accepts(k) {
					show(ir.OpMath, scalar.Op(f), k, scalar.Apply(f, k, x, y), []*ir.Inst{b.Const(k, x), b.Const(k, y)}[:f.Arity()]...)
				}
			}
			for to := range scalar.Kind(scalar.KindCount) {
				show(ir.OpConvert, 0, to, scalar.Convert(k, to, x), b.Const(k, x))
			}
		}
	}
	b.Return(b.Int(scalar.Int32, 7))
	if diff := cmp.Diff(want.String()+"exit 7\n", transcript(t, m, files)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// TestPointersOutliveTheirSlots checks pointers against a model while the table grows and reuses slots.
func TestPointersOutliveTheirSlots(t *testing.T) {
	mem, random := newMemory(), rand.New(rand.NewPCG(7, 8))
	var all []address
	freed := map[address]bool{}
	for i := range 50_000 {
		if p, _ := mem.allocate(4, false, trace{}); mem.bytes(p, 4, write) != nil {
			registersOf(mem.bytes(p, 4, write)).set32(0, uint32(i))
			all = append(all, p)
		}
		victim := all[len(all)-1-random.IntN(min(len(all), 3))]
		if _, err := mem.reallocate(victim, 0, trace{}); (err != nil) != freed[victim] {
			t.Fatalf("freeing %#x: got %v", victim, err)
		}
		freed[victim] = true
	}
	for i, p := range all {
		data := mem.bytes(p, 4, read)
		if (data == nil) != freed[p] || data != nil && registersOf(data).u32(0) != uint32(i) {
			t.Fatalf("block %d holds %v; freed: %v", i, data, freed[p])
		}
		if mem.bytes(p+1, 4, read) != nil || mem.bytes(p-1, 1, read) != nil || mem.bytes(p+1<<32, 1, read) != nil {
			t.Fatalf("block %d can be read out of bounds", i)
		}
	}
}
