// Package gpu makes values and control flow fit SPIR-V, so that its printer decides nothing. Packages varying and storage
// do the same for interfaces and memory.
//
// # Legal for a GPU
//
// Control: an Exit names the owner of its own region, the innermost Block, Switch or Loop, or the innermost Loop. A Continue
// names the innermost Loop. Return, Kill and Unreachable may end any region, and there is no Trap. A Switch is on an integer.
// No function is recursive, and a Var may stand anywhere.
//
// Types: a vector has two to four elements, and a matrix two to four rows and columns of floating-point numbers. There are no
// unions or functions. An array of no stated length is Explicit, or holds descriptors. A struct has a field, and is at most 255 structs deep.
//
// Operations: Unary, Binary, Math, Select and Convert are on scalars and vectors, or else on device pointers. The condition of a
// Select has the shape of its operands. Bools have only And, Or, Xor, Eq, Ne and Not, and are not converted or bit-cast. Math is
// what GLSL.std.450 or SPIR-V itself has for the kind. Splat makes only vectors. There is no String, Func, CallValue, Runtime,
// Printf, Pack, Tag or Payload. The count of a shift is below the width. A division is not guarded.
package gpu

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
)

// Begin marks m as for a GPU, and drops what its entry points do not reach.
func Begin(m *ir.Module) {
	m.ForGPU = true
	for _, f := range m.Funcs {
		f.Symbol = ""
	}
	legalize.Prune(m)
}

// MakePlain erases ownership, errors and traps.
func MakePlain(m *ir.Module) {
	legalize.LowerObjects(m) // for the types of classes that nothing reaches
	legalize.EraseOwnership(m)
	legalize.LowerThrows(m)
	legalize.MarkLegal(m)
	dropTraps(m)
}
