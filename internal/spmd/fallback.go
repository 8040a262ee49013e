package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// laneByLane runs a scalar instruction for each of some lanes, in order.
func (g *gang) laneByLane(in, lanes *ir.Inst) *ir.Inst {
	b := g.b
	var result *ir.Inst
	if in.Type.Kind != ir.Void {
		result = g.zeroed(g.lanesType(in.Type))
	}
	b.EachBit(b.MaskBits(lanes), func(lane *ir.Inst) {
		args := make([]*ir.Inst, len(in.Args))
		for i, arg := range in.Args {
			if args[i] = g.of(arg); args[i].Type.Kind == ir.Lanes {
				args[i] = recast(b, arg.Type, b.Lane(args[i], lane))
			}
		}
		if out := like(b, in, in.Type, args...); result != nil {
			b.Store(result, b.WithLane(b.Load(result), lane, recast(b, result.Type.Elem.Elem, out)))
		}
	})
	if result == nil {
		return nil
	}
	return b.Load(result)
}

// maxExactQuotient bounds the quotients of floats whose whole part, and its product with the divisor, a double gets exactly.
const maxExactQuotient = 1 << 27

// remainder emits the exact remainder of floats or halves. Only lanes with a huge quotient or no finite one call C's.
func (g *gang) remainder(in *ir.Inst) *ir.Inst {
	b, ts := g.b, g.b.Types
	doubles, words := ts.Lanes(scalar.Double, g.width), ts.Lanes(scalar.Uint64, g.width)
	signed := b.Convert(doubles, g.lanes(in.Args[0]))
	x, y := b.Math(scalar.Abs, signed), b.Math(scalar.Abs, b.Convert(doubles, g.lanes(in.Args[1])))
	quotient := b.Binary(scalar.Div, x, y)
	rest := b.Binary(scalar.Sub, x, b.Binary(scalar.Mul, b.Math(scalar.Trunc, quotient), y))
	isExact := b.Binary(scalar.And, b.Binary(scalar.Lt, quotient, g.spread(b.Int(scalar.Double, maxExactQuotient))), b.Binary(scalar.Eq, rest, rest))

	sign := b.Binary(scalar.Xor, b.Bitcast(words, signed), b.Bitcast(words, x))
	fast := b.Convert(g.lanesType(in.Type), b.Bitcast(doubles, b.Binary(scalar.Or, b.Bitcast(words, rest), sign)))
	return b.Select(isExact, fast, g.laneByLane(in, g.and(g.mask.lanes, b.Unary(scalar.Not, isExact))))
}
