package spv

import "strings"

// Block is the body of a spirv_asm expression. It names the program's values and types by their
// index in lists that its holder keeps.
type Block struct {
	Insts []Inst
	// Locals counts the ids that the block defines for itself.
	Locals int
}

// Inst is an instruction of a Block, with its operands in binary order: any result type and result come first.
type Inst struct {
	Op       Op
	Operands []Operand
}

// OpTruncate (type, result, source type, source) keeps the first components of a vector. Lowering replaces it.
const OpTruncate Op = 0xFF00

// Operand is one operand of an Inst. Its Kind says what N and Text are.
type Operand struct {
	Kind OperandKind
	N    uint32
	Text string
}

// OperandKind is the form of an Operand.
type OperandKind uint8

// The forms of operand. Lowering replaces SampledType and Texel.
const (
	Word             OperandKind = iota // N itself: a number, or enumerants joined by '|'
	String                              // Text
	Local                               // %name: local id N
	Result                              // result: the id of the block's value
	Constant                            // an enumerant or number N where an id is due, as a uint constant
	Value                               // $x, or &x: argument N, which for &x is a place
	Literal                             // !x: the word that is argument N, a constant
	Type                                // $$T: type N
	SampledType                         // __sampledType(T): four of the scalar that images of type N hold
	ImageType                           // __imageType(x): the image type of argument N
	SampledImageType                    // __sampledImageType(x): the same, combined with a sampler
	Texel                               // __convertTexel(x): argument N as a texel to write
	GLSL450                             // the GLSL.std.450 instruction set
	DebugPrintf                         // the NonSemantic.DebugPrintf instruction set
)

// IsPure reports a block that does nothing but compute its value.
func (b *Block) IsPure() bool {
	for i := range b.Insts {
		if !b.Insts[i].isPure() {
			return false
		}
	}
	return true
}

func (in *Inst) isPure() bool {
	switch in.Op {
	case OpCapability, OpExtension, OpUndef, OpLoad, OpAccessChain, OpInBoundsAccessChain, OpImageTexelPointer, OpArrayLength,
		OpConvertUToAccelerationStructureKHR, OpIsHelperInvocationEXT, OpReadClockKHR:
		return true
	case OpImageWrite:
		return false
	case OpExtInst:
		// Modf and Frexp write through a pointer.
		set, name := in.Operands[2], in.Operands[3]
		return set.Kind == GLSL450 && name.Kind == Word && name.N != uint32(GLSLModf) && name.N != uint32(GLSLFrexp)
	}
	entry := in.Op.Entry()
	if entry == nil {
		return false
	}
	switch entry.Class {
	case ClassTypeDeclaration, ClassConstantCreation, ClassComposite, ClassImage, ClassConversion, ClassArithmetic,
		ClassRelationalAndLogical, ClassBit, ClassDerivative, ClassNonUniform:
		return true
	}
	name := entry.Name()
	return strings.HasPrefix(name, "OpRayQueryGet") || strings.HasPrefix(name, "OpHitObject") && entry.HasType()
}
