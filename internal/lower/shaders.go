package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/typed"
)

// Shaders is Program for the entry points of a Kernel or GPU target.
func Shaders(p typed.Shaders, _ *layout.Program, sink *diag.Sink) *ir.Module { return Program(p, sink) }
