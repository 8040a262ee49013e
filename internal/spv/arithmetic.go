package spv

import "slices"

// IsArithmetic reports a block whose value depends only on those of its arguments, if none is a place or a resource.
func (b *Block) IsArithmetic() bool {
	return b.IsPure() && !slices.ContainsFunc(b.Insts, func(in Inst) bool {
		switch in.Op.Entry().Class {
		case ClassComposite, ClassConversion, ClassArithmetic, ClassRelationalAndLogical, ClassBit:
			return false
		}
		return in.Op != OpExtInst
	})
}

// Equal compares blocks instruction by instruction.
func (b *Block) Equal(other *Block) bool {
	return slices.EqualFunc(b.Insts, other.Insts, func(x, y Inst) bool { return x.Op == y.Op && slices.Equal(x.Operands, y.Operands) })
}
