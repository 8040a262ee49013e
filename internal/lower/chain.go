package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// Releasing an object releases those that its fields lead to, and for a long chain plain recursion would
// overflow the stack. So the classes that can reach one another recurse only to a fixed depth. From there a loop
// takes the same steps in the same order, and keeps its way back in the dead objects themselves: the
// field that it left by holds the object before, and the header says where to resume in that one.

const (
	maxReleaseDepth = 128
	// maxOpened bounds the structs and array elements inside one object that are searched for links.
	maxOpened = 256
)

// A ring is a set of classes whose objects can each hold, at some remove, those of all the others.
type ring struct {
	members []*member
	byType  map[*types.Type]*member
}

// A member is a class of a ring, with the steps that destroy its fields.
type member struct {
	*repr
	steps []step
	// descend is `(storage, depth)`, the recursive way to dispose of an object.
	descend *instance
	// start is the state in which the loop begins an object.
	start int
}

// A step deals with the part of an object's fields at the end of a path.
type step struct {
	kind stepKind
	path []hop
	part *repr
}

type stepKind uint8

const (
	destroyStep stepKind = iota // destroys a part that leads to no object of the ring
	deinitStep                  // runs the __deinit of a struct that does
	linkStep                    // releases a reference to one
)

// A hop is a Field, Element or Payload.
type hop struct {
	op    ir.Op
	index int
}

// boundReleases writes the disposal of each class that is in a ring again. The unions must be closed.
func (l *lowerer) boundReleases() {
	for _, component := range l.cyclesOfTypes() {
		g, inside := &ring{byType: map[*types.Type]*member{}}, map[*repr]bool{}
		for _, r := range component {
			if inside[r] = true; r.class != nil {
				g.byType[r.typ] = &member{repr: r}
				g.members = append(g.members, g.byType[r.typ])
			}
		}
		for _, m := range g.members {
			planner := planner{lowerer: l, inside: inside, budget: maxOpened}
			planner.fields(m.repr, nil)
			m.steps = planner.steps
		}
		if len(g.members) > 0 {
			l.releaseRing(g)
		}
	}
	l.drain()
}

// A planner lists the steps for one class.
type planner struct {
	*lowerer
	inside map[*repr]bool // the types that lead back to the ring
	budget int
	steps  []step
}

func (p *planner) fields(r *repr, path []hop) {
	for i, t := range slices.Backward(p.contents(r)) {
		if p.isOwned(t) {
			p.part(t, path, hop{ir.OpField, r.slots[i].index})
		}
	}
}

func (p *planner) part(t *types.Type, outer []hop, last hop) {
	r, path := p.repr(t), append(slices.Clip(outer), last)
	switch {
	case !p.inside[r] || !isCounted(t) && !p.affords(r):
		p.steps = append(p.steps, step{destroyStep, path, r})
	case r.class != nil:
		p.steps = append(p.steps, step{linkStep, path, r})
	case t.Kind == types.Array:
		for i := length(t) - 1; i >= 0; i-- {
			p.part(t.Elem(), path, hop{ir.OpElement, i})
		}
	case r.ir.Kind == ir.Union:
		for i, held := range p.contents(r) {
			if p.isOwned(held) {
				p.part(held, path, hop{ir.OpPayload, i})
			}
		}
	default:
		if r.hasDeinit() {
			p.steps = append(p.steps, step{deinitStep, path, r})
		}
		p.fields(r, path)
	}
}

func (p *planner) affords(r *repr) bool {
	cost := max(r.ir.Len, 1)
	if cost > p.budget {
		return false
	}
	p.budget -= cost
	return true
}

// perform emits a step on an object. ifLast is for the object behind a link, if that was the last reference to it.
func (f *function) perform(s step, storage *ir.Inst, ifLast func(link, child *ir.Inst)) {
	b := f.b
	var follow func(address *ir.Inst, path []hop)
	follow = func(address *ir.Inst, path []hop) {
		switch {
		case len(path) > 0 && path[0].op == ir.OpPayload:
			isHeld := b.Binary(scalar.Eq, b.Tag(address), b.Int(scalar.Uint32, int64(path[0].index+1)))
			b.When(isHeld, func() { follow(f.hop(address, path[0]), path[1:]) })
		case len(path) > 0:
			follow(f.hop(address, path[0]), path[1:])
		case s.kind == destroyStep:
			f.destroyAt(address, s.part.typ)
		case s.kind == deinitStep:
			b.Call(f.use(f.callable(s.part.deinit)), address)
		default:
			f.release(address, func(child *ir.Inst) { ifLast(address, child) })
		}
	}
	follow(b.Field(storage, ir.StorageFields), s.path)
}

func (f *function) hop(address *ir.Inst, h hop) *ir.Inst {
	switch h.op {
	case ir.OpElement:
		return f.b.Element(address, f.b.Int(scalar.Int64, int64(h.index)))
	case ir.OpPayload:
		return f.b.Payload(address, h.index)
	}
	return f.b.Field(address, h.index)
}

func (m *member) pointer() *ir.Type { return m.ir.Fields[0].Type }

// releaseRing writes the functions that dispose of the objects of a ring.
func (l *lowerer) releaseRing(g *ring) {
	integer, first := byValue(l.mod.Types.Scalar(scalar.Int32)), g.members[0]
	next := finished + 1
	for _, m := range g.members {
		m.start = next
		next += 1 + 2*len(m.steps)
	}
	loop := l.objectGlue(unchainGlue, "unchain", first.repr, func(f *function) { f.unchain(g) }, byValue(first.pointer()), integer)
	for _, m := range g.members {
		m.descend = l.objectGlue(descendGlue, "descend", m.repr, func(f *function) { f.descend(g, m, loop) }, byValue(m.pointer()), integer)
		l.rebuild(m.class.dispose, func(f *function) {
			f.b.Call(f.use(m.descend), f.params[0], f.b.Int(scalar.Int32, 0))
			f.b.Return(nil)
		})
	}
}

func (f *function) descend(g *ring, m *member, loop *instance) {
	b, storage, depth := f.b, f.params[0], f.params[1]
	b.When(b.Binary(scalar.Eq, depth, b.Int(scalar.Int32, maxReleaseDepth)), func() {
		b.Call(f.use(loop), f.retyped(storage, g.members[0].pointer()), b.Int(scalar.Int32, int64(m.start)))
		b.Return(nil)
	})
	f.runDeinit(m.repr, storage)
	for _, s := range m.steps {
		f.perform(s, storage, func(_, child *ir.Inst) {
			b.Call(f.use(g.byType[s.part.typ].descend), child, b.Binary(scalar.Add, depth, b.Int(scalar.Int32, 1)))
		})
	}
	f.free(m.repr, storage)
	b.Return(nil)
}

// The states of the loop are finished, and for each class its start and two for each link.
const finished = 0

// returnedFrom is the state in which the object behind step i is gone, and after the one that goes on from there.
func (m *member) returnedFrom(i int) int { return m.start + 1 + 2*i }
func (m *member) after(i int) int        { return m.returnedFrom(i) + 1 }

// An unchainer writes the loop, whose variables are an object, its state, and the same for the object before it.
// Objects of all the classes travel as pointers to those of the first.
type unchainer struct {
	*function
	*ring
	loop, states                *ir.Inst
	object, parent, parentState *ir.Inst
	// isSilent says that no code of the user's runs, so none can tell when an object is freed.
	isSilent bool
}

func (f *function) unchain(g *ring) {
	b := f.b
	u := unchainer{function: f, ring: g, isSilent: !slices.ContainsFunc(g.members, (*member).runsHooks)}
	u.loop = b.Loop([]*ir.Inst{f.params[0], f.params[1], b.Zero(f.params[0].Type), u.state(finished)})
	b.In(u.loop.Regions[0], func() {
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

func (u *unchainer) addStates(m *member) {
	b, outer := u.b, u.b.Region
	storage := u.enter(m, m.start)
	u.runDeinit(m.repr, storage)
	for i, s := range m.steps {
		isTail := u.isSilent && i == len(m.steps)-1
		u.perform(s, storage, func(link, child *ir.Inst) {
			start := u.state(u.byType[s.part.typ].start)
			if isTail {
				u.free(m.repr, storage)
				u.next(child, start, u.parent, u.parentState)
				return
			}
			b.Store(b.Field(link, 0), u.retyped(u.parent, child.Type))
			u.counting("__setNote", storage, u.parentState)
			u.next(child, start, u.object, u.state(m.returnedFrom(i)))
		})
		if s.kind == linkStep && !isTail {
			u.next(u.object, u.state(m.after(i)), u.parent, u.parentState)
			u.addReturn(m, i)
			storage = u.enter(m, m.after(i))
		}
	}
	u.free(m.repr, storage)
	u.next(u.parent, u.parentState, u.parent, u.parentState)
	b.Region = outer
}

// addReturn writes the state that reads the way back out of the link of step i.
func (u *unchainer) addReturn(m *member, i int) {
	storage := u.enter(m, m.returnedFrom(i))
	link := u.b.Field(storage, ir.StorageFields)
	for _, h := range m.steps[i].path {
		link = u.hop(link, h)
	}
	u.next(u.object, u.state(m.after(i)), u.b.StorageOf(link), u.counting("__noteOf", storage))
}
