package lint

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// optionals follows, through one body, the Optionals that never hold a value. A shader cannot stop where it
// takes the value of one, as a program does, so that is an error.
type optionals struct {
	empty map[*typed.Local]bool
	// isTested says that the code so far has asked whether some Optional has a value, which may guard what follows.
	isTested bool
	// isEntry says that the body surely runs.
	isEntry bool
}

func (l *linter) declareOptional(s *typed.Declare) {
	if local := s.Local; local.Type.Kind == types.Optional && !local.Changed && (s.Init == nil || l.isNone(s.Init)) {
		lazy.Put(&l.empty, local, true)
	}
}

func (l *linter) isNone(x typed.Expr) bool {
	switch x := x.(type) {
	case *typed.Default:
		return true
	case *typed.Var:
		return l.empty[x.Local]
	case *typed.Call:
		// A constant decides this, and elsewhere a test of the same constant may keep the code from running.
		return l.isEntry && l.conditions == 0 && x.This != nil && x.Callee.Decl.Name == "get" && l.isAbsent(x.This.Type())
	}
	return false
}

// isAbsent reports a Conditional that has no room for a value.
func (l *linter) isAbsent(t *types.Type) bool {
	return t.IsBuiltin("Conditional") && t.Args[1].Kind == types.Const && t.Args[1].Int == 0
}

func (l *linter) checkPayload(x *typed.Payload) {
	if l.isShader && l.now.reachable && !l.isTested && l.isNone(x.X) {
		l.sink.Errorf(diag.AccessingValueOfNoneOptional, x.At, "this '%s' is always 'none', so it has no value", x.X.Type()).
			Helpf("test it first, with 'hasValue' or 'if (let x = ...)'")
	}
}
