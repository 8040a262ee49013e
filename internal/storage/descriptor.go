package storage

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// A descriptorKey names a view of a binding: the global that declares it as one type.
type descriptorKey struct {
	binding *ir.Binding
	typ     *ir.Type
	space   ir.Space
	access  shader.Access
}

// descriptorsType returns the type of all that share the binding of a handle, given the type of one. Arrays around it become one.
func (p *pass) descriptorsType(handle *route, one *ir.Type) *ir.Type {
	all := one
	for r := handle; r.parent != nil; r = r.parent {
		switch array := r.parent.typ; {
		case r.step != stepElement:
		case all == one:
			all = p.types.CountedArray(one, array.Len, array.Count)
		default:
			all = p.types.Array(one, all.Len*array.Len)
		}
	}
	return all
}

// descriptorIndex gives the position of a handle among those that share its binding, or nil if none do.
func (t *translator) descriptorIndex(handle place) (index *ir.Inst, isNonUniform bool) {
	if handle.parent == nil {
		return nil, false
	}
	b := t.b
	index, isNonUniform = t.descriptorIndex(handle.outer())
	switch {
	case handle.step != stepElement:
		return index, isNonUniform || handle.step == stepNonUniform
	case index == nil:
		index = handle.operand()
	default:
		for r := handle.route; r != nil; r = r.parent {
			if r.typ.Count != nil {
				t.errorf(diag.Unsupported, "a specialization constant cannot be a length in nested arrays of resources")
			}
		}
		index = b.Binary(scalar.Mul, t.word(index), t.uint(handle.parent.typ.Len))
		index = b.Binary(scalar.Add, index, t.word(handle.operand()))
	}
	return index, isNonUniform || handle.index != 0
}

// descriptorPlace gives the address of a handle's descriptor in one view, which may be of its counter's binding.
func (t *translator) descriptorPlace(handle place, binding *ir.Binding, as *ir.Type) *ir.Inst {
	address := t.b.Global(t.view(handle.route, binding, as))
	index, isNonUniform := t.descriptorIndex(handle)
	if index == nil {
		return address
	}
	if index.Type.Size() != 4 {
		index = t.word(index)
	}
	if isNonUniform && index.Op != ir.OpConst {
		index = t.b.NonUniform(index)
	}
	return t.b.Element(address, index)
}

func isBuffer(r shader.Resource) bool {
	return r.Kind >= shader.StructuredBuffer && r.Kind <= shader.StorageBlock
}

func spaceOf(r shader.Resource, binding *ir.Binding) ir.Space {
	switch {
	case binding.Space != ir.Static:
		return binding.Space
	case r.Kind == shader.ConstantBuffer || r.Kind == shader.ParameterBlock:
		return ir.Uniform
	case isBuffer(r):
		return ir.Storage
	}
	return ir.Descriptor
}

// view returns the global that declares a binding as a Handle or a Block.
func (p *pass) view(handle *route, binding *ir.Binding, as *ir.Type) *ir.Global {
	declared := handleType(handle)
	key := descriptorKey{binding, as, spaceOf(declared.Resource, binding), declared.Resource.Access}
	g := p.descriptors[key]
	if g != nil {
		return g
	}
	g = &ir.Global{
		Name: p.uniqueName("@", binding.Name), Type: p.descriptorsType(handle, as), Span: binding.Span,
		Space: key.space, ReadOnly: key.access == shader.Read, Decorations: slices.Clip(binding.Decorations),
	}
	p.descriptors[key], p.views[binding], p.declared = g, append(p.views[binding], g), append(p.declared, g)
	switch {
	case g.Space == ir.Storage && g.ReadOnly:
		decorate(g, spv.DecorationNonWritable)
	case key.access == shader.Write:
		decorate(g, spv.DecorationNonReadable)
	}
	if text := userType(declared); p.options.Reflect && text != "" {
		g.Decorations = append(g.Decorations, ir.Decoration{Kind: spv.DecorationUserTypeGOOGLE, Text: text})
	}
	return g
}

func decorate(g *ir.Global, kind spv.Decoration) {
	if g.Decoration(kind) == nil {
		g.Decorations = append(g.Decorations, ir.Decoration{Kind: kind})
	}
}

// publishGlobals replaces the parameters by their views, and gives the other globals the types that they now hold.
func (p *pass) publishGlobals() {
	for _, g := range p.m.Globals {
		if g.Space != ir.Parameter {
			g.Type = p.runtimeType(g.Type)
		} else if p.options.PreserveParameters {
			p.declareAll(p.route(routeKey{step: atGlobal, global: g, typ: g.Type}))
		}
	}
	for binding, views := range p.views {
		isWritten := slices.ContainsFunc(views, func(g *ir.Global) bool { return g.Space == ir.Storage && !g.ReadOnly })
		for _, g := range views {
			if len(views) > 1 && isWritten && binding.Type.Resource.Kind == shader.ByteAddressBuffer && g.Decoration(spv.DecorationRestrict) == nil {
				decorate(g, spv.DecorationAliased)
			}
		}
	}
	p.m.Globals = append(slices.DeleteFunc(p.m.Globals, func(g *ir.Global) bool { return g.Space == ir.Parameter }), p.declared...)
	if p.options.PreserveParameters {
		p.preserve()
	}
}

// preserve lists all that the host supplies in the interfaces. An entry point may have only one block of push constants.
func (p *pass) preserve() {
	for _, e := range p.m.EntryPoints {
		e.Interface = slices.DeleteFunc(e.Interface, func(g *ir.Global) bool { return g.Space == ir.Parameter || g.Space == ir.Specialization })
		for _, g := range p.m.Globals {
			if g.Space == ir.Descriptor || g.Space == ir.Uniform || g.Space == ir.Storage || g.Space == ir.Specialization {
				e.Interface = append(e.Interface, g)
			}
		}
	}
}

// declareAll makes a view of each binding in a place that has none.
func (p *pass) declareAll(r *route) {
	child := func(s step, index int, t *ir.Type) *route {
		return p.route(routeKey{parent: r, step: s, index: index, typ: t})
	}
	switch t := r.typ; {
	case r.binding == nil:
	case t.Kind == ir.Array:
		p.declareAll(child(stepElement, 0, t.Elem))
	case t.Kind != ir.Handle:
		for i := range t.Fields {
			p.declareAll(child(stepField, i, t.Part(i)))
		}
	case isBuffer(t.Resource):
		contents := child(stepContents, 0, p.contentsType(t))
		if len(p.views[r.binding]) == 0 && !contents.form.isEmpty() {
			p.view(r, r.binding, p.blockType(contents.form))
		}
		if r.binding.Counter != nil && len(p.views[r.binding.Counter]) == 0 {
			p.view(r, r.binding.Counter, p.blockType(child(stepCounter, 0, p.types.Scalar(scalar.Int32)).form))
		}
		p.declareAll(contents)
	case t.Resource.Kind != shader.DynamicResource && t.Resource.Kind != shader.DynamicSampler:
		p.view(r, r.binding, handleType(r))
	}
}

// contentsType returns the type of all that a buffer holds.
func (p *pass) contentsType(buffer *ir.Type) *ir.Type {
	switch buffer.Resource.Kind {
	case shader.ByteAddressBuffer:
		return p.types.Array(p.uintType(), 0)
	case shader.StructuredBuffer:
		return p.types.Array(buffer.Elem, 0)
	}
	return buffer.Elem
}
