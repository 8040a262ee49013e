package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A union holds the values of an existential type. It has a case for each concrete type
// that any code packs in it, so it grows for as long as the worklist does.
type union struct {
	typ   *types.Type
	ir    *ir.Type
	cases []*types.Type
	index map[*types.Type]int
	// packedAt is where each case was first asked for.
	packedAt []source.Span
	// watchers each add the code for a case to a Switch on this union.
	watchers []func(index int)
	demands  []demand
}

// caseOf returns the case of an existential's union that holds a t.
func (l *lowerer) caseOf(existential, t *types.Type) int {
	u, held := l.laidOut(existential).union, l.irType(t)
	i, exists := u.index[t]
	if !exists {
		i = len(u.cases)
		u.index[t], u.cases, u.packedAt = i, append(u.cases, t), append(u.packedAt, l.here(l.declaredAt(t)))
		u.ir.Fields = append(u.ir.Fields, ir.Field{Name: t.String(), Type: held})
		for _, watch := range u.watchers {
			l.work = append(l.work, func() { watch(i) })
		}
	}
	return i
}

// noCase is the case of a union that holds nothing.
const noCase = -1

// compareCase gives whether the union at an address holds a case, for Eq, or does not, for Ne.
func (f *function) compareCase(op scalar.Op, union *ir.Inst, index int) *ir.Inst {
	return f.b.Binary(op, f.b.Tag(union), f.number(index+1))
}

// switchOnCase ends the function with a Switch on what the existential in p holds. The regions for
// the cases that wanted accepts are added as the worklist finds them; they and otherwise must each leave.
func (f *function) switchOnCase(p *place, wanted func(*types.Type) bool, otherwise func(), onCase func(held *place)) {
	u, b := f.laidOut(p.typ).union, f.b
	selector := b.Switch(b.Tag(f.address(p)))
	b.In(selector.AddRegion(), otherwise)
	b.Unreachable()
	f.watchCases(u, func(i int) {
		f.resume(func() {
			if !wanted(u.cases[i]) {
				return
			}
			region := &ir.Region{Cases: []uint64{uint64(i + 1)}}
			selector.SetRegions(slices.Insert(selector.Regions(), len(selector.Regions())-1, region))
			held := p.project(casePlace, u.cases[i])
			held.index = i
			f.inRegion(region, func() { onCase(held) })
		})
	})
}

// watchCases has the worklist run watch for each case that u has or gets.
func (l *lowerer) watchCases(u *union, watch func(index int)) {
	u.watchers = append(u.watchers, watch)
	for i := range slices.Backward(u.cases) {
		l.work = append(l.work, func() { watch(i) })
	}
}

func everyType(*types.Type) bool { return true }

// A demand is code that makes no sense unless some type is stored in a union.
type demand struct {
	in *instance
	at source.Span
}

func (f *function) requireCases(existential *types.Type) {
	if u := f.laidOut(existential).union; f.options.Target != shader.Host && len(u.cases) == 0 {
		u.demands = append(u.demands, demand{f.inst, f.b.Span})
	}
}

func (l *lowerer) rejectEmptyUnions() {
	for _, u := range l.unions {
		if len(u.cases) > 0 || slices.ContainsFunc(l.prog.Conformances(), func(c typed.Conformance) bool { return l.links(c, u.typ) }) {
			continue
		}
		for _, d := range u.demands {
			if l.shared[u.typ] {
				d.in.errorf(whenRun, diag.NoTypeConformancesFoundForInterface, d.at, "no type is linked to '%s'", u.typ).
					Helpf("name each that the host may store with '-conformance Type:%s=ID'", u.typ)
			} else {
				d.in.errorf(whenRun, diag.DynamicDispatchOnPotentiallyUninitializedExistential, d.at, "nothing is ever stored in a value of type '%s'", u.typ)
			}
		}
	}
}

// rejectEndlessUnions explains an instantiation that has gone too deep, if that is because an existential's cases wrap one another.
func (l *lowerer) rejectEndlessUnions() {
	const manyCases = 64
	for _, u := range l.unions {
		last := len(u.cases) - 1
		isCase := func(t *types.Type) bool { _, exists := u.index[t]; return exists }
		if last < manyCases || u.cases[last].Kind != types.Named || !slices.ContainsFunc(u.cases[last].Args, isCase) {
			continue
		}
		wrapper := u.cases[last].Decl
		l.sink.Errorf(diag.GenericSpecializationBudgetExceeded, u.packedAt[last],
			"there is no end to the types that '%s' must hold, since each is wrapped in '%s' and stored again", u.typ, wrapper.Name).
			Helpf("make the wrapper a class that is not generic, with a field of type '%s'", u.typ)
		panic(bailout{})
	}
}

// rejectCyclicUnions reports the types that contain an existential which, directly or not, holds them.
func (l *lowerer) rejectCyclicUnions() {
	const open, closed = 1, 2
	state, isCyclic := map[*repr]uint8{}, false
	// visit returns the start of a cycle that r is on, or nil.
	var visit func(r *repr) *repr
	visit = func(r *repr) (start *repr) {
		switch {
		case !r.hasUnion || state[r] == closed:
			return nil
		case state[r] == open:
			return r
		}
		state[r] = open
		for i, t := range l.contents(r) {
			found := visit(l.repr(t))
			if u := r.union; found != nil && u != nil {
				l.sink.Errorf(diag.CircularConformance, l.declaredAt(t), "'%s' is stored as a '%s', and itself contains one", t, u.typ).
					Notef(u.packedAt[i], "it is stored here").
					Helpf("hold the inner one through a pointer or a 'List'")
				isCyclic = true
			}
			if found != nil && found != r {
				start = found
			}
		}
		state[r] = closed
		return start
	}
	for _, u := range l.unions {
		visit(l.repr(u.typ))
	}
	if isCyclic {
		panic(bailout{})
	}
}
