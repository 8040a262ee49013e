package slango

import (
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/typed"
)

// Reflection says where a program's parameters lie.
type Reflection struct{}

func newReflection(typed.Shaders, *layout.Program) *Reflection { return &Reflection{} }

// JSON returns the text of slangc's -reflection-json.
func (r *Reflection) JSON() []byte { return []byte("{}\n") }
