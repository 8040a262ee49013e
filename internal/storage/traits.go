package storage

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// tokenWords is the length of a token: the number of a route, and room for its operands.
const tokenWords = 4

// traits are what the pass knows of a source type.
type traits struct {
	id int
	// These are about the type and its parts, and not about what they point to.
	hasHandles, hasPointers, hasArrays, hasRayState bool
	// isLogical marks a pointer type that some variable holds a token in, so that all do.
	isLogical bool
	runtime   *ir.Type
}

func (tr *traits) hasReferences() bool { return tr.hasHandles || tr.hasPointers }

func (p *pass) traitsOf(t *ir.Type) *traits {
	tr := p.traits[t]
	if tr != nil {
		return tr
	}
	tr = &traits{id: len(p.traits), hasArrays: t.Kind == ir.Array, hasPointers: t.Kind == ir.Pointer && p.onGPU}
	p.traits[t] = tr
	include := func(part *ir.Type) {
		if !part.IsNumeric() {
			inner := p.traitsOf(part)
			tr.hasHandles, tr.hasPointers = tr.hasHandles || inner.hasHandles, tr.hasPointers || inner.hasPointers
			tr.hasArrays, tr.hasRayState = tr.hasArrays || inner.hasArrays, tr.hasRayState || inner.hasRayState
		}
	}
	switch t.Kind {
	case ir.Handle:
		tr.hasHandles, tr.hasRayState = isResource(t), !isResource(t)
	case ir.Array:
		include(t.Elem)
	}
	for i := range t.Fields {
		include(t.Fields[i].Type)
	}
	return tr
}

// isResource reports a handle that the host binds.
func isResource(t *ir.Type) bool { return t.Kind == ir.Handle && !t.Resource.Kind.IsRayState() }

func isUnsized(t *ir.Type) bool { return t.Kind == ir.Array && t.Len == 0 }

// isReference reports a type whose values only ever name a part of a parameter: a resource, or any number of them.
func (p *pass) isReference(t *ir.Type) bool {
	return isResource(t) || isUnsized(t) && p.traitsOf(t).hasHandles
}

func (p *pass) tokenType() *ir.Type { return p.types.Vector(scalar.Uint32, tokenWords) }

// runtimeType returns the type that holds a t in a variable.
func (p *pass) runtimeType(t *ir.Type) *ir.Type {
	if t.Kind <= ir.Matrix || !p.onGPU {
		return t
	}
	tr := p.traitsOf(t)
	switch {
	case !tr.hasReferences():
		return t
	case tr.runtime != nil:
	case p.isReference(t) || tr.isLogical:
		tr.runtime = p.tokenType()
	case t.Kind == ir.Pointer:
		tr.runtime = p.addressType(t)
	case t.Kind == ir.Array:
		tr.runtime = p.types.CountedArray(p.runtimeType(t.Elem), t.Len, t.Count)
	default:
		tr.runtime = p.newNamed(t.Kind, t.Name)
		tr.runtime.Fields = slices.Clone(t.Fields)
		for i := range t.Fields {
			tr.runtime.Fields[i].Type = p.runtimeType(t.Fields[i].Type)
		}
	}
	return tr.runtime
}

// makeLogical has variables hold tokens for the pointers of type t, from the next copy of the module on.
func (p *pass) makeLogical(t *ir.Type) {
	p.traitsOf(t).isLogical, p.isStale = true, true
	for _, tr := range p.traits {
		tr.runtime = nil
	}
}
