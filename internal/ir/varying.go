package ir

// Link says what a global in the Varying space stands for in one entry point.
type Link struct {
	Global *Global
	To     *Wiring
}

// Wiring says which of the interface's variables hold a value that passes between stages.
//
// A struct has a wiring for each field, and so may a vector. An array of what has Parts has one for all its
// elements, whose variables are arrays in turn. Any other value is a leaf: it lies in one Variable,
// element for element, though the scalars and the lengths may differ.
type Wiring struct {
	Parts []*Wiring

	// Variable joins the module when code first uses it.
	Variable *Global
	// PerVertex marks a fragment's input whose Variable has the value at each corner of the triangle.
	PerVertex bool
	// Offset is the element of the Variable at which the value starts.
	Offset int
	// Base, if not nil, is subtracted from what is read.
	Base *Global
	// InvertY negates the second component of a vector. InvertW takes the reciprocal of the fourth.
	InvertY, InvertW bool
}

// Interpolation is the Imm of an OpInterpolate: where it evaluates an input.
type Interpolation uint8

// The places. All but the first take an operand.
const (
	AtCentroid Interpolation = iota
	AtSample
	AtOffset
	AtVertex
)
