package interp

import (
	"cmp"

	"github.com/slango-lang/slango/internal/scalar"
)

// shortcuts gives, by operator, the opcodes that stand in for a general one; the gaps are zero.
type shortcuts [scalar.Le + 1]opcode

// integerShortcuts are those for one width. Signed and unsigned hold the operators for which the sign matters.
type integerShortcuts struct{ either, signed, unsigned shortcuts }

func (s *integerShortcuts) find(op scalar.Op, k scalar.Kind) opcode {
	if k.IsSigned() {
		return cmp.Or(s.either[op], s.signed[op])
	}
	return cmp.Or(s.either[op], s.unsigned[op])
}

var (
	floatOpcodes = shortcuts{
		scalar.Add: opAddFloat, scalar.Sub: opSubFloat, scalar.Mul: opMulFloat, scalar.Div: opDivFloat,
		scalar.Eq: opEqFloat, scalar.Ne: opNeFloat, scalar.Lt: opLtFloat, scalar.Le: opLeFloat,
	}
	doubleOpcodes = shortcuts{
		scalar.Add: opAddDouble, scalar.Sub: opSubDouble, scalar.Mul: opMulDouble, scalar.Div: opDivDouble, scalar.Lt: opLtDouble, scalar.Le: opLeDouble,
	}
	floatMathOpcodes = [scalar.MathCount]opcode{scalar.Abs: opAbsFloat, scalar.Min: opMinFloat, scalar.Max: opMaxFloat, scalar.Sqrt: opSqrtFloat}

	// integerOpcodes and jumpOpcodes are by size in bytes.
	integerOpcodes = [...]integerShortcuts{
		1: {either: shortcuts{scalar.And: opAnd8, scalar.Or: opOr8}},
		4: {
			either: shortcuts{
				scalar.Add: opAdd32, scalar.Sub: opSub32, scalar.Mul: opMul32, scalar.And: opAnd32, scalar.Or: opOr32,
				scalar.Xor: opXor32, scalar.Shl: opShl32, scalar.Eq: opEq32, scalar.Ne: opNe32,
			},
			signed:   shortcuts{scalar.Div: opDivSigned32, scalar.Rem: opRemSigned32, scalar.Shr: opShrSigned32, scalar.Lt: opLt32, scalar.Le: opLe32},
			unsigned: shortcuts{scalar.Div: opDivUnsigned32, scalar.Rem: opRemUnsigned32, scalar.Shr: opShrUnsigned32},
		},
		8: {
			either: shortcuts{
				scalar.Add: opAdd64, scalar.Sub: opSub64, scalar.Mul: opMul64, scalar.And: opAnd64, scalar.Or: opOr64,
				scalar.Xor: opXor64, scalar.Shl: opShl64, scalar.Eq: opEq64, scalar.Ne: opNe64,
			},
			signed:   shortcuts{scalar.Div: opDivSigned64, scalar.Rem: opRemSigned64, scalar.Shr: opShrSigned64, scalar.Lt: opLt64, scalar.Le: opLe64},
			unsigned: shortcuts{scalar.Div: opDivUnsigned64, scalar.Rem: opRemUnsigned64, scalar.Shr: opShrUnsigned64},
		},
	}
	jumpOpcodes = [...]integerShortcuts{
		1: {either: shortcuts{scalar.Eq: opJumpEq8, scalar.Ne: opJumpNe8}},
		4: {
			either:   shortcuts{scalar.Eq: opJumpEq32, scalar.Ne: opJumpNe32},
			signed:   shortcuts{scalar.Lt: opJumpLt32, scalar.Le: opJumpLe32},
			unsigned: shortcuts{scalar.Lt: opJumpBelow32, scalar.Le: opJumpUpTo32},
		},
		8: {
			either:   shortcuts{scalar.Eq: opJumpEq64, scalar.Ne: opJumpNe64},
			signed:   shortcuts{scalar.Lt: opJumpLt64, scalar.Le: opJumpLe64},
			unsigned: shortcuts{scalar.Lt: opJumpBelow64, scalar.Le: opJumpUpTo64},
		},
	}
)

func binaryOpcode(op scalar.Op, k scalar.Kind) opcode {
	switch k {
	case scalar.Float:
		return cmp.Or(floatOpcodes[op], opBinary)
	case scalar.Double:
		return cmp.Or(doubleOpcodes[op], opBinary)
	}
	return cmp.Or(integerOpcodes[k.Size()].find(op, k), opBinary)
}

func unaryOpcode(op scalar.Op, k scalar.Kind) opcode {
	if op == scalar.Neg && k == scalar.Float {
		return opNegFloat
	}
	return opUnary
}

func mathOpcode(m scalar.Math, k scalar.Kind) opcode {
	switch {
	case k == scalar.Float:
		return cmp.Or(floatMathOpcodes[m], opMath)
	case k == scalar.Double && m == scalar.Sqrt:
		return opSqrtDouble
	}
	return opMath
}

func indexOpcode(k scalar.Kind) opcode {
	return [...]opcode{1: opIndex, 2: opIndex, 4: opIndex32, 8: opIndex64}[k.Size()]
}

func convertOpcode(from, to scalar.Kind) opcode {
	isByte := from == scalar.Uint8 || from == scalar.Bool
	switch size := to.Size(); {
	case from == scalar.Int32 && to == scalar.Float:
		return opSigned32ToFloat
	case from == scalar.Uint32 && to == scalar.Float:
		return opUnsigned32ToFloat
	case from == scalar.Int32 && to == scalar.Double:
		return opSigned32ToDouble
	case from == scalar.Float && to == scalar.Double:
		return opFloatToDouble
	case from == scalar.Double && to == scalar.Float:
		return opDoubleToFloat
	case !to.IsInteger():
	case isByte && size == 4:
		return opUnsigned8To32
	case isByte && size == 8:
		return opUnsigned8To64
	case from == scalar.Int32 && size == 8:
		return opSigned32To64
	case from == scalar.Uint32 && size == 8:
		return opUnsigned32To64
	}
	return opConvert
}

// comparingJump returns the jump that is taken when a binary operation would give the truth, if there is one.
func comparingJump(binary instr, truth bool) (instr, bool) {
	op, jump := scalar.Op(binary.detail), instr{a: binary.a, b: binary.b}
	if binary.kind.IsFloat() || !op.IsComparison() {
		return jump, false
	}
	if !truth {
		// The opposite of a < b is b <= a.
		op = [...]scalar.Op{scalar.Eq: scalar.Ne, scalar.Ne: scalar.Eq, scalar.Lt: scalar.Le, scalar.Le: scalar.Lt}[op]
		jump.a, jump.b = jump.b, jump.a
	}
	jump.op = jumpOpcodes[binary.kind.Size()].find(op, binary.kind)
	return jump, jump.op != 0
}
