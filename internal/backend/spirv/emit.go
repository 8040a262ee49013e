// Package spirv writes IR that is legal for a GPU as a SPIR-V module.
package spirv

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
)

// Emit returns the words of the module.
func Emit(*ir.Module, *source.Set, *shader.Options, *diag.Sink) []uint32 { return nil }
