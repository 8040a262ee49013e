package kernel

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// markExclusiveAtomics flags those on the variables of a group, which only one core reaches.
func markExclusiveAtomics(m *ir.Module, groupBlock *ir.Type) {
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			if in.Op == ir.OpAtomic && in.Args[0].Outermost().Type == groupBlock {
				in.With(ir.Exclusive)
			}
		}
	}
}

// An update is an Atomic, on the bits of its place.
type update struct {
	b  *ir.Builder
	in *ir.Inst
	// bits is the unsigned integer of the place's size.
	bits *ir.Type
}

func expandAtomic(b *ir.Builder, in *ir.Inst) *ir.Inst {
	u := update{b: b, in: in, bits: b.Types.Scalar(in.Type.Scalar.Unsigned())}
	switch c := in.Combiner(); {
	case in.Flags&ir.Exclusive != 0:
		return u.plainly()
	case c >= ir.Replace || c <= ir.CombineXor && in.Type.IsInteger():
		return u.apply(c, in.Args[1:]...)
	}
	return u.byRetrying()
}

func (u update) isSame(x, y *ir.Inst) *ir.Inst {
	return u.b.Binary(scalar.Eq, u.b.Bitcast(u.bits, x), u.b.Bitcast(u.bits, y))
}

func (u update) plainly() *ir.Inst {
	b, args := u.b, u.in.Args
	old := b.Load(args[0])
	switch c := u.in.Combiner(); c {
	case ir.Keep:
	case ir.Replace:
		b.Store(args[0], args[1])
	case ir.ReplaceIfEqual:
		b.Store(args[0], b.Select(u.isSame(old, args[2]), args[1], old))
	default:
		b.Store(args[0], b.Combine(c, old, args[1]))
	}
	return old
}

func (u update) apply(c ir.Combiner, operands ...*ir.Inst) *ir.Inst {
	b, wide := u.b, u.b.Types.Scalar(scalar.Uint64)
	words := [2]*ir.Inst{b.Zero(wide), b.Zero(wide)}
	for i, x := range operands {
		words[i] = b.Convert(wide, b.Bitcast(u.bits, x))
	}
	place, size := b.Convert(b.Types.Bytes(), u.in.Args[0]), b.Int(scalar.Int32, u.bits.Size())
	old := b.Runtime(ir.AtomicApply, place, size, b.Int(scalar.Int32, int64(c)), words[0], words[1])
	return b.Bitcast(u.in.Type, b.Convert(u.bits, old))
}

// byRetrying does not write what would stay the same, so a minimum or maximum that has settled costs only a read.
func (u update) byRetrying() *ir.Inst {
	b := u.b
	loop := b.Loop([]*ir.Inst{u.apply(ir.Keep)}, u.in.Type)
	b.In(loop.Regions()[0], func() {
		old := b.Region.Params[0]
		wanted := b.Combine(u.in.Combiner(), old, u.in.Args[1])
		b.When(u.isSame(wanted, old), func() { b.Exit(loop, old) })
		found := u.apply(ir.ReplaceIfEqual, wanted, old)
		b.When(u.isSame(found, old), func() { b.Exit(loop, old) })
		b.Continue(loop, found)
	})
	return loop.Results()[0]
}
