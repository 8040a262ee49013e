package spv

// Block is the body of a spirv_asm expression. It names the program's values and types by their
// index in lists that its holder keeps, so all instances of generic code share it.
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

// The operations of a Block that are not SPIR-V's.
const (
	// OpTruncate (type, result, source type, source) keeps the first components of a vector.
	OpTruncate Op = 0xFF00 + iota
)

// Operand is one operand of an Inst. Its Kind says what N and Text are.
type Operand struct {
	Kind OperandKind
	N    uint32
	Text string
}

// OperandKind is the form of an Operand.
type OperandKind uint8

// The forms of operand.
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
