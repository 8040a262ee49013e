package ownership

import (
	"iter"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// mayPointInto reports whether, going by types, a view may point into memory that a value of type owner manages.
// It tells a span of `rows`, which survives `rows[0].push(x)`, from a span of `rows[0]`, which does not.
func (m *model) mayPointInto(view, owner *ir.Type) bool {
	key := [2]*ir.Type{view, owner}
	may, isKnown := m.pointsInto[key]
	if isKnown {
		return may
	}
	managed := map[*ir.Type]bool{}
	for t := range reachable(owner, func(*ir.Type) bool { return false }) {
		if t.Kind == ir.Pointer {
			for part := range reachable(t.Elem, func(*ir.Type) bool { return true }) {
				managed[part] = true
			}
		}
	}
	for t := range reachable(view, func(pointee *ir.Type) bool { return pointee.NonEscaping }) {
		may = may || t.Kind == ir.Pointer && (managed[t.Elem] || len(managed) > 0 && isUntyped(t.Elem))
	}
	if m.pointsInto == nil {
		m.pointsInto = map[[2]*ir.Type]bool{}
	}
	m.pointsInto[key] = may
	return may
}

// isUntyped reports whether a pointer to t may stand for a pointer to anything.
func isUntyped(t *ir.Type) bool {
	return t.Kind == ir.Void || t.Kind == ir.Scalar && t.Scalar == scalar.Uint8
}

// reachable yields t and its parts, and goes on through each pointer whose pointee satisfies follow.
func reachable(t *ir.Type, follow func(pointee *ir.Type) bool) iter.Seq[*ir.Type] {
	return func(yield func(*ir.Type) bool) {
		seen := map[*ir.Type]bool{}
		for work := []*ir.Type{t}; len(work) > 0; work = work[1:] {
			t := work[0]
			if seen[t] {
				continue
			}
			if seen[t] = true; !yield(t) {
				return
			}
			if t.Elem != nil && (t.Kind != ir.Pointer || follow(t.Elem)) {
				work = append(work, t.Elem)
			}
			for _, field := range t.Fields {
				work = append(work, field.Type)
			}
		}
	}
}
