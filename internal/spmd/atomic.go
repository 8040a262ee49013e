package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A gangAtomic is an Atomic that the lanes of a mask each carry out, as if in order.
type gangAtomic struct {
	crossing
	in       *ir.Inst
	operands []*ir.Inst
	// olds is the variable for what each lane found, or nil if that is not used.
	olds *ir.Inst
}

// atomicInLanes emits an Atomic, and gives its lanes if isUsed. Operands are scalars where they are uniform.
// Lanes that name one place combine their operands first, and so contend with other cores only once.
func atomicInLanes(b *ir.Builder, in *ir.Inst, args []*ir.Inst, mask *ir.Inst, isUsed bool) *ir.Inst {
	a := gangAtomic{crossing: crossing{b, mask}, in: in, operands: args[1:]}
	t := b.Types.Lanes(in.Type.Scalar, a.width())
	if isUsed {
		a.olds = b.Var(t, "")
		b.Store(a.olds, b.Zero(t))
	}
	active, places := b.MaskBits(mask), args[0]
	combines := in.Combiner() != ir.Replace && in.Combiner() != ir.ReplaceIfEqual
	b.When(b.Any(mask), func() {
		switch {
		case combines && places.Type.Kind != ir.Lanes:
			a.together(places)
		case combines && in.Flags&ir.Exclusive == 0: // the test costs less than one locked instruction
			first := b.Lane(places, b.Math(scalar.TrailingZeros, active))
			choice := b.If(b.Any(b.Binary(scalar.And, mask, b.Binary(scalar.Ne, places, a.inLanes(first)))))
			b.In(choice.Regions()[0], func() { a.inTurn(places, active); b.Exit(choice) })
			b.In(choice.Regions()[1], func() { a.together(first); b.Exit(choice) })
		default:
			a.inTurn(places, active)
		}
	})
	if isUsed {
		return b.Load(a.olds)
	}
	return b.Zero(t)
}

func (a gangAtomic) once(place *ir.Inst, operands ...*ir.Inst) *ir.Inst {
	return a.b.Atomic(a.in.Combiner(), a.b.Convert(a.in.Args[0].Type, place), operands...).With(a.in.Flags)
}

func (a gangAtomic) together(place *ir.Inst) {
	how := a.in.Combiner()
	var total []*ir.Inst
	if how != ir.Keep {
		total = append(total, a.reduce(how, a.operands[0]))
	}
	old := a.once(place, total...)
	if a.olds == nil {
		return
	}
	if old = a.inLanes(old); how != ir.Keep {
		old = a.b.Combine(how, old, a.scan(how, a.operands[0]))
	}
	a.b.Store(a.olds, old)
}

func (a gangAtomic) inTurn(places, active *ir.Inst) {
	b := a.b
	// From memory, a lane of any number is one load.
	values := append([]*ir.Inst{places}, a.operands...)
	held := make([]*ir.Inst, len(values))
	for i, x := range values {
		if x.Type.Kind == ir.Lanes {
			held[i] = b.Var(x.Type, "")
			b.Store(held[i], x)
		}
	}
	b.EachBit(active, func(lane *ir.Inst) {
		for i, place := range held {
			if place != nil {
				values[i] = b.Load(b.Element(place, lane))
			}
		}
		if old := a.once(values[0], values[1:]...); a.olds != nil {
			b.Store(b.Element(a.olds, lane), old)
		}
	})
}
