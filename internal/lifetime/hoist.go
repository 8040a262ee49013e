package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// HoistDestroys moves the destroys of each variable up to the ends of its range, on each path:
//
//	%c = make (borrow %v)                    %c = make (borrow %v)
//	if %p { call @f %c; call @work }   =>    if %p { call @f %c; destroy %v; call @work }
//	else { call @work }                      else { destroy %v; call @work }
//	destroy %v
//
// It does what live says and checks nothing. A function grows by no more than its own size.
func HoistDestroys(m *ir.Module, live Liveness) {
	b := ir.NewBuilder(m, nil)
	for _, f := range candidates(m, ir.OpVar, isOwnedVar) {
		ranges := live(f)
		hoist(b, f, ranges)
		// The destroy of a non-escaping value is a use of what it depends on, which may now end sooner too.
		if slices.ContainsFunc(ranges, func(r Range) bool { return r.Var.Type.Elem.NonEscaping }) {
			hoist(b, f, live(f))
		}
	}
}

func hoist(b *ir.Builder, f *ir.Func, ranges []Range) {
	if len(ranges) == 0 {
		return
	}
	room := int(f.InstCount)
	due := map[*ir.Inst][]*Range{}
	removed := newSet(f)
	for i := range ranges {
		r := &ranges[i]
		growth := len(r.Ends) - len(r.Destroys)
		if growth > room {
			continue
		}
		room -= growth
		for _, end := range r.Ends {
			due[end] = append(due[end], r)
		}
		for _, in := range r.Destroys {
			removed.add(in)
		}
	}
	b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		for _, r := range slices.Backward(due[in]) {
			b.Destroy(r.Var)
		}
		if removed.has(in) {
			return nil
		}
		return in
	})
}
