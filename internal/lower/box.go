package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/anyvalue"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// An interface-typed value that a host can read or write is a box, with slangc's bytes: see package anyvalue.
// It may hold the types that are linked to its interface, as well as those that the program stores in it.

// shareWithHost makes boxes of the existentials in a t, or behind its pointers, and of those in what they hold.
func (l *lowerer) shareWithHost(t *types.Type) {
	if l.options.Target == shader.Host || t.Kind <= types.Matrix || l.shared[t] {
		return
	}
	lazy.Put(&l.shared, t, true)
	at := l.here(source.Span{})
	l.work = append(l.work, func() { // t may still be being measured
		l.sharedAt = at
		l.shareParts(t)
	})
}

func (l *lowerer) shareParts(t *types.Type) {
	if t.Kind == types.Pointer {
		l.shareWithHost(t.Elem())
		return
	}
	r := l.repr(t)
	for _, part := range r.parts {
		l.shareWithHost(part)
	}
	if !r.hasUnion {
		return
	}
	l.boxed = append(l.boxed, l.laidOut(t))
	if u := r.union; u != nil {
		for _, c := range l.prog.Conformances() {
			if l.links(c, t) {
				l.caseOf(t, c.Type)
			}
		}
		l.watchCases(u, func(i int) { l.shareWithHost(u.cases[i]) })
	}
}

// links reports whether c lets the host store its type in an existential.
func (l *lowerer) links(c typed.Conformance, existential *types.Type) bool {
	return c.Interface == existential || existential.Kind == types.Conjunction && slices.Contains(existential.Args, c.Interface) && l.holds(c.Type, existential)
}

// A boxer gives the unions that hosts share their Wire, once all their cases are known.
type boxer struct {
	*lowerer
	sizes anyvalue.Sizes
	// packable says, of the types seen so far, whether they are nothing but scalars.
	packable map[*repr]bool
}

func (l *lowerer) settleBoxes() {
	if l.options.Target == shader.Host {
		return
	}
	x := boxer{l, anyvalue.Sizes{}, map[*repr]bool{}}
	for _, r := range l.boxed {
		x.settle(r)
	}
	for _, u := range l.unions {
		if u.ir.Wire == nil && len(u.cases) > 1 {
			x.capacity(u, func(held *repr) bool { return !held.hasUnion && x.settle(held) })
		}
	}
	for _, r := range l.repacks {
		for _, t := range r.types {
			if !x.settle(l.repr(t)) {
				r.in.errorf(whenRun, diag.TypeCannotBePackedIntoAnyValue, r.at, "'%s' cannot be packed into ordinary bytes", t)
			}
		}
	}
}

// settle sets the Wire of the unions in r, innermost first, and reports whether r can be packed.
func (x boxer) settle(r *repr) bool {
	packable, isKnown := x.packable[r]
	if isKnown {
		return packable
	}
	_, _, isResource := typed.ResourceOf(r.typ)
	isOpaque := r.typ.Kind == types.Func || typed.SeriesOf(r.typ) != 0 || isResource && x.isForGPU()
	packable = !isOpaque && !r.hasCount && !r.pinned && !r.nonEscaping && (!r.owned || r.hasUnion && !r.hasHooks)
	for _, part := range r.parts {
		packable = x.settle(x.repr(part)) && packable
	}
	switch {
	case r.union != nil:
		x.box(r.union)
	case r.typ.Kind == types.Optional && r.hasUnion:
		anyvalue.Optional(&x.mod.Types, x.irType(r.typ))
	}
	x.packable[r] = packable
	return packable
}

func (x boxer) box(u *union) {
	size := x.capacity(u, func(held *repr) bool {
		packable := x.settle(held)
		if !packable {
			x.sink.Errorf(diag.TypeCannotBePackedIntoAnyValue, x.declaredAt(held.typ),
				"'%s' has parts that cannot be packed into ordinary bytes, so a '%s' that the host shares cannot hold it", held.typ, u.typ)
		}
		return packable
	})
	x.number(u)
	anyvalue.Box(&x.mod.Types, u.ir, size)
}

// capacity returns the size that u's interface declares, or else that of its largest case. It reports those that do not fit.
func (x boxer) capacity(u *union, isMeasurable func(*repr) bool) (largest int64) {
	declared := x.interfaceAttribute(u.typ, "anyValueSize")
	if declared == nil && !x.shared[u.typ] {
		return 0
	}
	for _, t := range u.cases {
		if !isMeasurable(x.repr(t)) {
			continue
		}
		size := x.sizes.Of(x.irType(t)).Size
		if largest = max(largest, size); declared != nil && size > declared.Args[0].Int {
			x.sink.Errorf(diag.TypeDoesNotFitAnyValueSize, x.declaredAt(t), "'%s' takes %d bytes, but a '%s' has room for %d", t, size, u.typ, declared.Args[0].Int).
				Notef(declared.Span, "the size is declared here")
		}
	}
	if declared != nil {
		return declared.Args[0].Int
	}
	return largest
}

// interfaceAttribute returns an attribute of the interface t, or nil.
func (l *lowerer) interfaceAttribute(t *types.Type, name string) *typed.Attribute {
	if t.Kind != types.Interface {
		return nil
	}
	return l.prog.Annotations(l.table.Ref(t.Decl, append(slices.Clip(t.Args), t))).Attribute(name)
}

// number gives each case the id that it was linked under, or else the lowest that is free.
func (x boxer) number(u *union) {
	taken, numbered := map[uint32]bool{}, make([]bool, len(u.cases))
	for _, c := range x.prog.Conformances() {
		if c.HasID && x.links(c, u.typ) {
			i := u.index[c.Type]
			u.ir.Fields[i].ID, numbered[i], taken[c.ID] = c.ID, true, true
		}
	}
	var next uint32
	assign := func(i int) {
		for ; !numbered[i]; next++ {
			u.ir.Fields[i].ID, numbered[i] = next, !taken[next]
		}
	}
	for _, c := range x.prog.Conformances() {
		if x.links(c, u.typ) {
			assign(u.index[c.Type])
		}
	}
	for i := range u.cases {
		assign(i)
	}
}
