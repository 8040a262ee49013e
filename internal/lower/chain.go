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
	// lastState is the highest state of the loop so far.
	lastState int
}

// finished is the state in which the loop ends.
const finished = 0

func (g *ring) newStates(n int) (first int) {
	g.lastState += n
	return g.lastState - n + 1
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
	// each holds the steps for every element of a list.
	each []step
	// state is the first of those that the loop has for this step.
	state int
}

type stepKind uint8

const (
	destroyStep stepKind = iota // destroys a part that leads to no object of the ring
	deinitStep                  // runs the __deinit of a struct that does
	linkStep                    // releases a reference to one
	listStep                    // empties a List that leads to one
	boxStep                     // frees a Box, once other steps have destroyed its payload
)

// A hop is a Field, Element or Payload, or else leads to what a container holds.
type hop struct {
	op        ir.Op
	index     int
	container *repr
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
			m.start = g.newStates(1)
			planner := planner{lowerer: l, ring: g, inside: inside, budget: maxOpened}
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
	ring   *ring
	inside map[*repr]bool // the types that lead back to the ring
	budget int
	steps  []step
}

func (p *planner) fields(r *repr, path []hop) {
	for i, t := range slices.Backward(p.contents(r)) {
		if p.isOwned(t) {
			p.part(t, path, hop{op: ir.OpField, index: r.slots[i].index})
		}
	}
}

func (p *planner) part(t *types.Type, outer []hop, last hop) {
	r, path := p.laidOut(t), append(slices.Clip(outer), last)
	isOpen := slices.ContainsFunc(path, func(h hop) bool { return h.container == r }) // a struct may hold a list of its own type
	switch {
	case !p.inside[r] || isOpen || !isCounted(t) && !p.affords(r):
		p.add(destroyStep, path, r, nil)
	case r.class != nil:
		p.add(linkStep, path, r, nil)
	case isList(t):
		before := p.steps
		p.steps = nil
		p.part(t.Args[0], path, hop{container: r})
		each := p.steps
		p.steps = before
		p.add(listStep, path, r, each)
		p.add(destroyStep, path, r, nil)
	case isBox(t):
		p.part(t.Args[0], path, hop{container: r})
		p.add(boxStep, path, r, nil)
	case t.Kind == types.Array:
		for i := length(t) - 1; i >= 0; i-- {
			p.part(t.Elem(), path, hop{op: ir.OpElement, index: i})
		}
	case r.ir.Kind == ir.Union:
		for i, held := range p.contents(r) {
			if p.isOwned(held) {
				p.part(held, path, hop{op: ir.OpPayload, index: i})
			}
		}
	default:
		if r.hasDeinit() {
			p.add(deinitStep, path, r, nil)
		}
		p.fields(r, path)
	}
}

func (p *planner) add(kind stepKind, path []hop, part *repr, each []step) {
	const statesPerStep = 3
	p.steps = append(p.steps, step{kind, path, part, each, p.ring.newStates(statesPerStep)})
}

func (p *planner) affords(r *repr) bool {
	cost := max(r.ir.Len, 1)
	if cost > p.budget {
		return false
	}
	p.budget -= cost
	return true
}

// along runs emit on the part at the end of a path from address, if each payload on the way is there.
func (f *function) along(address *ir.Inst, path []hop, emit func(part *ir.Inst)) {
	if len(path) == 0 {
		emit(address)
		return
	}
	onward := func() { f.along(f.hop(address, path[0]), path[1:], emit) }
	if path[0].op == ir.OpPayload {
		f.b.When(f.compareCase(scalar.Eq, address, path[0].index), onward)
	} else {
		onward()
	}
}

// perform emits a step on an object. ifLast is for the object behind a link, if that was the last reference to it,
// and ifList for a list.
func (f *function) perform(s step, storage *ir.Inst, ifLast func(link, child *ir.Inst), ifList func(list *ir.Inst)) {
	f.along(f.b.Field(storage, ir.StorageFields), s.path, func(address *ir.Inst) {
		switch s.kind {
		case destroyStep:
			f.destroyAt(address, s.part.typ)
		case deinitStep:
			f.b.Call(f.use(f.callable(s.part.deinit)), address)
		case linkStep:
			f.release(address, func(child *ir.Inst) { ifLast(address, child) })
		case listStep:
			ifList(address)
		case boxStep:
			f.freeBox(address, s.part)
		}
	})
}

func (f *function) hop(address *ir.Inst, h hop) *ir.Inst {
	switch h.op {
	case ir.OpElement:
		return f.b.Element(address, f.b.Int(scalar.Int64, int64(h.index)))
	case ir.OpPayload:
		return f.b.Payload(address, h.index)
	case ir.OpField:
		return f.b.Field(address, h.index)
	}
	return f.heldAt(address, h.container)
}

func (m *member) pointer() *ir.Type { return m.ir.Fields[0].Type }

// releaseRing writes the functions that dispose of the objects of a ring.
func (l *lowerer) releaseRing(g *ring) {
	integer, first := byValue(l.mod.Types.Scalar(scalar.Int32)), g.members[0]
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
	f.descendBy(m.steps, g)
	f.free(m.repr, storage)
	b.Return(nil)
}

func (f *function) descendBy(steps []step, g *ring) {
	b, storage, depth := f.b, f.params[0], f.params[1]
	for _, s := range steps {
		f.perform(s, storage, func(_, child *ir.Inst) {
			b.Call(f.use(g.byType[s.part.typ].descend), child, b.Binary(scalar.Add, depth, b.Int(scalar.Int32, 1)))
		}, func(list *ir.Inst) {
			loop := b.Loop(nil)
			b.In(loop.Regions()[0], func() {
				f.shortenList(list, s.part, func() {
					f.descendBy(s.each, g)
					b.Continue(loop)
				})
				b.Exit(loop)
			})
		})
	}
}
