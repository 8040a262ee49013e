package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) jump(s *syntax.Jump) typed.Stmt {
	at := typed.Where{At: s.At}
	switch s.Keyword {
	case "return":
		if c.body.defers > 0 {
			c.sink.Errorf(diag.ReturnInsideDefer, s.At, "'return' cannot leave a 'defer'")
		}
		return c.returnStmt(s.X, s.At)
	case "throw":
		return c.throw(s)
	case "discard":
		return &typed.Discard{Where: at}
	}
	isBreak := s.Keyword == "break"
	outside, inDefer := diag.ContinueOutsideLoop, diag.ContinueInsideDefer
	if isBreak {
		outside, inDefer = diag.BreakOutsideLoop, diag.BreakInsideDefer
	}
	crossesDefer := false
	for _, j := range slices.Backward(c.body.jumps) {
		loop, isLoop := j.stmt.(*typed.Loop)
		_, isSwitch := j.stmt.(*typed.Switch)
		_, isDefer := j.stmt.(*typed.Defer)
		crossesDefer = crossesDefer || isDefer
		switch canLeave := isLoop || isSwitch && isBreak; {
		case s.Label.Text != "" && j.label != s.Label.Text, s.Label.Text == "" && !canLeave:
			continue
		case !canLeave:
			c.sink.Errorf(diag.TargetLabelDoesNotMarkBreakableStmt, s.Label.At, "'%s' does not label a loop or a switch", j.label)
		case crossesDefer:
			c.sink.Errorf(inDefer, s.At, "'%s' cannot leave a 'defer'", s.Keyword)
		case isBreak:
			return &typed.Break{Where: at, Target: j.stmt}
		default:
			return &typed.Continue{Where: at, Target: loop}
		}
		return nil
	}
	if s.Label.Text != "" {
		c.sink.Errorf(diag.BreakLabelNotFound, s.Label.At, "no enclosing statement has the label '%s'", s.Label.Text)
	} else {
		c.sink.Errorf(outside, s.At, "'%s' is not inside a loop", s.Keyword)
	}
	return nil
}

func (c *Checker) throw(s *syntax.Jump) typed.Stmt {
	x := c.argument(c.expr(s.X))
	_, isCaught := c.body.catcher(x.typ).(*typed.Catch)
	if declared := c.body.throws; declared != nil && !isCaught && !x.isBad() && c.coerce(x, c.canon(declared), false).ok() {
		x = c.convert(x, declared)
	}
	x = c.value(x)
	route := errorRoute{"throw", diag.UncaughtThrowInsideDefer, diag.UncaughtThrowInNonThrowFunc, diag.ThrowTypeIncompatibleWithErrorType}
	return &typed.Throw{Where: typed.Where{At: s.At}, X: x.expr, Handler: c.routeError(x.typ, s.At, route)}
}

func (c *Checker) returnStmt(x syntax.Expr, at source.Span) typed.Stmt {
	b := c.body
	if x != nil {
		return c.returnValue(c.expr(x), at)
	}
	switch {
	case b.result == nil:
		b.result = c.table.Void
	case b.result.Kind != types.Void && !b.result.HasError() && b.entity.Kind != types.InitDecl && b.entity.Kind != types.CopyDecl:
		c.sink.Errorf(diag.ReturnNeedsExpression, at, "'return' needs a value of type '%s'", b.result)
	}
	return &typed.Return{Where: typed.Where{At: at}}
}

func (c *Checker) returnValue(x *operand, at source.Span) typed.Stmt {
	b, where := c.body, typed.Where{At: at}
	switch {
	case b.outer != nil && b.entity.signature.Result == nil:
		if b.result != nil && x.mode == listOperand {
			x = c.convert(x, b.result)
		}
		if x = c.value(x); b.result == nil {
			b.result = x.typ
		} else if x.typ != b.result && !x.isBad() && !b.result.HasError() {
			c.sink.Errorf(diag.ReturnTypeMismatchInsideLambda, x.at, "this lambda returns '%s' here, but '%s' before", x.typ, b.result)
		}
	case b.entity.Kind == types.InitDecl || b.entity.Kind == types.CopyDecl:
		set := c.assign(c.this(at), x, at)
		return blockOf(at, &typed.Eval{Where: where, X: set.expr}, &typed.Return{Where: where})
	case b.entity.Kind == types.RefDecl:
		if x = c.value(x); !x.isBad() && (!x.isPlace || !isAddressable(x.expr) || x.typ != c.canon(b.result)) {
			c.sink.Errorf(diag.InvalidLValueForRefParameter, x.at, "a 'ref' accessor must return a place of type '%s'", b.result)
		}
	case b.entity.signature != nil && b.entity.signature.returnsPlace:
		x = c.convert(c.addressOf(c.value(x), at), b.result)
	default:
		x = c.convert(x, b.result)
	}
	return &typed.Return{Where: where, X: x.expr}
}

// within enters a statement that jumps must know of, and returns the way out.
func (c *Checker) within(s typed.Stmt, label string) (leave func()) {
	b := c.body
	b.jumps = append(b.jumps, jump{s, label})
	return func() { b.jumps = b.jumps[:len(b.jumps)-1] }
}

// catching runs check inside a catch or a defer, which stops the errors of a type, or all if that is nil.
func (c *Checker) catching(s typed.Stmt, t *types.Type, check func()) {
	b := c.body
	defer c.within(s, "")()
	outer := b.catchers[t]
	lazy.Put(&b.catchers, t, len(b.jumps))
	check()
	b.catchers[t] = outer
}

// catcher returns the catch or defer that stops an error, or nil.
func (b *body) catcher(t *types.Type) typed.Stmt {
	if n := max(b.catchers[t], b.catchers[nil]); n > 0 {
		return b.jumps[n-1].stmt
	}
	return nil
}

// errorRoute holds what differs between the errors of a `throw` and of a `try`.
type errorRoute struct {
	keyword                       string
	inDefer, uncaught, mismatched diag.Code
}

// routeError returns the catch that takes an error, or nil if it leaves the function.
func (c *Checker) routeError(t *types.Type, at source.Span, route errorRoute) *typed.Catch {
	if c.body == nil {
		c.sink.Errorf(route.uncaught, at, "nothing can catch an error here")
	}
	if c.body == nil || t.HasError() {
		return nil
	}
	switch s := c.body.catcher(t).(type) {
	case *typed.Catch:
		return s
	case *typed.Defer:
		c.sink.Errorf(route.inDefer, at, "an error cannot leave a 'defer'").Helpf("catch it inside, with 'do { ... } catch { ... }'")
		return nil
	}
	switch declared := c.body.throws; {
	case declared == nil && c.body.entity.Kind == types.DeinitDecl:
		c.sink.Errorf(route.uncaught, at, "an error cannot leave '__deinit'").Helpf("catch it inside, with 'do { ... } catch { ... }'")
	case declared == nil:
		c.sink.Errorf(route.uncaught, at, "nothing catches the '%s' from this '%s'", t, route.keyword).
			Helpf("catch it, or declare the function with 'throws %s'", t)
	case c.canon(declared) != t && !declared.HasError():
		c.sink.Errorf(route.mismatched, at, "this '%s' gives an error of type '%s', but the function throws '%s'", route.keyword, t, declared)
	}
	return nil
}
