package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// designated builds a struct from a list that names fields, as in `{ .a = 1, .b.c = 2 }`. The others take their defaults.
func (r *listReader) designated(t *types.Type) typed.Expr {
	c, list := r.c, r.list
	r.rest = nil
	switch {
	case t.Kind == types.Optional:
		return &typed.Make{Node: node(t, list.at), Parts: []typed.Expr{r.designated(t.Elem())}}
	case len(list.designators) != len(list.elems):
		r.failure = fail(diag.InvalidDesignator, list.at, "a field cannot be given a pack")
		return nil
	case !isDeclared(t, types.StructDecl) || !r.isAggregate(t):
		r.failure = fail(diag.InvalidDesignator, list.at, "only a struct that declares no initializer can be built by naming its fields, and '%s' is not one", t)
		return nil
	}
	stored := c.Fields(t)
	given := r.byField(t, stored)
	made := &typed.Make{Node: node(t, list.at), Parts: make([]typed.Expr, len(stored))}
	for i, x := range given {
		if x == nil || r.failure != nil {
			continue
		}
		to := c.canon(stored[i].Type)
		done := c.coerce(x, to, false)
		if !done.ok() {
			r.failure = done.explain(x, to)
		}
		made.Parts[i], r.cost = done.expr, r.cost+done.cost
	}
	return made
}

// byField sorts the elements by the stored field of t that they set. Those that set parts of one field form a list of their own.
func (r *listReader) byField(t *types.Type, stored []typed.StoredField) []*operand {
	given, isGathered := make([]*operand, len(stored)), make([]bool, len(stored))
	next := 0 // the field that an element with no designator sets
	for i, path := range r.list.designators {
		x := r.list.elems[i]
		if path == nil {
			if path = r.following(stored[next:], x); path == nil {
				return nil
			}
		}
		name := path[0]
		index, isDirect := r.c.fieldLeadingTo(t, name.Text)
		if isDirect {
			path = path[1:]
		}
		switch {
		case index < 0:
			r.failure = fail(diag.NoMemberOfNameInType, name.At, "'%s' has no field '%s'", t, name.Text)
		case !r.c.isVisible(r.c.entityOf(stored[index].Decl)):
			r.failure = fail(diag.DeclIsNotVisible, name.At, "'%s' is not visible here", name.Text)
		case given[index] != nil && (len(path) == 0 || !isGathered[index]):
			r.failure = fail(diag.InvalidDesignator, name.At, "'%s' is set twice", name.Text)
		case given[index] == nil && r.c.entityOf(t.Decl).isUnion() && slices.ContainsFunc(given, func(y *operand) bool { return y != nil }):
			r.failure = fail(diag.InvalidDesignator, name.At, "only one member of a union can be set")
		case len(path) == 0:
			given[index] = x
		default:
			if given[index] == nil {
				given[index], isGathered[index] = &operand{mode: listOperand, at: name.At}, true
			}
			inner := given[index]
			inner.designators, inner.elems = append(inner.designators, path), append(inner.elems, x)
		}
		if r.failure != nil {
			return nil
		}
		if next = index + 1; len(path) > 0 || r.c.entityOf(t.Decl).isUnion() {
			next = len(stored)
		}
	}
	return given
}

// following returns a designator for the first of these fields that has a name.
func (r *listReader) following(rest []typed.StoredField, x *operand) []syntax.Ident {
	for _, field := range rest {
		if field.Decl.Kind == types.FieldDecl && field.Decl.Name != "" {
			return []syntax.Ident{{Text: field.Decl.Name, At: x.at}}
		}
	}
	r.failure = fail(diag.InvalidDesignator, x.at, "this element needs the name of its field, since none follows the one before")
	return nil
}

// isZero reports `{0}`, which C takes for any struct.
func (r *listReader) isZero() bool {
	if len(r.rest) != 1 || !r.rest[0].isLiteral {
		return false
	}
	literal, ok := r.rest[0].expr.(*typed.Literal)
	return ok && literal.Bits == 0
}

// fieldLeadingTo returns the stored field that has the name, or else the base struct or anonymous member that holds such a field; or -1.
func (c *Checker) fieldLeadingTo(t *types.Type, name string) (index int, isDirect bool) {
	for _, e := range c.entityOf(t.Decl).byName[name] {
		if e.Kind == types.FieldDecl && e.Parent == t.Decl {
			return c.fieldIndex(e), true
		}
	}
	return slices.IndexFunc(c.Fields(t), func(f typed.StoredField) bool {
		if f.Decl.Kind == types.FieldDecl && c.entityOf(f.Decl).modifier(syntax.AnonymousModifier) == nil {
			return false
		}
		inner, _ := c.fieldLeadingTo(f.Type, name)
		return inner >= 0
	}), false
}

// pointsToList reports a list that is to be the pointee of a read-only pointer, and not the pointer itself.
func (r *listReader) pointsToList(t *types.Type) bool {
	if t.Kind != types.Pointer || isWritablePointer(t) || len(r.rest) == 0 || !r.c.isCData(t.Elem()) {
		return false
	}
	return r.list.designators != nil || len(r.rest) > 1 || r.rest[0].mode == listOperand || !r.c.coerce(r.rest[0], t, false).ok()
}

// pointee builds what a pointer leads to: one struct if the list names fields, else an array.
func (r *listReader) pointee(t *types.Type) typed.Expr {
	held := t.Elem()
	if r.list.designators == nil {
		held = r.c.table.Of(types.Array, held, r.c.table.Const(types.Unsized))
	}
	r.cost += costAsInC
	return &typed.Lasting{Node: node(t, r.list.at), X: r.whole(held)}
}

// cFields fills a C struct's named fields in order, or the first of a union's.
func (r *listReader) cFields(made *typed.Make) {
	if r.depth == 1 && r.isZero() && r.c.entityOf(made.T.Decl).hasNoDefaults() {
		r.rest = nil
	}
	for _, field := range r.c.Fields(made.T) {
		if !r.more() {
			return
		}
		if field.Decl.Name == "" {
			made.Parts = append(made.Parts, nil)
			continue
		}
		if made.Parts = append(made.Parts, r.next(r.c.canon(field.Type))); r.c.entityOf(made.T.Decl).isUnion() {
			return
		}
	}
}
