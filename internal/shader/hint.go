package shader

// Hint is what the programmer asked of the driver for a loop or a branch. In the IR it is the Imm of a Loop, If or Switch.
type Hint uint8

// The hints. ForceUnroll is for the compiler itself.
const (
	NoHint Hint = iota
	Unroll
	ForceUnroll
	DontUnroll
	Flatten
	DontFlatten
)
