package simd

import (
	"fmt"
	"math"
	"testing"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

type trials []trial

func (list *trials) add(run func(g *gang) *ir.Inst, name ...any) {
	*list = append(*list, trial{fmt.Sprintf("%v", name), run})
}

func kinds() (list []scalar.Kind) {
	for k := range scalar.Kind(scalar.KindCount) {
		if k != scalar.IntPtr && k != scalar.UintPtr {
			list = append(list, k)
		}
	}
	return list
}

func TestOperators(t *testing.T) {
	t.Parallel()
	var list trials
	for _, k := range kinds() {
		for op := scalar.Add; op <= scalar.Ge; op++ {
			if k.IsFloat() && op > scalar.Rem && !op.IsComparison() {
				continue
			}
			list.add(func(g *gang) *ir.Inst { return g.Binary(op, g.operand(k, 0), g.operand(k, 1)) }, k, op)
			if op != scalar.Div && op != scalar.Rem && op != scalar.Shl && op != scalar.Shr && op != scalar.Lt || k.IsFloat() {
				continue
			}
			list.add(func(g *gang) *ir.Inst { return g.Binary(op, g.operand(k, 0), g.Broadcast(g.uniform(k), g.n)) }, k, op, "uniform")
			for _, c := range []int64{-1, 0, 7, 32} {
				list.add(func(g *gang) *ir.Inst { return g.with(op, g.operand(k, 0), c) }, k, op, c)
			}
		}
		list.add(func(g *gang) *ir.Inst { return g.Unary(scalar.Neg, g.operand(k, 0)) }, k, "neg")
		list.add(func(g *gang) *ir.Inst { return g.Select(g.mask(), g.operand(k, 0), g.operand(k, 1)) }, k, "select")
		list.add(func(g *gang) *ir.Inst {
			x, y, z := g.operand(k, 0), g.operand(k, 1), g.operand(k, 2)
			return g.Select(g.Binary(scalar.And, g.Binary(scalar.Le, x, y), g.Unary(scalar.Not, g.Binary(scalar.Lt, y, z))), x, z)
		}, k, "logic")
		if k.IsFloat() {
			continue
		}
		list.add(func(g *gang) *ir.Inst {
			return g.with(scalar.Mul, g.to(k.Unsigned(), g.with(scalar.Add, g.operand(k, 0), -3)), 77)
		}, k, "distributed")
		// The ranges of widened operands allow cheaper instructions.
		for _, op := range []scalar.Op{scalar.Mul, scalar.Shr, scalar.Lt} {
			for _, wide := range []scalar.Kind{scalar.Uint32, scalar.Int64} {
				list.add(func(g *gang) *ir.Inst { return g.Binary(op, g.to(wide, g.operand(k, 0)), g.to(wide, g.operand(k, 1))) }, k, op, "as", wide)
			}
		}
		list.add(func(g *gang) *ir.Inst { return g.Unary(scalar.Not, g.operand(k, 0)) }, k, "not")
		for _, step := range []int64{1, 5} {
			list.add(func(g *gang) *ir.Inst {
				x := g.operand(k, 0)
				return g.Select(g.mask(), g.with(scalar.Add, x, step), x)
			}, k, "step", step)
		}
	}
	compare(t, list, 24, false)
}

func TestMath(t *testing.T) {
	t.Parallel()
	var list trials
	for _, k := range kinds() {
		for m := range scalar.Math(scalar.MathCount) {
			if m.IsExact() && m.Accepts(k) {
				list.add(func(g *gang) *ir.Inst {
					return g.Math(m, each(m.Arity(), func(i int) *ir.Inst { return g.operand(k, i) })...)
				}, k, m)
			}
		}
	}
	list.add(func(g *gang) *ir.Inst {
		x := g.operand(scalar.Float, 0)
		part := g.Binary(scalar.Sub, x, g.Math(scalar.Floor, x))
		return g.Math(scalar.Min, g.Math(scalar.Max, part, g.float(x.Type, 0.25)), g.float(x.Type, 1))
	}, "fraction")
	// What is known of a range leaves out tests.
	for _, limits := range [][2]float64{{0, 1}, {-3, 255}, {1, 0x1p31}, {math.Inf(-1), 0}} {
		for _, to := range []scalar.Kind{scalar.Float, scalar.Uint8, scalar.Int32, scalar.Uint32} {
			list.add(func(g *gang) *ir.Inst {
				x := g.operand(scalar.Float, 0)
				x = g.Math(scalar.Min, g.float(x.Type, limits[1]), g.Math(scalar.Max, x, g.float(x.Type, limits[0])))
				return g.to(to, g.Binary(scalar.Mul, x, g.float(x.Type, 255)))
			}, "clamp", limits, to)
		}
	}
	compare(t, list, 10, false)
}

func TestConversions(t *testing.T) {
	t.Parallel()
	var list trials
	for _, from := range kinds() {
		for _, to := range kinds() {
			// Going on to 64 bits shows whether narrow lanes are extended as they should be.
			widest := pick(to.IsFloat(), to, scalar.Int64)
			list.add(func(g *gang) *ir.Inst { return g.to(widest, g.to(to, g.operand(from, 0))) }, from, "to", to)
			if from.Size() == to.Size() && to != scalar.Bool {
				list.add(func(g *gang) *ir.Inst { return g.to(widest, g.as(to, g.operand(from, 0))) }, from, "as", to)
			}
		}
	}
	compare(t, list, 12, false)
}

func TestAcrossLanes(t *testing.T) {
	t.Parallel()
	var list trials
	list.add(func(g *gang) *ir.Inst { return g.Broadcast(g.Any(g.mask()), g.n) }, "any")
	list.add(func(g *gang) *ir.Inst { return g.Broadcast(g.All(g.mask()), g.n) }, "all")
	list.add(func(g *gang) *ir.Inst { return g.Broadcast(g.MaskBits(g.mask()), g.n) }, "bits")
	list.add(func(g *gang) *ir.Inst { return g.MaskOf(g.uniform(scalar.Uint64), g.n) }, "mask of")
	for _, k := range kinds() {
		shuffle := func(name string, same bool, indices func(g *gang) *ir.Inst) {
			list.add(func(g *gang) *ir.Inst {
				x := g.operand(k, 0)
				return g.Shuffle(x, pick(same, x, g.operand(k, 2)), indices(g))
			}, k, name)
		}
		shuffle("shuffle", false, func(g *gang) *ir.Inst {
			return g.ConstLanes(scalar.Int32, g.n, func(i int) int64 { return int64(i*i*5 - 3*i - 2) })
		})
		shuffle("varying shuffle", false, func(g *gang) *ir.Inst { return g.operand(scalar.Int32, 1) })
		shuffle("permutation", true, func(g *gang) *ir.Inst { return g.operand(scalar.Int32, 1) })
		list.add(func(g *gang) *ir.Inst { return g.WithLane(g.operand(k, 0), g.uniform(scalar.Int16), g.uniform(k)) }, k, "with lane")
		list.add(func(g *gang) *ir.Inst {
			x := g.operand(k, 0)
			return g.MakeEach(x.Type, func(i int) *ir.Inst { return g.Extract(x, i*3%g.n) })
		}, k, "make")
		list.add(func(g *gang) *ir.Inst { return throughAggregates(g, g.operand(k, 0), 3) }, k, "aggregates")
	}
	list.add(func(g *gang) *ir.Inst { return throughAggregates(g, g.operand(scalar.Double, 0), 130) }, "large aggregates")
	compare(t, list, 10, false)
}

// throughAggregates passes x through a variable and a call, in a struct with an array of count lanes.
func throughAggregates(g *gang, x *ir.Inst, count int) *ir.Inst {
	t := g.Types.NewNamed(ir.Struct, "record of "+g.Func.Name)
	t.Fields = []ir.Field{{Name: "first", Type: g.first.Type}, {Name: "many", Type: g.Types.Array(x.Type, count)}}
	callee, params := g.function("callee of "+g.Func.Name, t, t)
	callee.Return(callee.Load(callee.spill(params[0])))
	many := g.MakeEach(t.Fields[1].Type, func(i int) *ir.Inst { return pick(i == 1, x, g.Zero(x.Type)) })
	return g.Extract(g.Extract(g.Call(callee.Func, g.Make(t, g.first, many)), 1), 1)
}
