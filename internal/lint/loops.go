package lint

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// countedLoop is `for (counter = start; tested order limit; step.Place += ...)`.
type countedLoop struct {
	*typed.Loop
	counter      *typed.Local
	start, limit typed.Expr
	tested       *typed.Var
	order        scalar.Op
	step         *typed.Update
	stepped      *typed.Var
}

// countedLoopOf recognizes the block that the checker makes of a `for` with an initializer.
func countedLoopOf(b *typed.Block) (c countedLoop, ok bool) {
	if len(b.Stmts) != 2 {
		return c, false
	}
	if c.Loop, ok = b.Stmts[1].(*typed.Loop); !ok || c.At != b.At {
		return c, false
	}
	if c.step, ok = c.Step.(*typed.Update); !ok {
		return c, false
	}
	c.stepped, ok = c.step.Place.(*typed.Var)
	ok = ok && c.matchStart(b.Stmts[0]) && c.matchTest()
	return c, ok
}

func (c *countedLoop) matchStart(s typed.Stmt) bool {
	switch s := s.(type) {
	case *typed.Declare:
		c.counter, c.start = s.Local, s.Init
	case *typed.Eval:
		if assign, ok := s.X.(*typed.Assign); ok {
			if v, ok := assign.Place.(*typed.Var); ok {
				c.counter, c.start = v.Local, assign.Value
			}
		}
	}
	return c.start != nil && c.counter.Type.Kind == types.Scalar
}

func (c *countedLoop) matchTest() bool {
	test, ok := c.Cond.(*typed.Binary)
	if !ok || test.Op < scalar.Lt || test.Op > scalar.Ge {
		return false
	}
	if right, ok := test.Y.(*typed.Var); ok && right.Local == c.counter {
		c.tested, c.order, c.limit = right, mirrored(test.Op), test.X
		return true
	}
	c.tested, ok = test.X.(*typed.Var)
	c.order, c.limit = test.Op, test.Y
	return ok
}

// mirrored is the ordering that holds with the operands swapped.
func mirrored(order scalar.Op) scalar.Op {
	return [...]scalar.Op{scalar.Lt: scalar.Gt, scalar.Le: scalar.Ge, scalar.Gt: scalar.Lt, scalar.Ge: scalar.Le}[order]
}

// stride returns the integer constant that the step adds.
func (c *countedLoop) stride() (int64, bool) {
	sum, ok := c.step.Value.(*typed.Binary)
	if !ok || sum.Op != scalar.Add && sum.Op != scalar.Sub {
		return 0, false
	}
	amount, ok := integerOf(sum.Y)
	if sum.Op == scalar.Sub {
		amount = -amount
	}
	return amount, ok
}

// countedLoop walks the loop's block, and then asks whether the header can do what it says.
func (l *linter) countedLoop(c countedLoop, b *typed.Block) {
	tested := c.tested.Local
	l.stmts(b.Stmts[:1])
	before, isWatched := l.changes[tested]
	lazy.Put(&l.changes, tested, before)
	l.stmts(b.Stmts[1:])
	inBody := l.changes[tested] - before
	if c.stepped.Local == tested {
		inBody--
	}
	if !isWatched {
		delete(l.changes, tested)
	}
	// A body that changes the tested variable may make any header right.
	if inBody == 0 {
		l.checkHeader(c)
	}
}

func (l *linter) checkHeader(c countedLoop) {
	counter := c.counter
	var d *diag.Diagnostic
	switch isTested, isStepped := c.tested.Local == counter, c.stepped.Local == counter; {
	case isTested && isStepped:
		l.checkProgress(c)
		return
	case isTested && !isSamePlace(c.stepped, c.limit):
		d = l.sink.Warnf(diag.ForLoopSideEffectChangingDifferentVar, c.stepped.At, "the loop starts and tests '%s', but steps '%s'", counter.Name, c.stepped.Local.Name)
	case isStepped && isFixed(c.limit):
		d = l.sink.Warnf(diag.ForLoopPredicateCheckingDifferentVar, c.tested.At, "the loop starts and steps '%s', but tests '%s'", counter.Name, c.tested.Local.Name)
	default:
		return
	}
	d.Notef(counter.Span, "'%s' is declared here", counter.Name).Helpf("did you mean '%s'?", counter.Name)
}

// isFixed reports a limit that no pass of the loop can change.
func isFixed(limit typed.Expr) bool {
	switch x := limit.(type) {
	case *typed.Literal, *typed.Symbolic:
		return true
	case *typed.Var:
		return !x.Local.Changed
	}
	return false
}

func (l *linter) checkProgress(c countedLoop) {
	stride, ok := c.stride()
	if !ok {
		return
	}
	name, kind := c.counter.Name, c.counter.Type.Scalar
	needsRise := c.order == scalar.Lt || c.order == scalar.Le
	switch {
	case stride == 0:
		l.sink.Warnf(diag.ForLoopNotModifyingIterationVariable, c.step.At, "a step of zero never changes '%s'", name).
			Notef(c.Cond.Span(), "the loop runs until this is false")
	case stride < 0 && needsRise && !kind.IsSigned():
		// Counting down until an unsigned counter wraps is an idiom.
	case (stride > 0) != needsRise:
		l.sink.Warnf(diag.ForLoopChangingIterationVariableInOppositeDirection, c.step.At, "this step moves '%s' away from the loop's limit", name).
			Notef(c.Cond.Span(), "the loop runs until this is false")
	default:
		l.checkCount(c, stride)
	}
}

func (l *linter) checkCount(c countedLoop, stride int64) {
	start, ok := integerOf(c.start)
	limit, both := integerOf(c.limit)
	if !ok || !both {
		return
	}
	if scalar.Binary(c.order, scalar.Int64, scalar.Bits(start), scalar.Bits(limit)) == 0 {
		l.sink.Warnf(diag.LoopRunsForZeroIterations, c.Cond.Span(), "the loop never runs: %d %s %d is false from the start", start, c.order, limit).
			Notef(c.start.Span(), "'%s' starts here", c.counter.Name)
		return
	}
	if c.order == scalar.Lt || c.order == scalar.Gt {
		limit -= max(-1, min(stride, 1))
	}
	// With no hint, the count is that of [MaxIters].
	if passes := (limit-start)/stride + 1; c.Hint == 0 && c.Count != nil && c.Count.Kind == types.Const && passes > 0 && passes < c.Count.Int {
		l.sink.Warnf(diag.ForLoopTerminatesInFewerIterationsThanMaxIters, c.Cond.Span(), "the loop runs at most %d times, but [MaxIters] allows for %d", passes, c.Count.Int)
	}
}
