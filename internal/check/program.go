package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

var _ typed.Program = (*Checker)(nil)

// Types implements typed.Program.
func (c *Checker) Types() *types.Table { return c.table }

// Roots implements typed.Program.
func (c *Checker) Roots() []*types.Decl { return c.roots }

// Functions implements typed.Program.
func (c *Checker) Functions() []*types.Decl { return c.functions }

// Globals implements typed.Program.
func (c *Checker) Globals() []*types.Decl { return c.globals }

// Main implements typed.Program.
func (c *Checker) Main() *types.Decl {
	for _, e := range c.global.byName["main"] {
		if e.Kind == types.FuncDecl && e.file.module == c.root && e.hasBody() && len(e.params) == 0 && !c.isShader(e) {
			return &e.Decl
		}
	}
	return nil
}

// Signature implements typed.Program.
func (c *Checker) Signature(callable *types.Decl) *typed.Signature {
	return &c.signatureOf(c.entityOf(callable)).Signature
}

// Body implements typed.Program.
func (c *Checker) Body(callable *types.Decl) *typed.Func { return c.bodyOf(c.entityOf(callable)) }

// Global implements typed.Program.
func (c *Checker) Global(global *types.Decl) (*types.Type, typed.Expr) {
	e := c.entityOf(global)
	return c.typeOf(e), c.initializerOf(e, e.Span)
}

// Implementation implements typed.Program.
func (c *Checker) Implementation(requirement types.Ref) types.Ref {
	e, args := c.entityOf(requirement.Decl), requirement.Args()
	iface := e.owner()
	k := c.conformanceFor(iface, args)
	if k == nil || k.origin == nil {
		return types.Ref{}
	}
	w := c.witnessOf(k.origin, k.declared, e)
	if w.entity == nil {
		return types.Ref{}
	}
	outer := c.table.SubstAll(w.outer, types.Subst{Args: k.args})
	found := c.table.Ref(&w.Decl, append(outer, args[len(iface.Generics):]...))
	if w.Is(types.Requirement) && w.entity != e {
		return c.Implementation(found)
	}
	return found
}

// Conforms implements typed.Program.
func (c *Checker) Conforms(t, bound *types.Type) bool { return c.conformsTo(t, bound) }

// Core implements typed.Program.
func (c *Checker) Core(name string) *types.Decl { return &c.coreEntity(name).Decl }

// Fields implements typed.Program.
func (c *Checker) Fields(t *types.Type) []typed.StoredField {
	e := c.entityOf(t.Decl)
	fields := make([]typed.StoredField, 0, len(e.aggregate.fields)+1)
	if base := c.baseStruct(t); base != nil {
		fields = append(fields, typed.StoredField{Decl: base.Decl, Type: base})
	}
	for _, f := range e.aggregate.fields {
		stored := typed.StoredField{Decl: &f.Decl, Type: c.table.Apply(c.typeOf(f), t.Args), IsBits: isBitField(f), Bits: c.bitWidth(f)}
		// A default may measure its own struct.
		if f.valueState != resolving {
			stored.Default = c.initializerOf(f, f.Span)
		}
		fields = append(fields, stored)
	}
	return fields
}

// TagType implements typed.Program.
func (c *Checker) TagType(enum *types.Type) *types.Type { return c.tagType(enum) }

// Hooks implements typed.Program.
func (c *Checker) Hooks(t *types.Type) (deinit, copier types.Ref) {
	hook := func(name string) types.Ref {
		if found := c.entityOf(t.Decl).byName[name]; found != nil {
			return c.table.Ref(&found[0].Decl, t.Args)
		}
		return types.Ref{}
	}
	return hook("__deinit"), hook("__copy")
}

// NoArgInit implements typed.Program.
func (c *Checker) NoArgInit(t *types.Type, at source.Span) (call typed.Expr, declaresInit bool) {
	if t.Kind != types.Named {
		return nil, false
	}
	callee := &operand{members: slices.DeleteFunc(c.unfoldFor(c.lookupMember(t, "__init", allMembers), nil, true), func(m member) bool {
		sig := c.signatureOf(m.entity)
		return sig.required > 0 || sig.Throws != nil
	})}
	site := callSite{at: at}
	if best := c.best(c.tryAll(callee, nil, site)); len(best) > 0 && best[0].stage == applicable {
		call = c.finishCall(best[0], nil, nil, site).expr
	}
	return call, c.declaresInit(t)
}

// Conversion implements typed.Program.
func (c *Checker) Conversion(x typed.Expr, to *types.Type) typed.Expr {
	saved := c.context
	defer func() { c.context = saved }()
	c.context = c.rootContext()
	from := c.valueOf(x)
	if from.typ.IsBuiltin("StringView") {
		from = c.callMethod(from, "toString") // a view has no NUL at its end, so printf needs a copy
	}
	if typed.IsChars(from.typ) && c.isCoreType(to, "NativeString") {
		from = c.valueOf(c.textOfChars(from)) // nor has a full array
	}
	if done := c.coerce(from, to, false); done.ok() {
		return done.expr
	}
	return c.construct(to, []*operand{from}, callSite{at: x.Span()}).expr
}
