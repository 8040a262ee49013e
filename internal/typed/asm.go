package typed

import (
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/types"
)

// Asm is spirv_asm. Args and Types are what Block refers to. An argument written &x is an AddressOf,
// which need not be of a mutable place.
type Asm struct {
	Node
	Block *spv.Block
	Args  []Expr
	Types []*types.Type
	// Overloaded, which only the core module can ask for, makes one block serve all numeric types: each opcode stands
	// for its like on the scalar of its result, and matrices are taken row by row.
	Overloaded bool
}

// BuiltInInput is builtin(Name:T), as an argument of an Asm: the place of an input variable, which holds the Node's type.
type BuiltInInput struct {
	Node
	BuiltIn spv.BuiltIn
}
