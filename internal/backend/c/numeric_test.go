package c_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// samples returns the values at which C and package scalar are most likely to differ, and some random ones.
func samples(k scalar.Kind) []scalar.Bits {
	if k == scalar.Bool {
		return []scalar.Bits{0, 1}
	}
	var values []scalar.Bits
	if k.IsFloat() {
		for _, x := range []float64{0, 0.5, 1, 2.5, 128, 256, 2049, 65504, 65520, 0x1p-14, 0x1p-24, 0x1p-25, 0x1.8p-24,
			0x1p31, 0x1p32, 0x1p63, 0x1p64, 1 + 0x1p-11 + 0x1p-40, math.Inf(1), math.NaN()} {
			values = append(values, scalar.FromFloat(k, x), scalar.FromFloat(k, -x))
		}
	} else {
		width := int64(k.Width())
		least := int64(-1) << (width - 1)
		for _, x := range []int64{0, 1, -1, 2, -7, width - 1, width, width + 1, least, least + 1, ^least, 1<<60 + 1<<36 + 1} {
			values = append(values, scalar.Wrap(k, x))
		}
	}
	random := rand.New(rand.NewPCG(1, uint64(k)))
	for range 4 {
		values = append(values, scalar.Reinterpret(k, random.Uint64()))
	}
	return values
}

// operation is one function of up to two scalars, in the IR and in Go.
type operation struct {
	name    string
	arity   int
	result  scalar.Kind
	inexact bool
	emit    func(b *ir.Builder, x, y *ir.Inst) *ir.Inst
	want    func(x, y scalar.Bits) scalar.Bits
}

func operators(k scalar.Kind) []operation {
	var list []operation
	for op := scalar.Add; op <= scalar.Not; op++ {
		isBitwise := op >= scalar.And && op <= scalar.Shr || op == scalar.Not
		isLogical := op >= scalar.And && op <= scalar.Xor || op == scalar.Not || op.IsComparison()
		if k.IsFloat() && isBitwise || k == scalar.Bool && !isLogical {
			continue
		}
		if op >= scalar.Neg {
			list = append(list, operation{name: "unary " + op.String(), arity: 1, result: k,
				emit: func(b *ir.Builder, x, _ *ir.Inst) *ir.Inst { return b.Unary(op, x) },
				want: func(x, _ scalar.Bits) scalar.Bits { return scalar.Unary(op, k, x) }})
			continue
		}
		list = append(list, binary(op, k))
		if k.IsInteger() && (op == scalar.Div || op == scalar.Rem || op == scalar.Shl || op == scalar.Shr) {
			list = append(list, byConstant(op, k, -1), byConstant(op, k, 67))
		}
	}
	return list
}

func binary(op scalar.Op, k scalar.Kind) operation {
	o := operation{name: op.String(), arity: 2, result: k}
	if op.IsComparison() {
		o.result = scalar.Bool
	}
	avoidsZero := ir.CanDivideByZero(op, k) // as Legal code does
	o.emit = func(b *ir.Builder, x, y *ir.Inst) *ir.Inst {
		if avoidsZero {
			y = b.Select(b.Binary(scalar.Eq, y, b.Int(k, 0)), b.Int(k, 3), y)
		}
		return b.Binary(op, x, y)
	}
	o.want = func(x, y scalar.Bits) scalar.Bits {
		if avoidsZero && y == 0 {
			y = 3
		}
		return scalar.Binary(op, k, x, y)
	}
	return o
}

func byConstant(op scalar.Op, k scalar.Kind, y int64) operation {
	return operation{name: fmt.Sprint(op, " ", y), arity: 1, result: k,
		emit: func(b *ir.Builder, x, _ *ir.Inst) *ir.Inst { return b.Binary(op, x, b.Int(k, y)) },
		want: func(x, _ scalar.Bits) scalar.Bits { return scalar.Binary(op, k, x, scalar.Wrap(k, y)) }}
}

func functions(k scalar.Kind) []operation {
	var list []operation
	for m := range scalar.Math(scalar.MathCount) {
		if !m.Accepts(k) {
			continue
		}
		o := operation{name: m.String(), arity: min(m.Arity(), 2), result: k, inexact: !m.IsExact()}
		o.emit = func(b *ir.Builder, x, y *ir.Inst) *ir.Inst { return b.Math(m, []*ir.Inst{x, y, x}[:m.Arity()]...) }
		o.want = func(x, y scalar.Bits) scalar.Bits { return scalar.Apply(m, k, []scalar.Bits{x, y, x}[:m.Arity()]...) }
		list = append(list, o)
	}
	return list
}

func conversions(k scalar.Kind) []operation {
	var list []operation
	for to := range scalar.Kind(scalar.KindCount) {
		list = append(list, operation{name: "to " + to.String(), arity: 1, result: to,
			emit: func(b *ir.Builder, x, _ *ir.Inst) *ir.Inst { return b.Convert(b.Types.Scalar(to), x) },
			want: func(x, _ scalar.Bits) scalar.Bits { return scalar.Convert(k, to, x) }})
	}
	return list
}

func printBits(b *ir.Builder, x *ir.Inst) {
	if k := x.Type.Scalar; k.IsFloat() {
		sameSize := map[int]scalar.Kind{2: scalar.Uint16, 4: scalar.Uint32, 8: scalar.Uint64}
		x = b.Bitcast(b.Types.Scalar(sameSize[k.Size()]), x)
	}
	b.Printf("%llx\n", b.Convert(b.Types.Scalar(scalar.Uint64), x))
}

// expectation is one line of a test program's output.
type expectation struct {
	op   *operation
	x, y scalar.Bits
}

func (e expectation) accepts(got scalar.Bits) bool {
	k, want := e.op.result, e.op.want(e.x, e.y)
	if got == want || !k.IsFloat() {
		return got == want
	}
	x, y := scalar.ToFloat(k, got), scalar.ToFloat(k, want)
	// Only the binding to C's library is under test for the inexact functions.
	return math.IsNaN(x) && math.IsNaN(y) || e.op.inexact && math.Abs(x-y) <= 1e-3*math.Abs(y)+1e-7
}

// arithmeticProgram applies every operation on k to every sample, or pair of them.
func arithmeticProgram(k scalar.Kind) (*ir.Module, []expectation) {
	m, values := &ir.Module{}, samples(k)
	table := &ir.Global{Name: "samples", Type: m.Types.Array(m.Types.Scalar(k), len(values)), Init: &ir.Constant{}}
	for _, x := range values {
		table.Init.Elems = append(table.Init.Elems, ir.Constant{Bits: uint64(x)})
	}
	m.Globals = append(m.Globals, table)

	var lines []expectation
	var tests []*ir.Func
	for _, op := range append(append(operators(k), functions(k)...), conversions(k)...) {
		rights := values
		if op.arity == 1 {
			rights = values[:1]
		}
		for _, x := range values {
			for _, y := range rights {
				lines = append(lines, expectation{&op, x, y})
			}
		}
		tests = append(tests, define(m, op.name, &ir.Signature{Result: m.Types.Void()}, func(b *ir.Builder, _ []*ir.Inst) {
			sample := func(i *ir.Inst) *ir.Inst { return b.Load(b.Element(b.Global(table), i)) }
			repeat(b, len(values), func(i *ir.Inst) {
				repeat(b, len(rights), func(j *ir.Inst) { printBits(b, op.emit(b, sample(i), sample(j))) })
			})
			b.Return(nil)
		}))
	}
	defineEntry(m, func(b *ir.Builder, _ *ir.Inst) {
		for _, test := range tests {
			b.Call(test)
		}
	})
	return m, lines
}

func TestArithmeticAgreesWithPackageScalar(t *testing.T) {
	t.Parallel()
	for k := range scalar.Kind(scalar.KindCount) {
		t.Run(k.String(), func(t *testing.T) {
			t.Parallel()
			m, want := arithmeticProgram(k)
			runEach(t, m, &source.Set{}, everyBuild(), func(t *testing.T, got result) {
				lines := strings.Fields(got.Stdout)
				if got.Code != 0 || len(lines) != len(want) {
					t.Fatalf("exit code %d after %d of %d lines\n%s", got.Code, len(lines), len(want), got.Stderr)
				}
				for i, e := range want {
					if bits, err := strconv.ParseUint(lines[i], 16, 64); err != nil || !e.accepts(scalar.Bits(bits)) {
						t.Errorf("%s of %#x, %#x is 0x%s, want %#x", e.op.name, e.x, e.y, lines[i], e.op.want(e.x, e.y))
					}
				}
			})
		})
	}
}

func TestEveryHalfSurvivesWidening(t *testing.T) {
	t.Parallel()
	m := &ir.Module{}
	defineEntry(m, func(b *ir.Builder, _ *ir.Inst) {
		half := b.Types.Scalar(scalar.Half)
		repeat(b, 1<<16, func(i *ir.Inst) {
			x := b.Bitcast(half, b.Convert(b.Types.Scalar(scalar.Uint16), i))
			wide := b.Convert(b.Types.Scalar(scalar.Float), x)
			b.When(b.Binary(scalar.Eq, x, x), func() {
				printBits(b, wide)
				printBits(b, b.Convert(half, wide))
			})
		})
	})
	var want strings.Builder
	for x := range scalar.Bits(1 << 16) {
		if !math.IsNaN(scalar.ToFloat(scalar.Half, x)) {
			fmt.Fprintf(&want, "%x\n%x\n", scalar.Convert(scalar.Half, scalar.Float, x), x)
		}
	}
	runEach(t, m, &source.Set{}, optimized(), func(t *testing.T, got result) {
		if got.Stdout != want.String() {
			t.Error("some half changed on its way to float and back")
		}
	})
}
