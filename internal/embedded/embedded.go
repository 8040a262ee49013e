// Package embedded describes an entry point to the CPU program that holds it: where its parameters are bound,
// and whether the data that both sides use has the same bytes on each.
package embedded

import (
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Host is a checked CPU program that can have its entry points compiled for other targets.
type Host interface {
	EntryUse(number int) *typed.EntryUse
	// Embed returns nil after errors, which it explains with a note at `at`. It compiles each entry point once for each target.
	Embed(entry typed.EntryPoint, target shader.Target, at source.Span) *Shader
	// IsMeasured reports whether the program takes the size of t.
	IsMeasured(t *types.Type) bool
}

// Guest is the same program, checked for the target of a Shader.
type Guest interface {
	typed.Shaders
	HostDecl(d *types.Decl) *types.Decl
	// HostType returns nil for a type that the host cannot name.
	HostType(t *types.Type) *types.Type
}

// Shader is one entry point, compiled.
type Shader struct {
	Guest  Guest
	Layout *layout.Program
	// Used has the global parameters that its code names, and all of its own uniform ones.
	Used []Parameter
	// Module has been through the target's passes, and Words are its SPIR-V if it is for a GPU.
	Module *ir.Module
	Words  []uint32
	// Stub is the function with no body by which the program calls a kernel.
	Stub *ir.Func
}

// Parameter is a shader parameter, or a part of one, and where it lies.
type Parameter struct {
	layout.Place
	// Path is in the host's terms.
	Path typed.ParameterPath
	// buffer is the Block that holds its Bytes, and count is the product of the lengths of the arrays around it.
	buffer layout.Place
	count  int64
}

// NewShader takes the module as lowering left it, while it has a global for each parameter that is named.
func NewShader(guest Guest, where *layout.Program, lowered *ir.Module) *Shader {
	s := &Shader{Guest: guest, Layout: where, Module: lowered}
	named := map[source.Span]bool{}
	for _, g := range lowered.Globals {
		// On a GPU, the implicit buffer stands for all the plain data. It has no place in the source.
		if g.Space != ir.Static && (g.Span.Start != 0 || g.Name == "globalParams") {
			named[g.Span] = true
		}
	}
	for i, v := range where.Globals.Params {
		if v.Stage == 0 && (named[v.Annotations.Span] || named[source.Span{}] && v.Type.Sizes.Has(layout.Bytes)) {
			s.Used = append(s.Used, s.parameter(&where.Globals, i))
		}
	}
	own := &where.EntryPoints[0].Scope
	for i, v := range own.Params {
		if v.Stage == 0 {
			s.Used = append(s.Used, s.parameter(own, i))
		}
	}
	return s
}

func (s *Shader) parameter(scope *layout.Scope, i int) Parameter {
	v := scope.Params[i]
	p := Parameter{Place: scope.Param(i), Path: typed.ParameterPath{Index: i, Name: v.Name, Span: v.Annotations.Span}, count: 1}
	if p.buffer, _ = scope.Buffer(); scope == &s.Layout.Globals {
		p.Path.Global, p.Path.Index = s.Guest.HostDecl(v.Decl), 0
	}
	return p
}

// Find follows a path from the host's checker.
func (s *Shader) Find(path typed.ParameterPath) (p Parameter) {
	if path.Global == nil {
		p = s.parameter(&s.Layout.EntryPoints[0].Scope, path.Index)
	}
	for i, v := range s.Layout.Globals.Params {
		if path.Global != nil && v.Annotations.Span == path.Global.Span && s.Guest.HostDecl(v.Decl) == path.Global {
			p = s.parameter(&s.Layout.Globals, i)
		}
	}
	for _, step := range path.Steps {
		p = p.Step(step)
	}
	p.Path = path
	return p
}

// Step returns a field, an element or the contents of a block.
func (p Parameter) Step(step int) Parameter {
	p.Path.Steps = append(p.Path.Steps[:len(p.Path.Steps):len(p.Path.Steps)], step)
	switch p.Type.Kind {
	case layout.Block:
		p.buffer, p.Place = p.Place, p.Contents()
	case layout.Array:
		p.count *= max(p.Type.Len, 0)
		p.Place = p.Element(int64(step))
		p.Path.Name += "[" + strconv.Itoa(step) + "]"
	default:
		if p.Var.Decl != nil && p.Var.Decl.Is(types.Transparent) {
			p.Path.Name = ""
		} else {
			p.Path.Name += "."
		}
		p.Place = p.Field(step)
		p.Path.Name += p.Var.Name
	}
	return p
}
