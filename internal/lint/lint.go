// Package lint warns about code that is legal but suspicious, and reports what a shader cannot do on any path.
//
// It runs on every compile, so it visits each node of each body once, and never iterates to a fixed
// point. Where that leaves it in doubt it says nothing: a false alarm is worse than a miss.
package lint

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Program reports the warnings for the user's code in p, which must have been checked without errors.
func Program(p typed.Shaders, sink *diag.Sink) {
	l := &linter{prog: p, sink: sink, isShader: len(p.EntryPoints()) > 0 && p.Options().Target != shader.Host}
	for _, global := range p.Globals() {
		_, value := p.Global(global)
		l.read(value)
	}
	for _, e := range p.EntryPoints() {
		lazy.Put(&l.isEntryPoint, e.Func.Decl, true)
	}
	for _, callable := range p.Functions() {
		l.function(callable)
	}
	// A CPU program's variables start as zeros.
	if l.isShader && !p.Options().ZeroInitialize {
		l.reportUnsetGlobals()
	}
}

// linter walks one body at a time, in the order of execution.
type linter struct {
	prog         typed.Shaders
	sink         *diag.Sink
	isShader     bool
	isEntryPoint map[*types.Decl]bool

	contents map[*types.Type]contents

	flow
	optionals
	globals
	// jump is the statement that ended the straight-line code being walked, or nil.
	jump typed.Stmt
	// breaks holds, for each enclosing loop and switch, what is known where it is broken out of.
	breaks map[typed.Stmt]state
	// changes counts the changes so far to each local that an enclosing `for` tests.
	changes map[*typed.Local]int
}

func (l *linter) function(callable *types.Decl) {
	f, sig := l.prog.Body(callable), l.prog.Signature(callable)
	l.flow, l.jump = flow{now: state{reachable: true}, variables: l.variables[:0]}, nil
	l.optionals = optionals{isEntry: l.isEntryPoint[callable]}
	for i, p := range sig.Params {
		// An output array may be a mesh shader's, which has as few elements as it likes.
		if p.Mode == types.Out && p.Type.Kind != types.Array {
			l.track(f.Params[i], outParameter)
		}
	}
	if callable.Kind == types.InitDecl {
		l.trackFields(f.This)
	}
	l.outputs = len(l.variables)
	l.block(f.Body)
	// Running off the end where a value is due has a warning of its own.
	if callable.Kind == types.InitDecl {
		l.leave(callable.Span)
	} else if end := f.Body.At.End; sig.Result.Kind == types.Void {
		l.leave(source.Span{Start: end - 1, End: end})
	}
	l.reportSuspects()
}
