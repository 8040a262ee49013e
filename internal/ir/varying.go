package ir

// Link says what a global in the Varying space stands for in one entry point.
type Link struct {
	Global *Global
	To     *Wiring
}

// Wiring says which of the interface's variables hold a value that passes between stages.
//
// A wiring has Parts, or Each, or is a leaf: a value that lies in one Variable element for element, though the
// scalars and the lengths may differ. One with none of these is of a value that has no data.
type Wiring struct {
	// Parts has one for each field or element.
	Parts []*Wiring
	// Each is for all the elements of an array. The variables within it are arrays in turn, unless they are Shared.
	Each *Wiring

	// Variable joins the module when code first uses it.
	Variable *Global
	Shared   bool
	// Transposed marks a matrix whose columns are the Variable's rows.
	Transposed bool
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
