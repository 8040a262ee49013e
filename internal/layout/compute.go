package layout

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// builder is the state of one Compute.
type builder struct {
	prog    typed.Shaders
	options *shader.Options
	sink    *diag.Sink

	// reporting asks for what slangc's reflection says where that differs from its code, and differs says that it did.
	reporting, differs bool

	known map[typeKey]*Type
	// at is the parameter or field being laid out, and depth is how far inside the parameter that is.
	at      source.Span
	depth   int
	tooDeep bool
	// varyingParts counts those of the current parameter.
	varyingParts int

	taken
}

// Compute lays out the shader parameters and entry points of p for its target.
func Compute(p typed.Shaders, sink *diag.Sink) *Program {
	b := &builder{prog: p, options: p.Options(), sink: sink}
	result := b.program()
	if b.differs {
		result.misreported = p
	}
	return result
}

// Reported returns the layout that slangc's reflection gives. It is p, unless the program has one of the few things,
// such as [vk::offset], that slangc's code heeds and its reflection does not.
func (p *Program) Reported() *Program {
	if p.misreported == nil {
		return p
	}
	b := &builder{prog: p.misreported, options: p.misreported.Options(), sink: &diag.Sink{}, reporting: true}
	return b.program()
}

// either picks between the rules that slangc's code follows and those that its reflection does.
func (b *builder) either(code, reported shader.Rules) shader.Rules {
	if code != reported && b.misreports() {
		return reported
	}
	return code
}

// misreports notes that slangc's reflection does not describe its code here, and says whether to follow the reflection.
func (b *builder) misreports() bool {
	b.differs = true
	return b.reporting
}

func (b *builder) onGPU() bool { return b.options.Target == shader.SPIRV }

func (b *builder) program() *Program {
	p := &Program{Globals: b.globals()}
	for _, e := range b.prog.EntryPoints() {
		p.EntryPoints = append(p.EntryPoints, b.entryPoint(e))
	}
	b.bind(p)
	return p
}

// globals lays out the types of the global parameters, and their Bytes.
func (b *builder) globals() Scope {
	var scope Scope
	buffer := shader.Resource{Kind: shader.ConstantBuffer}
	in := b.within(b.options.BufferRules(buffer))
	all := b.newRecord(nil, in.rules)
	for _, d := range b.prog.ShaderGlobals() {
		if d.Is(types.GroupShared) {
			continue
		}
		v := &Var{Name: d.Name, Decl: d, Annotations: b.prog.Annotations(types.Ref{Decl: d})}
		b.at = v.Annotations.Span
		b.layGlobal(v, in)
		all.addBytes(v)
		scope.Params = append(scope.Params, v)
	}
	scope.Var = b.scopeVar(all, scope.Params, b.descriptorUnit(buffer, in))
	return scope
}

func (b *builder) layGlobal(v *Var, in context) {
	t, _ := b.prog.Global(v.Decl)
	switch a := v.Annotations; {
	case a.Attribute("vk::push_constant") != nil:
		v.Type = b.pushed(t, PushConstant, in.declaring(a))
	case a.Attribute("vk::shader_record") != nil:
		v.Type = b.pushed(t, ShaderRecord, in.declaring(a))
	case v.Decl.Is(types.Specialized) && b.onGPU():
		constant := *b.typeOf(t, in)
		constant.Sizes, constant.Extent = Amounts{{Unit: SpecializationConstant, N: 1}}, nothing()
		v.Type = &constant
	case a.Has("in") || a.Has("out"):
		b.layGlobalVarying(v, t)
	default:
		if v.Type = b.typeOf(t, in.declaring(a)); b.isLoose(v) && !a.Has("uniform") {
			b.sink.Warnf(diag.GlobalUniformNotExpected, b.at, "'%s' is a shader parameter, which the host sets", v.Name).
				Helpf("write 'static' for a global variable, or 'uniform' if a parameter is meant")
		}
	}
	if t := v.Type; b.onGPU() && t.Kind == Block && t.Resource.Kind == shader.ConstantBuffer && t.Element.Sizes.Has(Bytes) && t.Element.Sizes.Has(Slot) {
		b.sink.Warnf(diag.SpecialTypeLeaksFromParameterGroup, b.at, "the resources in '%s' take bindings of their own, apart from its data", v.Name).
			Helpf("a ParameterBlock keeps both in one descriptor set")
	}
}

// isLoose reports a global with data in an implicit buffer that the options show no sign of knowing about.
func (b *builder) isLoose(v *Var) bool {
	return v.Type.Sizes.Has(Bytes) && b.onGPU() && b.options.Globals == nil
}

// scopeVar makes the struct of a scope's parameters, inside a constant buffer that takes unit if they have Bytes.
// On the CPU a kernel takes a pointer to the struct even without them.
func (b *builder) scopeVar(all *record, params []*Var, unit Unit) *Var {
	whole := all.finish()
	if whole.Fields = params; whole.Sizes.Has(Bytes) || !b.onGPU() {
		whole = b.block(&Type{Resource: shader.Resource{Kind: shader.ConstantBuffer}}, whole, unit)
	}
	return unnamed(whole)
}

func unnamed(t *Type) *Var { return &Var{Type: t, Annotations: &typed.Annotations{}} }
