package check

import (
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

var _ typed.Shaders = (*Checker)(nil)

// Options implements typed.Shaders.
func (c *Checker) Options() *shader.Options { return &c.config.Target }

// EntryPoints implements typed.Shaders.
func (c *Checker) EntryPoints() []*typed.EntryPoint { return nil }

// Conformances implements typed.Shaders.
func (c *Checker) Conformances() []typed.Conformance { return nil }

// Annotations implements typed.Shaders.
func (c *Checker) Annotations(d types.Ref) *typed.Annotations { return &typed.Annotations{Span: d.Decl.Span} }

// ParamAnnotations implements typed.Shaders.
func (c *Checker) ParamAnnotations(types.Ref) []*typed.Annotations { return nil }
