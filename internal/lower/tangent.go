package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// derivativeState is empty unless the program differentiates something.
type derivativeState struct {
	// described lists the types that derivatives reach.
	described []*repr
	// support has no code. It uses the functions that package autodiff may call for those types.
	support *instance
}

func isSpan(t *types.Type) bool { return t.IsBuiltin("Span") || t.IsBuiltin("MutableSpan") }

func (l *lowerer) hasTangent(t *types.Type) bool { return l.tangentOf(t) != nil }

// tangentOf returns the type of the derivatives of a t, or nil.
func (l *lowerer) tangentOf(t *types.Type) *ir.Type {
	it := l.irType(t)
	l.describe(t)
	return l.mod.Types.TangentOf(it)
}

// supporting returns a function that derivatives may call although no code does yet.
func (l *lowerer) supporting(in *instance) *ir.Func {
	support := l.supportInstance()
	support.calls = append(support.calls, edge{to: in, at: in.demandedAt})
	return in.fn
}

func (l *lowerer) supportInstance() *instance {
	if l.support == nil {
		key := instanceKey{role: supportGlue, subject: l.table.Void}
		l.support = l.glue(key, "support", prototype{result: l.table.Void}, func(f *function) { f.b.Return(nil) })
	}
	return l.support
}

// describe gives a type, its parts and its differential their ir.Tangent.
func (l *lowerer) describe(t *types.Type) {
	if t.Kind <= types.Matrix {
		return
	}
	r := l.repr(t)
	if r.isDescribed {
		return
	}
	r.isDescribed, l.described = true, append(l.described, r)
	if l.irType(t); r.owned {
		l.work = append(l.work, func() { // the question may be open now, and presumed true
			if l.isCopyable(t) {
				l.supporting(l.copier(r))
			}
		})
	}
	if t.Kind == types.Array || t.Kind == types.Pointer {
		l.describe(t.Elem())
	} else if d := l.differential(t); d != nil && !r.ir.IsNumeric() {
		l.describeDifferentiable(r, d)
	}
	for _, part := range r.parts {
		l.describe(part)
	}
}

func (l *lowerer) describeDifferentiable(r *repr, d *typed.Differential) {
	t, tangent := r.typ, &ir.Tangent{Type: l.irType(d.Type), View: d.Flow == typed.PointerFlow, Pair: isPair(r.typ)}
	r.ir.Tangent = tangent
	l.describe(d.Type)
	if t.IsExistential() {
		l.describeCases(r, d.Type)
		return
	}
	tangent.Fields = slices.Repeat([]int{ir.NoTangent}, len(r.ir.Fields))
	switch differential := l.repr(d.Type); {
	case isList(t):
		l.describe(t.Elem())
		tangent.Buffer = &ir.Buffer{Elements: r.slotNamed("elements"), Capacity: r.slotNamed("room"), Reach: l.supporting(l.reacher(d.Type))}
	case isSpan(t):
		l.describe(t.Elem())
		tangent.Fields[r.slotNamed("elements")] = differential.slotNamed("elements")
	case t.Kind == types.Optional:
		if l.hasTangent(t.Elem()) {
			tangent.Fields[optionalValue] = optionalValue
		}
	default:
		for i, j := range l.differentialFields(r, d) {
			tangent.Fields[r.slots[i].index] = differential.slots[j].index
		}
	}
	if d.Flow != typed.ValueFlow {
		return
	}
	if l.repr(d.Type).needsInit || l.hasWrittenZero(t) {
		tangent.Zero = l.supporting(l.zeroer(t, d))
	}
	if isList(t) || !d.Structural && (isWritten(d.Add) || isWritten(l.differential(d.Type).Add)) {
		tangent.Add = l.supporting(l.adder(t, d))
	}
}

// differentialFields yields each part of a struct or tuple that has a tangent, with the part of the differential that holds it.
func (l *lowerer) differentialFields(r *repr, d *typed.Differential) func(yield func(i, j int) bool) {
	return func(yield func(i, j int) bool) {
		parts := l.repr(d.Type).parts
		for i, j := range d.Fields {
			if j >= 0 && j < len(parts) && l.tangentOf(r.parts[i]) == l.irType(parts[j]) && !yield(i, j) {
				return
			}
		}
	}
}

// isWritten reports a function that the user wrote.
func isWritten(ref types.Ref) bool {
	return ref.Decl != nil && !ref.Decl.Is(types.Builtin|types.Synthesized)
}

// hasWrittenZero reports a type that has, or holds by value something that has, the user's own `dzero`.
func (l *lowerer) hasWrittenZero(t *types.Type) bool {
	d := l.differential(t)
	if d == nil || d.Structural || t.Kind == types.Optional {
		return false
	}
	return isWritten(d.Zero) || isWritten(l.differential(d.Type).Zero) || slices.ContainsFunc(l.repr(t).parts, l.hasWrittenZero)
}

// describeCases gives the union of differentials a case for each that an existential has or gets.
func (l *lowerer) describeCases(r *repr, differential *types.Type) {
	u, tangent := r.union, r.ir.Tangent
	l.watchCases(u, func(i int) {
		for len(tangent.Fields) <= i {
			tangent.Fields = append(tangent.Fields, ir.NoTangent)
		}
		if held := u.cases[i]; l.hasTangent(held) && l.irType(held).IsView() == tangent.View {
			tangent.Fields[i] = l.caseOf(differential, l.differential(held).Type)
		}
	})
}

// settleDescriptions completes what the types that derivatives reach say of themselves, once the unions are closed.
func (l *lowerer) settleDescriptions() {
	for _, r := range l.described {
		r.ir.Hooked = l.isHooked(r.typ)
		r.ir.OwnsElements = isList(r.typ)
		if tangent := r.ir.Tangent; tangent != nil {
			tangent.Mutable = canChangeElsewhere(r)
		}
	}
}

// canChangeElsewhere reports a MutableSpan, or a lambda that changes a capture.
func canChangeElsewhere(r *repr) bool {
	return r.typ.IsBuiltin("MutableSpan") || slices.ContainsFunc(r.captures, func(c *typed.Capture) bool { return c != nil && c.Changes })
}

// isHooked reports a type whose copy or destruction may do something that the program can see.
func (l *lowerer) isHooked(t *types.Type) bool {
	return l.isOwned(t) && l.reachesHook(l.repr(t), map[*repr]bool{})
}

func (l *lowerer) reachesHook(r *repr, seen map[*repr]bool) bool {
	if !r.owned || seen[r] || r.typ.IsBuiltin("String") {
		return false
	}
	seen[r] = true
	if r.typ.IsClass() || (r.hasDeinit() || r.copier.Decl != nil) && !isList(r.typ) && !isBox(r.typ) {
		return true
	}
	return slices.ContainsFunc(l.heldBy(r), func(t *types.Type) bool { return l.reachesHook(l.repr(t), seen) })
}
