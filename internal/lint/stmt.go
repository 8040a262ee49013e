package lint

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
)

func (l *linter) block(b *typed.Block) {
	inScope := len(l.variables)
	if loop, ok := countedLoopOf(b); ok {
		l.countedLoop(loop, b)
	} else {
		l.stmts(b.Stmts)
	}
	l.variables = l.variables[:inScope]
}

// nested walks the body of a control statement, which may be nil. A jump in it does not end the code after the statement.
func (l *linter) nested(b *typed.Block) {
	if b != nil {
		l.block(b)
		l.jump = nil
	}
}

func (l *linter) stmts(list []typed.Stmt) {
	for _, s := range list {
		if b, ok := s.(*typed.Block); ok {
			l.block(b)
			continue
		}
		if l.jump != nil {
			l.unreachable(s).Notef(l.jump.Span(), "control always leaves here first")
			l.jump = nil
		}
		l.stmt(s)
	}
}

func (l *linter) unreachable(s typed.Stmt) *diag.Diagnostic {
	if s.Span().Start == 0 { // the checker added it
		return new(diag.Diagnostic)
	}
	return l.sink.Warnf(diag.UnreachableCode, s.Span(), "this code is never reached")
}

func (l *linter) stmt(s typed.Stmt) {
	switch s := s.(type) {
	case *typed.Eval:
		l.discard(s.X)
	case *typed.Declare:
		if l.read(s.Init); s.Init == nil {
			l.track(s.Local, localVariable)
		}
		l.declareOptional(s)
	case *typed.Alias:
		l.write(s.X)
	case *typed.If:
		l.isTested = l.isTested || s.Binding != nil
		l.branch(s.Cond, func() { l.nested(s.Then) }, func() { l.nested(s.Else) })
	case *typed.Loop:
		l.loop(s)
	case *typed.StaticFor:
		l.repeat(func() { l.nested(s.Body) })
	case *typed.Switch:
		l.switchStmt(s)
	case *typed.Catch:
		l.catch(s)
	case *typed.Defer:
		l.defers++
		l.perhaps(func() { l.nested(s.Body) })
		l.defers--
	case *typed.Discard, *typed.Unavailable, *typed.CText:
		l.now = state{}
	case *typed.Break:
		lazy.Put(&l.breaks, s.Target, l.breaks[s.Target].join(l.now))
		l.now, l.jump = state{}, s
	case *typed.Continue:
		l.now, l.jump = state{}, s
	case *typed.Throw:
		l.read(s.X)
		l.now, l.jump = state{}, s
	case *typed.Return:
		l.read(s.X)
		l.leave(s.At)
		l.jump = s
	}
}

// perhaps walks code that runs an unknown number of times. What it sets gets the benefit of the doubt.
func (l *linter) perhaps(walk func()) {
	before := l.now
	l.now = before.assuming(l.region(walk))
}

// branch walks a condition and the two ways on from it.
func (l *linter) branch(cond typed.Expr, then, otherwise func()) {
	l.read(cond)
	l.conditions++
	before := l.now
	var ends [2]state
	written := l.region(func() {
		for i, walk := range [...]func(){then, otherwise} {
			if l.now = before.guarded(); isAlways(cond, i == 1) {
				l.now = state{}
			}
			walk()
			ends[i] = l.now
		}
	})
	switch l.now = ends[0].join(ends[1]); {
	case isDecidedByInstance(cond):
		l.now = l.now.assuming(written)
	case ends[0].reachable && ends[1].reachable:
		l.now.doubtful = l.now.doubtful.union(before.doubtful.minus(written))
	}
}

func isAlways(cond typed.Expr, truth bool) bool {
	literal, ok := cond.(*typed.Literal)
	return ok && (literal.Bits != 0) == truth
}

// isDecidedByInstance reports a condition on generic parameters, which may hold in every instance.
func isDecidedByInstance(cond typed.Expr) bool {
	switch cond.(type) {
	case *typed.Symbolic, *typed.Is:
		return true
	}
	return false
}

// repeat walks the passes of a loop.
func (l *linter) repeat(pass func()) {
	l.conditions++ // for the loops around it, since it may make no pass
	l.loops = append(l.loops, &loopEntry{l.conditions})
	l.perhaps(pass)
	l.loops = l.loops[:len(l.loops)-1]
}

func (l *linter) loop(s *typed.Loop) {
	l.repeat(func() {
		if !s.TestAfter {
			l.read(s.Cond)
			l.now = l.now.guarded()
		}
		l.perhaps(func() { l.nested(s.Body) })
		if l.discard(s.Step); s.TestAfter {
			l.read(s.Cond)
		}
	})
	if broken := l.takeBreaks(s); !broken.reachable && (s.Cond == nil || isAlways(s.Cond, true)) {
		l.now = state{}
	}
}

func (l *linter) takeBreaks(target typed.Stmt) state {
	broken := l.breaks[target]
	delete(l.breaks, target)
	return broken
}

func (l *linter) switchStmt(s *typed.Switch) {
	l.read(s.X)
	l.conditions++
	entry := l.now.guarded()
	l.now = state{}
	written := l.region(func() {
		for _, clause := range s.Clauses {
			if clause.IsDefault || len(clause.Values) > 0 {
				l.now = l.now.join(entry).guarded()
			} else {
				l.beforeLabels(clause.Body, s.At)
			}
			l.nested(clause.Body)
		}
	})
	l.now = l.now.join(l.takeBreaks(s))
	if slices.ContainsFunc(s.Clauses, func(c typed.Clause) bool { return c.IsDefault }) {
		return
	}
	// The cases may cover an enum, or every value that a compile-time subject takes.
	if _, isLiteral := s.X.(*typed.Literal); isLiteral || isDecidedByInstance(s.X) || !s.X.Type().IsInteger() {
		entry = entry.assuming(written)
	}
	l.now = l.now.join(entry)
}

// beforeLabels warns of statements that no label of a switch leads to. Declarations there have a use: later clauses see them.
func (l *linter) beforeLabels(b *typed.Block, switchAt source.Span) {
	for _, s := range b.Stmts {
		if d, ok := s.(*typed.Declare); !ok || d.Init != nil {
			l.unreachable(s).Notef(switchAt, "this 'switch' goes straight to one of its labels")
			return
		}
	}
}

func (l *linter) catch(s *typed.Catch) {
	before := l.now
	written := l.region(func() { l.nested(s.Body) })
	finished := l.now
	l.conditions++
	l.now = before.assuming(written).guarded()
	l.nested(s.Handler)
	l.now = l.now.join(finished)
}
