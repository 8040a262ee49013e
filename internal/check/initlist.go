package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// listReader takes values from an initializer list. An aggregate that is not given whole
// takes as many of the next elements as it has parts, as in C.
type listReader struct {
	c       *Checker
	list    *operand
	rest    []*operand
	cost    int
	failure *failure
	depth   int
}

type listConversion struct {
	list *operand
	to   *types.Type
}

// coerceList remembers what it finds in trials, since each overloaded initializer around a list would try it again.
func (c *Checker) coerceList(list *operand, to *types.Type) conversion {
	if c.sink == c.config.Sink {
		return c.readList(list, to)
	}
	done, known := c.triedLists[listConversion{list, to}]
	if !known {
		done = c.readList(list, to)
		lazy.Put(&c.triedLists, listConversion{list, to}, done)
	}
	return done
}

func (c *Checker) readList(list *operand, to *types.Type) conversion {
	r := &listReader{c: c, list: list, rest: list.elems}
	made := r.whole(to)
	if r.failure == nil && len(r.rest) > 0 {
		r.failure = fail(diag.TooManyInitializers, r.rest[0].at, "too many initializers for '%s': it takes %d of these %d", to, len(list.elems)-len(r.rest), len(list.elems))
	}
	if r.failure != nil {
		return conversion{failure: r.failure}
	}
	return conversion{expr: made, cost: r.cost}
}

// whole builds the type that the list itself is for.
func (r *listReader) whole(t *types.Type) typed.Expr {
	c, at := r.c, r.list.at
	switch {
	case r.pointsToList(t):
		return r.pointee(t)
	case r.list.designators != nil:
		return r.designated(t)
	case t.Kind == types.Named && c.entityOf(t.Decl).attribute("__ListLiteral") != nil && len(r.rest) > 0:
		return r.pushed(t)
	case len(r.rest) == 1 && r.rest[0].typ == t:
		return r.next(t)
	case len(r.rest) == 0 && t.IsExistential():
		if c.file.version >= syntax.Version2026 {
			r.failure = fail(diag.InterfaceDefaultInitializerError, at, "the interface '%s' has no default value", t)
		}
	case len(r.rest) == 0 && isBoundByHost(t) && !c.file.module.isBuiltin:
		r.failure = fail(diag.CannotUseInitializerListForType, at, "a '%s' has no default value: only the host can supply one", t)
	case c.declaresInit(t) && (len(r.rest) > 0 || c.declaresPlainInit(t)), isAbstract(t) && len(r.rest) > 0,
		isDeclared(t, types.StructDecl) && !c.hasUniformFields(c.entityOf(t.Decl)) && len(r.rest) > 0:
		return r.byInitializer(t)
	case len(r.rest) == 0:
		if t.IsUnsized() {
			t = c.table.Of(types.Array, t.Elem(), c.table.Const(0))
		} else if field := c.fieldNeedingArguments(t); field != nil {
			r.failure = fail(diag.NotEnoughArguments, at, "'{}' gives no value for the field '%s', whose initializer needs arguments", field.Name)
		}
	case len(r.rest) == 1 && (t.Kind == types.Vector || t.Kind == types.Matrix) && r.rest[0].mode == valueOperand && c.coerce(r.rest[0], t, false).ok():
		return r.next(t)
	case len(r.rest) == 1 && t.Kind == types.Matrix && r.rest[0].mode == valueOperand && c.constructShape(t, r.rest, at) != nil:
		return r.byInitializer(t)
	case r.isAggregate(t):
		if made := r.byExtension(t); made != nil {
			return made
		}
		return r.parts(t)
	case t.Kind == types.Optional && (len(r.rest) > 1 || r.rest[0].mode == listOperand):
		payload := r.next(t.Elem())
		return &typed.Make{Node: node(t, at), Parts: []typed.Expr{payload}}
	default:
		return r.next(t)
	}
	return &typed.Default{Node: node(t, at)}
}

// fieldNeedingArguments returns a field with no default, of a struct that declares no initializer, whose own type has
// initializers that all need arguments. Of the built-in types, slangc is that strict only with the pairs.
func (c *Checker) fieldNeedingArguments(t *types.Type) *entity {
	if !isDeclared(t, types.StructDecl) || t.Decl.Is(types.Builtin|types.Synthesized) || c.declaresInit(t) {
		return nil
	}
	for _, field := range c.entityOf(t.Decl).aggregate.fields {
		held := c.typeOf(field)
		if !isDeclared(held, types.StructDecl) || held.Decl.Is(types.Builtin) && !c.isCoreType(held, "DifferentialPair") || field.syntax.(*syntax.VarDecl).Init != nil {
			continue
		}
		if c.declaresPlainInit(held) || c.isCoreType(held, "DifferentialPair") {
			if !slices.ContainsFunc(c.unfoldFor(c.initializers(held), nil, true), func(m member) bool { return c.signatureOf(m.entity).required == 0 }) {
				return field
			}
		}
	}
	return nil
}

// byExtension prefers an initializer that an extension adds to a plain struct, if one takes the list.
func (r *listReader) byExtension(t *types.Type) typed.Expr {
	if t.Kind != types.Named || len(r.c.lookupMember(t, "__init", allMembers)) == 0 {
		return nil
	}
	trial := *r
	if made := trial.byInitializer(t); trial.failure == nil {
		*r = trial
		return made
	}
	return nil
}

func (r *listReader) attempt(build func() *operand) typed.Expr {
	var made *operand
	if d := r.c.try(func() { made = build() }); d != nil {
		r.failure = fail(d.Code, d.Span, "%s", d.Message)
	}
	r.rest = nil
	return made.expr
}

func (r *listReader) byInitializer(t *types.Type) typed.Expr {
	return r.attempt(func() *operand { return r.c.construct(t, r.rest, callSite{at: r.list.at}) })
}

// pushed builds a container with one `push` for each element.
func (r *listReader) pushed(t *types.Type) typed.Expr {
	c, at := r.c, r.list.at
	return r.attempt(func() *operand {
		container := &typed.Local{Span: at, Type: t, Mutable: true, Changed: true}
		place := c.placeOf(&typed.Var{Node: node(t, at), Local: container}, "")
		built := &typed.Build{Node: node(t, at), Local: container, Init: c.construct(t, nil, callSite{at: at}).expr}
		for _, x := range r.rest {
			built.Steps = append(built.Steps, c.invoke(c.memberNamed(place, "push"), []*operand{x}, callSite{at: x.at}).expr)
		}
		return c.valueOf(built)
	})
}

func (r *listReader) isAggregate(t *types.Type) bool {
	switch t.Kind {
	case types.Vector, types.Matrix, types.Array, types.Tuple:
		return true
	}
	if !isDeclared(t, types.StructDecl) || r.c.declaresInit(t) {
		return false
	}
	e := r.c.entityOf(t.Decl)
	isOpaque := e.Is(types.Builtin) && (len(e.aggregate.fields) == 0 || r.c.visibilityOf(e.aggregate.fields[0]) != public)
	return !isOpaque && r.c.hasUniformFields(e)
}

// next reads one value of type t.
func (r *listReader) next(t *types.Type) typed.Expr {
	x := r.rest[0]
	if t.HasError() {
		r.rest = r.rest[1:]
		return r.c.bad(x.at).expr
	}
	if r.depth > 0 && hasUnsized(t) {
		r.failure = fail(diag.VarCannotBeUnsized, x.at, "a part of a value cannot be a '%s', whose length is not known", t)
		return nil
	}
	done := r.c.coerce(x, t, false)
	// A scalar starts a vector's elements instead of filling them all, unless the list is the vector's own.
	spreads := (t.Kind == types.Vector || t.Kind == types.Matrix) && x.mode == valueOperand && x.typ.Kind != t.Kind && r.depth > 0
	if r.isAggregate(t) && x.mode != listOperand && (!done.ok() || spreads) && r.depth < maxTypeDepth {
		before := len(r.rest)
		if made := r.parts(t); len(r.rest) < before || r.failure != nil {
			return made
		}
	}
	if r.rest = r.rest[1:]; !done.ok() && r.failure == nil {
		r.failure = done.explain(x, t)
	}
	r.cost += done.cost
	return done.expr
}

func (r *listReader) more() bool { return len(r.rest) > 0 && r.failure == nil }

// parts reads an aggregate's parts for as long as the list lasts.
func (r *listReader) parts(t *types.Type) typed.Expr {
	c := r.c
	r.depth++
	defer func() { r.depth-- }()
	made := &typed.Make{Node: node(t, r.list.at)}
	switch t.Kind {
	case types.Vector:
		r.components(made)
	case types.Matrix:
		r.elements(made, c.table.Of(types.Vector, t.Elem(), t.Args[2]))
	case types.Array:
		if r.elements(made, t.Elem()); t.IsUnsized() {
			made.T = c.table.Of(types.Array, t.Elem(), c.table.Const(int64(len(made.Parts))))
		}
	case types.Tuple:
		for _, elem := range t.Elem().Elements() {
			if r.more() {
				made.Parts = append(made.Parts, r.next(c.canon(elem)))
			}
		}
	default:
		r.fields(made)
	}
	return made
}

func (r *listReader) length(t *types.Type) int64 {
	if t.Args[1].Kind != types.Const || t.Args[1].IsProvisional() {
		code := diag.CannotUseInitializerListForType
		switch t.Kind {
		case types.Vector:
			code = diag.CannotUseInitializerListForVectorOfUnknownSize
		case types.Matrix:
			code = diag.CannotUseInitializerListForMatrixOfUnknownSize
		}
		r.failure = fail(code, r.list.at, "an initializer list cannot fill '%s', whose length is not known", t)
		return 0
	}
	return t.Args[1].Int
}

func (r *listReader) elements(made *typed.Make, elem *types.Type) {
	n := r.length(made.T)
	for r.more() && (n == types.Unsized || int64(len(made.Parts)) < n) {
		made.Parts = append(made.Parts, r.next(elem))
	}
	for made.T.Kind == types.Matrix && int64(len(made.Parts)) < n {
		made.Parts = append(made.Parts, &typed.Default{Node: node(elem, made.At)})
	}
}

// components fills a vector from scalars and shorter vectors, and the rest with zeros.
func (r *listReader) components(made *typed.Make) {
	c, elem := r.c, made.T.Elem()
	for room := r.length(made.T); room > 0 && r.failure == nil; room-- {
		if !r.more() {
			made.Parts = append(made.Parts, &typed.Default{Node: node(elem, made.At)})
			continue
		}
		t := elem
		if x := r.rest[0]; x.mode == valueOperand && x.typ.Kind == types.Vector && x.typ.Args[1].Kind == types.Const && x.typ.Args[1].Int <= room {
			t = c.table.Of(types.Vector, elem, x.typ.Args[1])
			room -= x.typ.Args[1].Int - 1
		}
		made.Parts = append(made.Parts, r.next(t))
	}
}

func (r *listReader) fields(made *typed.Make) {
	c, t := r.c, made.T
	if isCRecord(t) {
		r.cFields(made)
		return
	}
	if base := c.baseStruct(t); base != nil && r.more() {
		takesNothing := c.declaresInit(base) || len(c.memberwiseInit(c.entityOf(base.Decl)).signature.Params) == 0
		if takesNothing && r.rest[0].typ != base && r.rest[0].mode != listOperand {
			made.Parts = append(made.Parts, nil)
		} else {
			made.Parts = append(made.Parts, r.next(base))
		}
	}
	fields := c.entityOf(t.Decl).aggregate.fields
	if hidden := slices.IndexFunc(fields, func(f *entity) bool { return !c.isVisible(f) }); hidden >= 0 && r.more() {
		r.failure = fail(diag.DeclIsNotVisible, r.list.at, "an initializer list cannot set '%s', which is %s", fields[hidden].Name, c.visibilityOf(fields[hidden]))
	}
	// A list that the memberwise initializer can take leaves out the bit fields, as that does.
	skipsBits := r.depth == 1 && len(r.rest) <= c.entityOf(t.Decl).aggregate.ordinaryFields
	for _, field := range fields {
		if skipsBits && isBitField(field) && r.more() {
			made.Parts = append(made.Parts, nil)
		} else if r.more() {
			made.Parts = append(made.Parts, r.next(c.canon(c.table.Apply(c.typeOf(field), t.Args))))
		}
	}
}
