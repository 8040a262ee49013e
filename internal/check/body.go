package check

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// body is the function, lambda or initializer expression being checked.
type body struct {
	entity *entity
	outer  *body // around a lambda
	this   *local
	params []*typed.Local
	// result is nil in a lambda until its first `return`.
	result, throws *types.Type
	// jumps are the enclosing statements that a break, continue, return or error has to do with, innermost last.
	jumps []jump
	// catchers has the length of jumps up to the innermost catch of each type. Under nil is what stops any error: a catch of all, or a defer.
	catchers map[*types.Type]int
	defers   int // among the jumps
	// notConstant is a use of a variable or of a user's function, which a global constant cannot be computed from.
	notConstant source.Span
	// unavailable replaces the code of a function that needs what the program cannot be given.
	unavailable *typed.Unavailable
	precise     bool
	// addressesLent says that it takes the address of something that isLent.
	addressesLent bool
}

type jump struct {
	stmt  typed.Stmt
	label string
}

// function returns the body that is not a lambda's.
func (b *body) function() *body {
	for b.outer != nil {
		b = b.outer
	}
	return b
}

func blockOf(at source.Span, stmts ...typed.Stmt) *typed.Block {
	return &typed.Block{Where: typed.Where{At: at}, Stmts: stmts}
}

// bodyOf returns nil for a callable that has no body.
func (c *Checker) bodyOf(e *entity) *typed.Func {
	d, _ := e.syntax.(*syntax.FuncDecl)
	if e.bodyState != unresolved || d == nil {
		return e.body
	} else if d.Body == nil {
		c.instructionBody(e)
		c.intrinsicBody(e, d)
		return e.body
	}
	e.bodyState = resolving
	sig := c.signatureOf(e)
	defer c.leave(c.enter(e))
	c.body = &body{entity: e, result: sig.Result, throws: sig.Throws}
	c.dependOn(cmp.Or(e.unlinked, e.parent.unlinked))
	c.openScope()
	f := c.declareParams(sig)
	before := c.sink.Errors()
	tree := syntax.ParseBody(d.Body, (*bodyNames)(c), c.sink)
	// After a syntax error, what the parser made of the rest is a guess.
	if f.Body = blockOf(d.Body.At); c.sink.Errors() == before {
		f.Body = c.block(tree)
		f.Body.Stmts = slices.Insert(f.Body.Stmts, 0, c.attributedPreludes(d)...)
	}
	c.settleAddresses(f.Body)
	if lack := c.body.unavailable; lack != nil {
		f.Body = blockOf(d.Body.At, lack)
	}
	f.Precise = c.body.precise || e.modifier("precise") != nil
	e.body, e.bodyState = f, resolved
	return f
}

// lack makes the present function an error if it can run, and reports that error at once outside a function.
func (c *Checker) lack(code diag.Code, at source.Span, what string) {
	if c.body == nil || !c.body.function().entity.Kind.IsCallable() || c.body.function().entity.bodyState != resolving {
		c.sink.Errorf(code, at, "%s", what)
	} else if b := c.body.function(); b.unavailable == nil {
		b.unavailable = &typed.Unavailable{Where: typed.Where{At: at}, Code: code, What: what}
	}
}

// notePrecise marks the present function if it names a declaration with these modifiers.
func (c *Checker) notePrecise(modifiers []syntax.Modifier) {
	if c.body != nil && findModifier(modifiers, "precise") != nil {
		c.body.precise = true
	}
}

// declareParams starts the present body.
func (c *Checker) declareParams(sig *signature) *typed.Func {
	f, e := &typed.Func{}, c.body.entity
	if builds := e.Kind == types.InitDecl || e.Kind == types.CopyDecl; builds || sig.This != nil {
		this := &local{Local: typed.Local{Name: "this", Span: e.Span, Type: sig.Result, Mutable: true}, body: c.body}
		if !builds {
			if this.Type = sig.This.Type; sig.This.Mode == types.In || sig.This.Mode == types.ConstRef {
				this.Mutable, this.whyImmutable = false, "'"+displayName(e)+"' is not marked [mutating]"
			}
		}
		c.body.this, f.This = this, &this.Local
	}
	f.Params = make([]*typed.Local, len(sig.Params))
	for i, p := range sig.Params {
		name, why := syntax.Ident{Text: p.Name, At: e.Span}, ""
		immutable := p.Mode == types.ConstRef || p.Type.IsPack()
		if i < len(sig.declared) && sig.declared[i] != nil {
			d := sig.declared[i]
			name.At = d.Name.At
			c.notePrecise(d.Modifiers)
			immutable = immutable || findModifier(d.Modifiers, "const") != nil || d.Modern && p.Mode == types.In
		}
		if immutable {
			why = "the parameter '" + p.Name + "' is immutable"
		}
		f.Params[i] = &c.declareLocal(name, p.Type, why).Local
		f.Params[i].Position = int32(i + 1)
	}
	c.body.params = f.Params
	return f
}

// forward gives a synthesized callable the body `return compute(this, parameters...)`.
func (c *Checker) forward(e *entity, compute func(this *operand, args []*operand) *operand) {
	saved, sig := c.context, e.signature
	defer func() { c.context = saved }()
	c.body, c.expansion, c.inConstant = &body{entity: e, result: sig.Result, throws: sig.Throws}, nil, false
	c.openScope()
	f := c.declareParams(sig)
	use := func(l *typed.Local) *operand { return c.placeOf(&typed.Var{Node: node(l.Type, e.Span), Local: l}, "") }
	var this *operand
	if f.This != nil {
		this = use(f.This)
		this.whyImmutable = c.body.this.whyImmutable
	}
	args := make([]*operand, len(f.Params))
	for i, p := range f.Params {
		if args[i] = use(p); sig.Params[i].Mode == types.Consuming {
			args[i] = c.valueOf(&typed.Move{Node: node(p.Type, e.Span), X: args[i].expr})
		}
	}
	result, at := compute(this, args), typed.Where{At: e.Span}
	var stmt typed.Stmt
	switch {
	case e.Kind == types.InitDecl:
		stmt = &typed.Eval{Where: at, X: c.assign(this, result, e.Span).expr}
	case sig.Result.Kind == types.Void && e.Kind != types.FuncDecl:
		stmt = &typed.Eval{Where: at, X: result.expr}
	default:
		stmt = c.returnValue(result, e.Span)
	}
	f.Body = blockOf(e.Span, stmt)
	e.body = f
}

// paramOf returns the written parameter of the present function that a place is part of, with its syntax; or nil.
func (c *Checker) paramOf(place typed.Expr) (*typed.Param, *syntax.Param) {
	v := rootVariable(place)
	if v == nil || v.Position == 0 || c.body == nil {
		return nil, nil
	}
	i, sig := int(v.Position-1), c.body.entity.signature
	if i >= len(c.body.params) || c.body.params[i] != v || i >= len(sig.declared) || sig.declared[i] == nil {
		return nil, nil
	}
	return &sig.Params[i], sig.declared[i]
}

func (c *Checker) isInputParam(place typed.Expr) bool {
	p, _ := c.paramOf(place)
	return p != nil && p.Mode == types.In
}
