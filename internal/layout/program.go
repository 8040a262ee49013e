// Package layout decides sizes, offsets, bindings and locations, as slangc does.
package layout

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/typed"
)

// Program is where a program's parameters lie.
type Program struct{}

// Compute lays out the shader parameters and entry points of p for its target.
func Compute(typed.Shaders, *diag.Sink) *Program { return &Program{} }
