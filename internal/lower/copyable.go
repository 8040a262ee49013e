package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/types"
)

// A verdict is the state of a question about a type.
type verdict uint8

const (
	unasked verdict = iota
	yes
	no
)

// isCopyable reports that t is not move-only. A type that depends on its own answer counts as
// copyable; if it then fails for another reason, the answers that presumed it are forgotten.
func (l *lowerer) isCopyable(t *types.Type) bool {
	r := l.repr(t)
	if !r.hasHooks {
		return true
	}
	if r.copyable == unasked {
		first := len(l.presumed)
		r.copyable, l.presumed = yes, append(l.presumed, r)
		if !l.hasCopy(r) {
			for _, dependent := range l.presumed[first:] {
				dependent.copyable = unasked
			}
			r.copyable, l.presumed = no, l.presumed[:first]
		} else if first == 0 {
			l.presumed = l.presumed[:0]
		}
	}
	return r.copyable == yes
}

func (l *lowerer) isMoveOnly(t *types.Type) bool { return !l.isCopyable(t) }

func (l *lowerer) hasCopy(r *repr) bool {
	switch {
	case r.typ.IsClass():
		return true
	case r.copier.Decl == nil:
		return !r.hasDeinit() && !slices.ContainsFunc(r.parts, l.isMoveOnly)
	case len(r.copier.Args()) == 0:
		return true
	}
	return l.uncopyableIn(l.callable(r.copier), map[*instance]bool{}) == nil
}

// uncopyableIn returns a move-only type that a generic function or its generic callees copy, or nil.
func (l *lowerer) uncopyableIn(in *instance, seen map[*instance]bool) *types.Type {
	if seen[in] || in.key.role != callable || len(in.key.ref.Args()) == 0 {
		return nil
	}
	seen[in] = true
	l.complete(in)
	if i := slices.IndexFunc(in.copied, l.isMoveOnly); i >= 0 {
		return in.copied[i]
	}
	for _, e := range in.calls {
		if t := l.uncopyableIn(e.to, seen); t != nil {
			return t
		}
	}
	return nil
}

// explainMoveOnly adds a note that names the struct which makes t move-only.
func (f *function) explainMoveOnly(d *diag.Diagnostic, t *types.Type) {
	for seen := map[*types.Type]bool{}; t != nil && !seen[t]; {
		seen[t] = true
		switch r := f.repr(t); {
		case r.copier.Decl != nil:
			t = f.uncopyableIn(f.callable(r.copier), map[*instance]bool{})
		case r.hasDeinit():
			d.Notef(r.deinit.Decl.Span, "'%s' is move-only because it has '__deinit' and no '__copy'", t)
			return
		default:
			if i := slices.IndexFunc(r.parts, f.isMoveOnly); i >= 0 {
				t = r.parts[i]
			}
		}
	}
}
