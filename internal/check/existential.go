package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// erase returns the type that a caller sees for one that mentions what an existential holds, or nil if there is none.
func (c *Checker) erase(t *types.Type) *types.Type {
	switch {
	case !t.HasOpened():
		return t
	case t.Kind == types.Opened:
		return t.Elem()
	case t.Kind == types.Optional:
		if payload := c.erase(t.Elem()); payload != nil {
			return c.table.Of(types.Optional, payload)
		}
	case c.isCoreType(t, "DifferentialPair"):
		if primal := c.erase(t.Elem()); primal != nil {
			return c.table.Declared(t.Decl, []*types.Type{primal})
		}
	case t.Kind == types.Projection && t.Decl.Kind == types.AssociatedTypeDecl:
		var parts []*types.Type
		for _, b := range c.bounds(t) {
			if b.depth == 1 && !b.iface.HasOpened() {
				parts = append(parts, b.iface)
			}
		}
		return c.conjunction(parts)
	}
	return nil
}

// conjunction returns the existential of all the given interfaces, in one canonical order.
func (c *Checker) conjunction(parts []*types.Type) *types.Type {
	slices.SortStableFunc(parts, func(a, b *types.Type) int { return int(a.Decl.ID - b.Decl.ID) })
	if parts = slices.Compact(parts); len(parts) == 1 {
		return parts[0]
	}
	return c.table.Of(types.Conjunction, parts...)
}

// openedOperand returns the operand of a call whose concrete type t depends on, or nil.
func openedOperand(t *types.Type, receiver *operand, args []*operand) *operand {
	if !t.HasOpened() {
		return nil
	}
	for t.Kind != types.Opened {
		t = t.Args[slices.IndexFunc(t.Args, (*types.Type).HasOpened)]
	}
	if t.Int == 0 || int(t.Int) > len(args) {
		return receiver
	}
	return args[t.Int-1]
}

// sameOpenings requires an argument whose type depends on what an existential holds to come from that existential.
func (c *Checker) sameOpenings(k *candidate, receiver *operand, args []*operand) bool {
	for i, x := range args {
		source := openedOperand(k.slots[i].exact, receiver, args)
		if source != nil && source != x && (x.opening == nil || x.opening != source.opening) {
			c.sink.Errorf(diag.TypeMismatch, x.at, "expected '%s', which this value is not known to be", k.slots[i].exact).
				Notef(source.at, "it depends on the concrete type of this").Helpf("use a generic function, or take both from one 'let' variable")
			return false
		}
	}
	return true
}

// checkSpecialization applies a rule that shaders have from Slang 2025 on: a generic function needs concrete types.
// An interface-typed parameter may yet have one, since its function is specialized too.
func (c *Checker) checkSpecialization(k *candidate, args []*operand, at source.Span) {
	if c.config.Target.Target == shader.Host || c.file == nil || c.file.version < syntax.Version2025 || k.Is(types.Builtin) {
		return
	}
	isParam := func(x *operand) bool {
		if x.opening == nil {
			return false
		}
		p, _ := c.paramOf(&typed.Var{Local: x.opening})
		return p != nil && p.Type.IsExistential()
	}
	for _, p := range k.params {
		if arg := k.args[p.Index]; (arg.IsExistential() || arg.Kind == types.Opened) && !slices.ContainsFunc(args, isParam) {
			c.lack(diag.CannotSpecializeGenericWithExistential, at, "'"+k.Name+"' needs a concrete type for '"+p.Name+"', not the interface '"+c.erase(arg).String()+"'")
		}
	}
}
