package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/types"
)

// On a GPU a uniform parameter that has data is a field of its scope's implicit constant buffer. That buffer, and each
// other parameter, is a global in the Parameter space, which package storage splits into one for each descriptor.

// parameterState is what the lowerer knows of the shader parameters on a GPU.
type parameterState struct {
	uniformScopes   map[*layout.Scope]*uniformScope
	specializations map[types.Ref]*ir.Global
	formulas        map[formulaKey]*ir.Formula
	heaps           map[heapKey]*ir.Global
}

// A uniformScope is the global parameters, or those of an entry point.
type uniformScope struct {
	where *layout.Scope
	// name is that of the implicit buffer, and typeName that of its struct.
	name, typeName string
	buffer         *ir.Global
	// fields gives where each parameter lies in the buffer, and globals holds those that lie outside it.
	fields  []int
	globals []*ir.Global
}

type heapKey struct {
	handle  *ir.Type
	binding int
}

// gpuParameter returns the place of a global shader parameter.
func (f *function) gpuParameter(ref types.Ref) *place {
	if p := f.globalVarying(ref); p != nil {
		return p
	}
	d, t := ref.Decl, f.prototype(ref).result
	if d.Is(types.Specialized) {
		return f.borrowed(f.b.Global(f.specializationConstant(ref)), t, d.Name)
	}
	i, ok := f.globalParamIndex(d)
	if !ok {
		f.errorf(whenRun, diag.Unsupported, "the shader parameter '%s' has no binding", d.Name).Notef(d.Span, "it is declared here")
		return f.hold(f.placeholder(t), t)
	}
	return f.uniform(f.globalUniforms(), i, t)
}

// gpuUniform returns the place of a uniform parameter, of type t, given the index of its entry point and its own.
func (f *function) gpuUniform(entry, param int, t *types.Type) *place {
	return f.uniform(f.entryUniforms(entry), param, t)
}

func (l *lowerer) globalUniforms() *uniformScope {
	return l.uniformScope(&l.layout.Globals, "globalParams", "GlobalParams")
}

func (l *lowerer) entryUniforms(entry int) *uniformScope {
	return l.uniformScope(&l.layout.EntryPoints[entry].Scope, "entryPointParams", "EntryPointParams")
}

func (l *lowerer) uniformScope(where *layout.Scope, name, typeName string) *uniformScope {
	if l.uniformScopes[where] == nil {
		lazy.Put(&l.uniformScopes, where, &uniformScope{where: where, name: name, typeName: typeName, globals: make([]*ir.Global, len(where.Params))})
	}
	return l.uniformScopes[where]
}

func (f *function) uniform(s *uniformScope, i int, t *types.Type) *place {
	b, v := f.b, s.where.Params[i]
	if hasUniformData(v) {
		buffer := f.implicitBuffer(s)
		return f.borrowed(b.Field(b.Contents(b.Load(b.Global(buffer)), buffer.Type.Elem), s.fields[i]), t, v.Name)
	}
	g := f.looseUniform(s, i, t)
	address := b.Global(g)
	if g.Type != f.irType(t) {
		address = b.Contents(b.Load(address), g.Type.Elem)
	}
	return f.borrowed(address, t, v.Name)
}

func hasUniformData(v *layout.Var) bool { return v.Stage == 0 && v.Type.Sizes.Has(layout.Bytes) }

// implicitBuffer returns the constant buffer that holds the data of a scope's parameters.
func (l *lowerer) implicitBuffer(s *uniformScope) *ir.Global {
	if s.buffer != nil {
		return s.buffer
	}
	ts := &l.mod.Types
	whole, resources := ts.NewNamed(ir.Struct, l.unique(typeNames, s.typeName)), &ir.Binding{}
	s.fields = make([]int, len(s.where.Params))
	for i, v := range s.where.Params {
		if hasUniformData(v) {
			field := ir.Field{Name: v.Name, Type: l.irType(v.Type.Source)}
			placeField(&field, s.where.Param(i))
			s.fields[i], whole.Fields = len(whole.Fields), append(whole.Fields, field)
			resources.Fields = append(resources.Fields, l.bind(s.where.Param(i), field.Type, v.Name, nil))
		}
	}
	where, _ := s.where.Buffer()
	s.buffer = l.newParameter(s.name, ts.Handle(shader.Resource{Kind: shader.ConstantBuffer}, whole), source.Span{})
	s.buffer.Binding = l.bindHandle(where, s.buffer.Type, s.name, nil)
	s.buffer.Binding.Contents = resources
	return s.buffer
}

// looseUniform returns the global of a parameter that has no data in the implicit buffer.
// Push constants and shader records get a constant buffer around them, if the source gives them none.
func (l *lowerer) looseUniform(s *uniformScope, i int, t *types.Type) *ir.Global {
	if s.globals[i] == nil {
		where, held := s.where.Param(i), l.irType(t)
		if where.Type.Kind == layout.Block && held.Kind != ir.Handle {
			held = l.mod.Types.Handle(shader.Resource{Kind: shader.ConstantBuffer}, held)
		}
		s.globals[i] = l.newParameter(where.Var.Name, held, where.Var.Annotations.Span)
		s.globals[i].Binding = l.bind(where, held, where.Var.Name, nil)
	}
	return s.globals[i]
}

func (l *lowerer) newParameter(text string, t *ir.Type, at source.Span) *ir.Global {
	g := l.newGlobal(text, t, at)
	g.Space, g.ReadOnly = ir.Parameter, true
	return g
}

// specializationConstant returns the global that stands for one.
func (l *lowerer) specializationConstant(ref types.Ref) *ir.Global {
	if g := l.specializations[ref]; g != nil {
		return g
	}
	d, value := ref.Decl, l.global(ref)
	g := value.ir
	g.Space, g.ReadOnly = ir.Specialization, true
	if value.data == nil {
		l.sink.Errorf(diag.Unsupported, d.Span, "the default of the specialization constant '%s' is not known at compile time", d.Name)
	}
	value.data = nil // the host has the last word
	if i, ok := l.globalParamIndex(d); ok {
		g.Decorations = []ir.Decoration{decoration(spv.DecorationSpecId, l.layout.Globals.Param(i).Offset(layout.SpecializationConstant))}
	}
	lazy.Put(&l.specializations, ref, g)
	return g
}

// descriptorHeap gives the place of the array of all the descriptors at a binding of the bindless set, as handles of one type.
func (f *function) descriptorHeap(handle *ir.Type, binding int) *ir.Inst {
	key := heapKey{handle, binding}
	if f.heaps[key] == nil {
		const name = "descriptorHeap"
		g := f.newParameter(name, f.b.Types.Array(handle, 0), f.b.Span)
		g.Binding = &ir.Binding{Name: name, Type: handle, Decorations: descriptorAt(shader.Binding{Index: binding, Set: f.layout.BindlessSpace})}
		lazy.Put(&f.heaps, key, g)
	}
	return f.b.Global(f.heaps[key])
}

// preserveParameters makes the globals of the parameters that no code uses, if the options ask for them.
func (l *lowerer) preserveParameters() {
	if !l.options.PreserveParameters {
		return
	}
	scopes := []*uniformScope{l.globalUniforms()}
	for i := range l.layout.EntryPoints {
		scopes = append(scopes, l.entryUniforms(i))
	}
	for _, s := range scopes {
		for i, v := range s.where.Params {
			switch {
			case hasUniformData(v):
				l.implicitBuffer(s)
			case v.Decl != nil && v.Decl.Is(types.Specialized):
				l.specializationConstant(types.Ref{Decl: v.Decl})
			case v.Stage == 0 && slices.ContainsFunc(v.Type.Sizes, isBound):
				l.looseUniform(s, i, v.Type.Source)
			}
		}
	}
	for _, g := range l.mod.Globals {
		if e := l.mod.EntryPoints[0]; g.Space == ir.Parameter || g.Space == ir.Specialization {
			e.Interface = append(e.Interface, g) // which keeps it until the storage pass
		}
	}
}

func isBound(a layout.Amount) bool {
	return a.Unit.IsDescriptor() || a.Unit == layout.Sets || a.Unit == layout.PushConstant || a.Unit == layout.ShaderRecord
}
