package check

import (
	"fmt"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// lambda describes the struct that a lambda expression makes. Its fields are the captures, and its operator() is the body.
type lambda struct {
	call     *entity
	funcType *types.Type
	captures []*local
	fields   map[*local]*entity
	// changed marks the captures that a `[&]` lambda changes.
	changed map[*local]bool
	// asFunction holds the static functions made to stand for it, by their type.
	asFunction map[*types.Type]*entity
}

func (c *Checker) lambdaOf(t *types.Type) *lambda {
	if t.Kind != types.Named {
		return nil
	}
	return c.entityOf(t.Decl).aggregate.lambda
}

func (c *Checker) synthesize(kind types.DeclKind, name string, at source.Span, parent *entity) *entity {
	e := c.newEntity(kind, syntax.Ident{Text: name, At: at}, parent)
	e.Flags |= types.Synthesized
	e.visibility, e.typeState, e.valueState, e.bodyState = public, resolved, resolved, resolved
	return e
}

func (c *Checker) lambda(x *syntax.Lambda) *operand {
	switch {
	case c.body == nil:
		return c.errorf(diag.Unsupported, x.At, "a lambda is not supported here")
	case c.expansion != nil:
		return c.errorf(diag.Unsupported, x.At, "a lambda inside 'expand' is not supported")
	}
	_, offset := c.config.Files.File(x.At.Start).Line(x.At.Start) // counting characters would take as long as the line is
	closure := c.synthesize(types.StructDecl, fmt.Sprintf("lambda@%d:%d", c.config.Files.LocateLine(x.At.Start).Line, offset+1), x.At, c.body.entity)
	closure.env = newEnv(c.env)
	if x.ByReference {
		closure.Flags |= types.NonEscapable
	}
	c.openAggregate(closure)
	self := c.selfType(closure)
	l := &lambda{call: c.synthesize(types.FuncDecl, "operator()", x.At, closure), fields: map[*local]*entity{}, changed: map[*local]bool{}}
	closure.aggregate.lambda, closure.aggregate.basesState = l, resolved
	closure.addMember(l.call)

	sig := &signature{}
	sig.This = &typed.Param{Name: "this", Type: self}
	c.resolveParams(sig, x.Params)
	l.call.signature = sig
	c.lambdaBody(x, l.call)
	if !closure.Is(types.Builtin) {
		c.functions = append(c.functions, &l.call.Decl)
		c.noteEffect() // it is lowered whether or not it is reached, and may add a case to an interface's values
	}
	l.funcType = c.typeOfSignature(sig)
	c.addInterface(closure, c.coreType("IFunc", sig.Result, l.funcType.Args[2]), x.At)
	if l.funcType.HasError() {
		return c.bad(x.At)
	}

	made := &typed.Make{Node: node(self, x.At)}
	for _, captured := range l.captures {
		field := l.fields[captured]
		part := c.useLocal(captured, field.Span).expr
		if captured.Type.IsPack() {
			part = &typed.Make{Node: node(field.typ, field.Span), Parts: []typed.Expr{part}}
		} else if x.ByReference {
			changes := l.changed[captured]
			captured.Captured = true
			if changes {
				c.markChanged(part)
			}
			part = &typed.Capture{Node: node(field.typ, field.Span), X: part, Changes: changes, Variable: &captured.Local, Call: &l.call.Decl}
		}
		made.Parts = append(made.Parts, part)
	}
	return c.valueOf(made)
}

func (c *Checker) lambdaBody(x *syntax.Lambda, call *entity) {
	saved, sig := c.context, call.signature
	c.body = &body{entity: call, outer: c.body}
	c.tried, c.inConstant = nil, false
	c.openScope()
	call.body = c.declareParams(sig)
	if x.Block != nil {
		call.body.Body = c.block(x.Block)
	} else {
		call.body.Body = blockOf(x.At, c.returnStmt(x.Expr, x.Expr.Span()))
	}
	c.settleAddresses(call.body.Body)
	call.body.Precise = c.body.precise
	if sig.Result = c.body.result; sig.Result == nil {
		sig.Result = c.table.Void
	}
	c.context = saved
}

// capture returns a variable of an enclosing function as the code of one lambda sees it.
func (c *Checker) capture(l *local, in *body, at source.Span) *operand {
	reaches := in
	for reaches != nil && reaches != l.body {
		reaches = reaches.outer
	}
	if reaches == nil {
		c.sink.Errorf(diag.LocalOfEnclosingFunction, at, "'%s' is a variable of the enclosing function, so it cannot be used here", l.Name).
			Notef(l.Span, "it is declared here")
		return c.bad(at)
	}
	closure := in.entity.parent
	captures, byReference := closure.aggregate.lambda, closure.Is(types.NonEscapable)
	field := captures.fields[l]
	if field == nil {
		if !byReference && l.Type.Kind == types.Named && l.Type.Decl.Is(types.NonCopyable) {
			return c.errorf(diag.NonCopyableTypeCapturedInLambda, at, "a lambda cannot capture '%s', because '%s' cannot be copied", l.Name, l.Type)
		}
		if hasUnsized(l.Type) {
			return c.errorf(diag.Unsupported, at, "a lambda that captures an array of unknown length is not supported")
		}
		field = c.synthesize(types.FieldDecl, l.Name, at, closure)
		if field.typ = l.Type; l.Type.IsPack() {
			field.typ = c.table.Of(types.Tuple, l.Type)
		} else if byReference {
			field.typ = c.pointerTo(l.Type)
		}
		closure.addField(field)
		captures.fields[l], captures.captures = field, append(captures.captures, l)
	}
	this := &typed.Var{Node: node(in.this.Type, at), Local: &in.this.Local}
	stored := &typed.Field{Node: node(field.typ, at), X: this, Index: int(field.slot)}
	if l.Type.IsPack() {
		each := &typed.Each{Node: node(c.subject(l.Type), at), X: stored}
		return c.placeOf(&typed.Expand{Node: node(l.Type, at), Pattern: each, Over: l.Type}, readOnlyCopy(l))
	}
	if !byReference {
		return c.placeOf(stored, readOnlyCopy(l))
	}
	why := l.whyImmutable
	for between := in.outer; between != l.body; between = between.outer {
		if !between.entity.parent.Is(types.NonEscapable) {
			why = readOnlyCopy(l)
		}
	}
	return c.placeOf(&typed.Captured{Node: node(l.Type, at), X: stored}, why)
}

func readOnlyCopy(l *local) string {
	return "a lambda has only a read-only copy of '" + l.Name + "'; one that starts with [&] can change it"
}

// markCaptureChanged notes a change through a `[&]` lambda, for when the lambda's value is made.
func (c *Checker) markCaptureChanged(x *typed.Captured) {
	stored := x.X.(*typed.Field)
	l := c.lambdaOf(stored.X.Type())
	l.changed[l.captures[stored.Index]] = true
}

// lambdaAsFunction converts a lambda with no captures to a function value, through a static function that calls it.
func (c *Checker) lambdaAsFunction(x *operand, to *types.Type) conversion {
	l := c.lambdaOf(x.typ)
	if l == nil {
		return conversion{}
	}
	if c.canon(c.table.Apply(l.funcType, x.typ.Args)).Args[2] != to.Args[2] {
		return conversion{failure: fail(diag.TypeMismatch, x.at, "expected '%s', found a lambda of type '%s'", to, l.funcType)}
	}
	if len(l.captures) > 0 {
		return conversion{failure: fail(diag.TypeMismatch, x.at, "a lambda that captures '%s' cannot become '%s'; take an 'IFunc' instead", l.captures[0].Name, to)}
	}
	closure := c.entityOf(x.typ.Decl)
	f := l.asFunction[to]
	if f == nil {
		f = c.synthesize(types.FuncDecl, "function", closure.Span, closure)
		f.Flags |= types.Static
		f.signature = signatureOfType(to)
		if c.try(func() {
			c.forward(f, func(_ *operand, args []*operand) *operand {
				return c.invoke(c.placeholder(c.selfType(closure)), args, callSite{at: closure.Span})
			})
		}) != nil {
			return conversion{}
		}
		lazy.Put(&l.asFunction, to, f)
	}
	return conversion{expr: &typed.FuncValue{Node: node(to, x.at), Func: c.table.Ref(&f.Decl, x.typ.Args)}, cost: costLambdaToFunc}
}
