// Package scalar is the one definition of scalar arithmetic, shared by constant evaluation,
// folding and the interpreter.
package scalar

// Kind is a scalar type.
type Kind uint8

// The scalar types. IntPtr and UintPtr are 64 bits wide, but distinct in overloads.
const (
	Bool Kind = iota
	Int8
	Int16
	Int32
	Int64
	IntPtr
	Uint8
	Uint16
	Uint32
	Uint64
	UintPtr
	Half
	Float
	Double

	KindCount = int(Double) + 1
)

var kindNames = [KindCount]string{
	"bool", "int8_t", "int16_t", "int", "int64_t", "intptr_t",
	"uint8_t", "uint16_t", "uint", "uint64_t", "uintptr_t", "half", "float", "double",
}

var kindSizes = [KindCount]uint8{1, 1, 2, 4, 8, 8, 1, 2, 4, 8, 8, 2, 4, 8}

// String returns the type's name in Slang.
func (k Kind) String() string { return kindNames[k] }

// Size is the type's size and alignment in a CPU program's memory, in bytes.
func (k Kind) Size() int { return int(kindSizes[k]) }

// Unsigned returns the unsigned integer that has the size of k.
func (k Kind) Unsigned() Kind { return [...]Kind{1: Uint8, 2: Uint16, 4: Uint32, 8: Uint64}[k.Size()] }

// ShiftMask keeps the bits of a shift count that matter. A narrow integer shifts as an int, as in C.
func (k Kind) ShiftMask() int { return 8*max(k.Size(), 4) - 1 }

// IsInteger excludes Bool.
func (k Kind) IsInteger() bool { return k >= Int8 && k <= UintPtr }

// IsSigned reports a signed integer.
func (k Kind) IsSigned() bool { return k >= Int8 && k <= IntPtr }

// IsFloat reports Half, Float or Double.
func (k Kind) IsFloat() bool { return k >= Half }

// Bits is a scalar value whose Kind is known from context: 0 or 1 for Bool, an integer
// sign- or zero-extended to 64 bits, or a float's IEEE encoding at its own width.
type Bits uint64

// Op is a built-in operator.
type Op uint8

// The operators. Comparisons give Bool; the rest give the kind of their operands.
const (
	Add Op = iota
	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	Shl
	Shr
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	Neg
	Not // logical on Bool, bitwise on integers
)

var opSymbols = [...]string{"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">=", "-", "~"}

// String returns the operator's symbol.
func (op Op) String() string { return opSymbols[op] }

// IsComparison reports whether op gives Bool.
func (op Op) IsComparison() bool { return op >= Eq && op <= Ge }
