package opt

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// edgy returns a value of a kind that is more often than not a special one.
func edgy(r *rand.Rand, k scalar.Kind) scalar.Bits {
	if k.IsFloat() {
		floats := []float64{0, math.Copysign(0, -1), 1, -1, 2, 0.1, math.Inf(1), math.NaN()}
		return scalar.FromFloat(k, floats[r.IntN(len(floats))])
	}
	return scalar.Wrap(k, []int64{0, 0, 1 << r.IntN(64), 1 << (k.Width() - 1), r.Int64()}[r.IntN(5)]+r.Int64N(3)-1)
}

// around returns an interval of a kind that holds x.
func around(r *rand.Rand, k scalar.Kind, x scalar.Bits) interval {
	z := exactly(int64(x))
	for range r.IntN(3) {
		z = z.join(exactly(int64(edgy(r, k))))
	}
	return z
}

func TestIntervalsHoldEveryResult(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500_000 {
		k, op := scalar.Int8+scalar.Kind(r.IntN(int(scalar.UintPtr))), scalar.Op(r.IntN(int(scalar.Shr)+1))
		x, y := edgy(r, k), edgy(r, k)
		xs, ys := around(r, k, x), around(r, k, y)
		got := int64(scalar.Binary(op, k, x, y))
		if z, ok := arithmetic(op, k, xs, ys); ok && !exactly(got).within(z) {
			t.Fatalf("%v: %d %v %d is %d, but %v and %v give %v", k, int64(x), op, int64(y), got, xs, ys, z)
		}
	}
}

// evaluate computes an expression whose parameters have the given values.
func evaluate(in *ir.Inst, values map[*ir.Inst]scalar.Bits) scalar.Bits {
	switch in.Op {
	case ir.OpConst:
		return scalar.Bits(in.Imm)
	case ir.OpUnary:
		return scalar.Unary(scalar.Op(in.Imm), in.Type.Scalar, evaluate(in.Args[0], values))
	case ir.OpBinary:
		return scalar.Binary(scalar.Op(in.Imm), in.Args[0].Type.Scalar, evaluate(in.Args[0], values), evaluate(in.Args[1], values))
	case ir.OpConvert:
		return scalar.Convert(in.Args[0].Type.Scalar, in.Type.Scalar, evaluate(in.Args[0], values))
	}
	return values[in]
}

// A sample is a function with two parameters of one kind, and values for them.
type sample struct {
	*ir.Builder
	r      *rand.Rand
	params []*ir.Inst
	values map[*ir.Inst]scalar.Bits
}

func newSample(r *rand.Rand, kinds int) sample {
	m := &ir.Module{}
	k := scalar.Kind(r.IntN(kinds))
	param := ir.Param{Type: m.Types.Scalar(k)}
	s := sample{Builder: ir.NewBuilder(m, nil), r: r}
	s.params = s.Begin(m.NewFunc("f", &ir.Signature{Params: []ir.Param{param, param}, Result: m.Types.Void()}, s.Span))
	s.values = map[*ir.Inst]scalar.Bits{s.params[0]: edgy(r, k), s.params[1]: edgy(r, k)}
	return s
}

// operand returns a constant or a parameter, as a t.
func (s sample) operand(t *ir.Type) *ir.Inst {
	if s.r.IntN(3) == 0 {
		return s.Const(t.Scalar, edgy(s.r, t.Scalar))
	}
	return s.Convert(t, s.params[s.r.IntN(2)])
}

func (s sample) anyType(kinds int) *ir.Type { return s.Types.Scalar(scalar.Kind(s.r.IntN(kinds))) }

func TestIdentitiesAreExact(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 100_000 {
		s := newSample(r, scalar.KindCount)
		k := s.anyType(scalar.KindCount)
		in := s.Binary(scalar.Op(r.IntN(int(scalar.Ge)+1)), s.operand(k), s.operand(k))
		if r.IntN(4) == 0 {
			in = s.Convert(s.anyType(scalar.KindCount), s.operand(k))
		}
		if len(in.Args) == 0 {
			continue
		}
		want, before := evaluate(in, s.values), s.Func.String()
		if simpler := simplify(s.Builder, in); simpler != nil {
			in = simpler
		}
		isNaN := func(x scalar.Bits) bool { return math.IsNaN(scalar.ToFloat(in.Type.Scalar, x)) }
		if got := evaluate(in, s.values); got != want && (!isNaN(got) || !isNaN(want)) {
			t.Fatalf("%#x, not %#x, for %#x and %#x in\n%s", got, want, s.values[s.params[0]], s.values[s.params[1]], before)
		}
	}
}

func TestFactsProveNothingFalse(t *testing.T) {
	const comparisons, integralKinds = 8, int(scalar.UintPtr) + 1
	r := rand.New(rand.NewPCG(3, 3))
	for range 30_000 {
		s := newSample(r, integralKinds)
		for range comparisons {
			k := s.anyType(integralKinds)
			s.Binary(scalar.Eq+scalar.Op(r.IntN(6)), s.operand(k), s.operand(k))
		}
		n := s.Func.InstCount
		fs := facts{intervals: make([]interval, n), bases: make(substitution, n), orders: map[pair]order{}}
		fs.define(s.params[0])
		fs.define(s.params[1])
		for _, in := range s.Func.Body.Insts {
			fs.define(in)
			value := evaluate(in, s.values)
			if !exactly(int64(value)).within(fs.of(in)) {
				t.Fatalf("#%d is %d, outside %v, for %#x and %#x in\n%v", in.ID, int64(value), fs.of(in), s.values[s.params[0]], s.values[s.params[1]], s.Func)
			}
			if in.Op == ir.OpBinary {
				fs.assumeComparison(scalar.Op(in.Imm), in.Args[0], in.Args[1], value != 0)
			}
		}
	}
}
