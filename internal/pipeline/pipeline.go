// Package pipeline has each target's list of passes, which takes IR from Raw to Legal.
//
// Whatever may report an error comes before the optimizer, so that errors are the same at every level.
package pipeline

import (
	"github.com/slango-lang/slango/internal/autodiff"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/ownership"
)

// Pass is one rewrite of a whole module. It leaves the module valid even if it reports errors.
type Pass struct {
	Name string
	Run  func(*ir.Module, *diag.Sink)
}

// Infallible returns a pass that reports nothing.
func Infallible(name string, run func(*ir.Module)) Pass {
	return Pass{name, func(m *ir.Module, _ *diag.Sink) { run(m) }}
}

// first returns the passes that every target starts with.
func first() []Pass {
	return []Pass{
		{"ownership", CheckOwnership},
		Infallible("cleanups", expandCleanups),
		{"autodiff", autodiff.Differentiate},
	}
}

// CheckOwnership is the first pass. It also takes a module whose lowering reported errors.
func CheckOwnership(m *ir.Module, sink *diag.Sink) {
	for _, f := range m.Funcs {
		if f.Body != nil {
			ownership.Check(f, sink)
		}
	}
}

func expandCleanups(m *ir.Module) {
	for _, f := range m.Funcs {
		if f.Body != nil {
			ownership.ExpandCleanups(m, f)
		}
	}
}

// Verify checks what must hold between any two passes.
func Verify(m *ir.Module) error {
	if err := ir.Verify(m); err != nil {
		return err
	}
	for _, f := range m.Funcs {
		// Raw code may hold a user's ownership errors, and Legal code no longer states ownership.
		if f.Body != nil && f.Stage != ir.Raw && f.Stage != ir.Legal {
			if err := ownership.Verify(f); err != nil {
				return err
			}
		}
	}
	return nil
}

func pruning(run func(*ir.Module)) func(*ir.Module) {
	return func(m *ir.Module) {
		run(m)
		legalize.Prune(m)
	}
}
