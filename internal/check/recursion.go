package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/types"
)

// storedParams reports a struct that contains itself, and returns which of its generic parameters it holds by
// value. Working on declarations keeps this linear; a cycle through an associated type is left to lowering.
func (c *Checker) storedParams(e *entity) []bool {
	a := e.aggregate
	if a.storedState != unresolved {
		return a.stored
	}
	a.storedState, a.stored = resolving, make([]bool, len(e.Generics))
	seen := map[*types.Type]bool{}
	var field *entity
	var visit func(t *types.Type)
	visit = func(t *types.Type) {
		if t.Kind <= types.Matrix || seen[t] {
			return
		}
		seen[t] = true
		switch {
		case t.Kind == types.Param:
			a.stored[t.Decl.Index] = true
		case t.Kind == types.Optional, t.Kind == types.Tuple, t.Kind == types.Array && t.Args[1].Kind == types.Const:
			visit(t.Elem())
		case t.Kind == types.Pack:
			for _, elem := range t.Args {
				visit(elem)
			}
		case !isDeclared(t, types.StructDecl):
		case t.Decl == &e.Decl && t != c.selfType(e) && !t.IsConcrete():
			c.sink.Errorf(diag.MaximumTypeNestingLevelExceeded, field.Span, "each '%s' holds another, so they nest without end", e.Name).
				Helpf("hold a pointer or a 'List' instead")
		case c.entityOf(t.Decl).aggregate.storedState == resolving:
			c.sink.Errorf(diag.RecursiveType, e.Span, "'%s' contains itself, so it has no size", e.Name).
				Notef(field.Span, "through this field of type '%s'", c.typeOf(field)).Helpf("hold a pointer or a 'List' instead")
		default:
			for i, isStored := range c.storedParams(c.entityOf(t.Decl)) {
				if isStored {
					visit(t.Args[i])
				}
			}
		}
	}
	for _, field = range a.fields {
		visit(c.typeOf(field))
	}
	a.storedState = resolved
	return a.stored
}

// endsUnsized reports an array of unknown length, or a struct that ends in one.
func (c *Checker) endsUnsized(t *types.Type) bool { return hasUnsized(c.lastPart(t)) }

// endsInResources reports that such an array is of resources. It then only names a parameter, so it can be copied.
func (c *Checker) endsInResources(t *types.Type) bool {
	return c.holdings(c.lastPart(t))&holdsResource != 0
}

// lastPart follows the last fields of structs.
func (c *Checker) lastPart(t *types.Type) *types.Type {
	for depth := 0; (isDeclared(t, types.StructDecl) || depth == 0 && t.IsClass()) && !t.Decl.Is(types.Builtin) && depth < maxTypeDepth; depth++ {
		fields := c.entityOf(t.Decl).aggregate.fields
		if len(fields) == 0 {
			return t
		}
		t = c.typeOf(fields[len(fields)-1])
	}
	return t
}
