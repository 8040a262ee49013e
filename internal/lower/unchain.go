package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// These are the states of a step. A link is resumed when the object behind it is gone, and a list for each element.
func (s step) resumed() int   { return s.state }
func (s step) inElement() int { return s.state + 1 }
func (s step) done() int      { return s.state + 2 }

// An unchainer writes the loop, whose variables are an object, its state, and the same for the object before it.
// Objects of all the classes travel as pointers to those of the first.
type unchainer struct {
	*function
	*ring
	loop, states                *ir.Inst
	object, parent, parentState *ir.Inst
	// isSilent says that no code of the user's runs, so none can tell when an object is freed. A container counts as the user's.
	isSilent bool
}

func (f *function) unchain(g *ring) {
	b := f.b
	u := unchainer{function: f, ring: g, isSilent: !slices.ContainsFunc(g.members, (*member).runsHooks)}
	u.loop = b.Loop([]*ir.Inst{f.params[0], f.params[1], b.Zero(f.params[0].Type), u.state(finished)})
	b.In(u.loop.Regions()[0], func() {
		variables := b.Region.Params
		u.object, u.parent, u.parentState = variables[0], variables[2], variables[3]
		u.states = b.Switch(variables[1])
		for _, m := range g.members {
			u.addStates(m)
		}
		b.In(u.states.AddRegion(), func() { b.Return(nil) })
		b.Unreachable()
	})
	b.Unreachable()
}

func (m *member) runsHooks() bool {
	return m.hasDeinit() || slices.ContainsFunc(m.steps, func(s step) bool { return s.kind != linkStep && (s.part.hasHooks || s.part.hasUnion) })
}

func (u *unchainer) state(n int) *ir.Inst { return u.b.Int(scalar.Int32, int64(n)) }

func (u *unchainer) next(object, state, parent, parentState *ir.Inst) {
	carrier := u.object.Type
	u.b.Continue(u.loop, u.retyped(object, carrier), state, u.retyped(parent, carrier), parentState)
}

// enter goes on writing in a new state, and gives the object there.
func (u *unchainer) enter(m *member, state int) *ir.Inst {
	u.b.Region = u.states.AddRegion(uint64(state))
	return u.retyped(u.object, m.pointer())
}

// goTo leaves the current state for another of the same object.
func (u *unchainer) goTo(state int) { u.next(u.object, u.state(state), u.parent, u.parentState) }

func (u *unchainer) addStates(m *member) {
	outer := u.b.Region
	storage := u.enter(m, m.start)
	u.runDeinit(m.repr, storage)
	u.free(m.repr, u.addSteps(m, m.steps, storage))
	u.next(u.parent, u.parentState, u.parent, u.parentState)
	u.b.Region = outer
}

// addSteps writes steps from the current state on, and gives the object in the state that it ends in.
func (u *unchainer) addSteps(m *member, steps []step, storage *ir.Inst) *ir.Inst {
	for i, s := range steps {
		isTail := u.isSilent && i == len(steps)-1
		if s.kind == listStep {
			u.goTo(s.resumed())
			storage = u.enter(m, s.resumed())
		}
		u.perform(s, storage, func(link, child *ir.Inst) {
			start := u.state(u.byType[s.part.typ].start)
			if isTail {
				u.free(m.repr, storage)
				u.next(child, start, u.parent, u.parentState)
				return
			}
			u.b.Store(u.b.Field(link, 0), u.retyped(u.parent, child.Type))
			u.counting("__setNote", storage, u.parentState)
			u.next(child, start, u.object, u.state(s.resumed()))
		}, func(list *ir.Inst) {
			u.shortenList(list, s.part, func() { u.goTo(s.inElement()) })
		})
		switch {
		case s.kind == listStep:
			u.goTo(s.done())
			u.addSteps(m, s.each, u.enter(m, s.inElement()))
			u.goTo(s.resumed())
		case s.kind == linkStep && !isTail:
			u.goTo(s.done())
			u.addReturn(m, s)
		default:
			continue
		}
		storage = u.enter(m, s.done())
	}
	return storage
}

// addReturn writes the state that reads the way back out of a link.
func (u *unchainer) addReturn(m *member, s step) {
	storage := u.enter(m, s.resumed())
	link := u.b.Field(storage, ir.StorageFields)
	for _, h := range s.path {
		link = u.hop(link, h)
	}
	u.next(u.object, u.state(s.done()), u.b.StorageOf(link), u.counting("__noteOf", storage))
}
