package layout

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/typed"
)

// Compute lays out the shader parameters and entry points of p for its target.
func Compute(typed.Shaders, *diag.Sink) *Program { return &Program{} }
