package kernel

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A lifter turns the function of a thread inside out. The group runs the control flow that holds barriers,
// and each stretch of code between becomes a Spread over the threads:
//
//	loop { A; barrier; if %more { B } else { exit } }      loop { spread A; if %more { spread B } else { exit } }
//
// Where threads may disagree, as when some return early, the group runs every path that some thread takes. A thread
// that jumps then writes the number of its label in the frame, and misses the stretches until the group gets there.
type lifter struct {
	*plan
	shape
	m *ir.Module
	b *ir.Builder // in the group's function

	frame *frame
	base  *ir.Inst // the group's pointer to the frame
	// stateField has the label that each thread waits at, or zero. It is negative until a thread may wait.
	stateField int
	homes      []home // by ID

	exits, rounds map[*ir.Inst]*label // a Return has the exit of nil
	labels        int
	// next is the innermost label at which threads may be waiting.
	next  *label
	loops int

	stretches []*stretch
	open      *stretch // the last of them, until it is launched
}

// A label is where jumps to a lifted construct go.
type label struct {
	// target is the group's construct. If threads may wait here, it is a Block that ends at the label.
	target *ir.Inst
	// number is not zero if threads may wait here.
	number int
	outer  *label
	loops  int
	// firstWaiter is the first stretch that makes threads wait here.
	firstWaiter *stretch
}

func lift(m *ir.Module, p *plan, s shape, fr *frame) *ir.Func {
	l := &lifter{
		plan: p, shape: s, m: m, b: ir.NewBuilder(m, nil), frame: fr, stateField: -1,
		homes: make([]home, p.f.InstCount), exits: map[*ir.Inst]*label{}, rounds: map[*ir.Inst]*label{},
	}
	f := m.NewFunc("group of "+p.f.Name, &ir.Signature{Result: m.Types.Void()}, p.f.Span)
	f.Stage = p.f.Stage
	l.b.Begin(f)
	for i, param := range p.f.Body.Params {
		if i == GroupID || i >= idCount {
			l.base = addParam(l.b, param.Type).With(param.Flags)
			l.base.SetText(param.Text())
			l.homes[param.ID].shared = l.base
		}
	}
	end := l.newLabel(p.Splits(nil))
	l.exits[nil], end.target = end, l.b.Block()
	l.inside(end, func() { l.region(p.f.Body) })
	l.b.Return(nil)

	for _, s := range l.stretches {
		s.finish()
	}
	if l.stateField >= 0 {
		before(l.b, f.Body, 0, func() { l.b.Store(l.states(l.b, l.base), l.b.Zero(fr.typ.Fields[l.stateField].Type)) })
	}
	m.Types.ForgetLayouts()
	return f
}

func (l *lifter) newLabel(isAwaited bool) *label {
	to := &label{loops: l.loops}
	if isAwaited {
		l.labels++
		to.number = l.labels
	}
	return to
}

func (l *lifter) labelOf(jump *ir.Inst) *label {
	if jump.Op == ir.OpContinue {
		return l.rounds[jump.Target]
	}
	return l.exits[jump.Target]
}

func (l *lifter) states(b *ir.Builder, base *ir.Inst) *ir.Inst {
	if l.stateField < 0 {
		l.stateField = l.frame.add("state", l.frame.transpose(b.Types.Scalar(scalar.Uint32)))
	}
	return b.Field(base, l.stateField)
}

func (l *lifter) region(r *ir.Region) {
	for _, in := range r.Insts {
		l.b.Span, l.b.Inlined = in.Span, in.Inlined
		switch {
		case isJump(in):
			l.jump(in, r)
		case in.Op.IsTerminator():
			l.launch()
			ir.NewCloner(l.b).Inst(in)
		case in.Op == ir.OpBarrier:
			l.launch()
		case !l.lifted[in]:
			l.place(in, r)
		case l.Splits(in):
			l.divergent(in, r)
		default:
			l.uniform(in, r)
		}
	}
}

// uniform emits a construct that all active threads go through together.
func (l *lifter) uniform(in *ir.Inst, r *ir.Region) {
	b := l.b
	var args []*ir.Inst
	if in.Op == ir.OpLoop {
		args = l.give(in, r)
	} else if l.launch(); len(in.Args) > 0 {
		args = append(args, l.shared(in.Args[0]))
	}
	out := b.Emit(in.Op, in.Type, args...)
	out.Imm = in.Imm
	l.exits[in], l.rounds[in] = &label{target: out}, &label{target: out, loops: l.loops + 1}
	l.receive(in.Results(), func(x *ir.Inst) *ir.Inst { return b.AddResult(out, x.Type) })
	outer := l.loops
	if in.Op == ir.OpLoop {
		l.loops++
	}
	for _, from := range in.Regions() {
		to := out.AddRegion(from.Cases...)
		l.receive(from.Params, func(x *ir.Inst) *ir.Inst { return b.AddParam(to, x.Type) })
		b.In(to, func() { l.region(from) })
	}
	l.loops = outer
}

// receive gives the group its own value for each of the receivers that is uniform.
func (l *lifter) receive(receivers []*ir.Inst, value func(*ir.Inst) *ir.Inst) {
	for _, x := range receivers {
		if !l.Varies(x) {
			l.homes[x.ID].shared = value(x)
		}
	}
}

// divergent emits a construct in which threads may part. Its uniform receivers pass through the frame too.
func (l *lifter) divergent(in *ir.Inst, r *ir.Region) {
	b := l.b
	fromFrame := func(x *ir.Inst) *ir.Inst { return b.Load(l.cell(b, l.base, x)) }
	if in.Op == ir.OpLoop {
		l.giveThroughFrame(in, r)
	}
	l.launch()
	l.exits[in] = l.newLabel(true)
	l.upTo(l.exits[in], func() {
		switch in.Op {
		case ir.OpBlock:
			l.region(in.Regions()[0])
		case ir.OpLoop:
			loop := b.Loop(nil)
			l.loops++
			l.rounds[in] = l.newLabel(true)
			b.In(loop.Regions()[0], func() {
				l.receive(in.Regions()[0].Params, fromFrame)
				l.upTo(l.rounds[in], func() { l.region(in.Regions()[0]) })
				b.Continue(loop)
			})
			l.loops--
		default:
			l.arms(in)
		}
	})
	l.receive(in.Results(), fromFrame)
}

// arms runs those of an If or Switch in turn, each for the threads that choose it.
func (l *lifter) arms(in *ir.Inst) {
	starts := make([]*label, len(in.Regions()))
	for i := 1; i < len(starts); i++ {
		starts[i] = l.newLabel(true)
	}
	var through func(i int)
	through = func(i int) {
		if i > 0 {
			l.upTo(starts[i], func() { through(i - 1) })
		} else {
			l.stretch().choose(in, starts)
			l.launch()
		}
		l.region(in.Regions()[i])
	}
	through(len(starts) - 1)
}

// inside emits the code that ends at a label.
func (l *lifter) inside(to *label, body func()) {
	to.outer, l.next = l.next, to
	l.b.In(to.target.Regions()[0], func() {
		if body(); !l.b.Terminated() {
			l.b.Unreachable()
		}
	})
	l.next = to.outer
}

// upTo is inside for a label at which threads may wait, and then wakes them.
func (l *lifter) upTo(to *label, body func()) {
	to.target = l.b.Block()
	l.inside(to, body)
	if to.firstWaiter != nil {
		w := l.newWorker(l.m, l.f, "waking of ")
		state := w.b.Element(l.states(w.b, w.take(l.base)), w.index)
		at := w.b.Load(state)
		w.b.Store(state, w.b.Select(w.b.Binary(scalar.Eq, at, number(w.b, to.number)), number(w.b, 0), at))
		w.b.Return(nil)
		l.spread(l.b, w, nil)
	}
	l.skipIfIdle()
}

// skipIfIdle goes on to the next label if every thread is waiting. So the group runs only what some thread would.
func (l *lifter) skipIfIdle() {
	b := l.b
	found := b.Block()
	b.In(found.Regions()[0], func() {
		b.Count(number(b, 0), number(b, l.frame.threads), func(i *ir.Inst) {
			b.When(b.Binary(scalar.Eq, b.Load(b.Element(l.states(b, l.base), i)), number(b, 0)), func() { b.Exit(found) })
		})
		b.Exit(l.next.target)
	})
}

// jump emits one that ends the lifted region r, and so is taken by all active threads.
func (l *lifter) jump(in *ir.Inst, r *ir.Region) {
	b, to := l.b, l.labelOf(in)
	switch {
	case to.number != 0:
		l.giveThroughFrame(in, r)
		if to != l.next {
			s := l.stretch()
			s.wait(to)
			s.mayIdle = false // they all do
			l.launch()
		}
		b.Exit(l.next.target)
	case in.Op == ir.OpContinue:
		b.Continue(to.target, l.give(in, r)...)
	default:
		b.Exit(to.target, l.give(in, r)...)
	}
}

// give stores the varying operands of a Loop or a jump in r for its receivers, and returns the group's values of the rest.
func (l *lifter) give(in *ir.Inst, r *ir.Region) (uniform []*ir.Inst) {
	receivers := in.Receivers()
	var to, values []*ir.Inst
	for i, x := range in.Args {
		// One that is passed on as it is still counts as read, since a stretch may not overwrite it before here.
		l.homes[x.ID].lastReader = len(l.stretches) + 1
		if l.Varies(receivers[i]) && receivers[i] != x {
			to, values = append(to, receivers[i]), append(values, x)
		}
	}
	// A stretch that computes an operand can store it too, unless a later one reads what that replaces.
	isInInnerLoop := in.Op == ir.OpContinue && l.rounds[in.Target].loops != l.loops
	storers := make([]*stretch, len(values))
	for i, x := range values {
		s := l.homes[x.ID].stretch
		if s == nil || s == l.open || s.region != r || isInInnerLoop || l.homes[to[i].ID].lastReader > s.number {
			s = l.stretch()
		}
		storers[i], values[i] = s, s.value(x)
	}
	for i, s := range storers {
		s.store(to[i], values[i])
	}
	l.launch()
	for i, x := range in.Args {
		if !l.Varies(receivers[i]) {
			uniform = append(uniform, l.shared(x))
		}
	}
	return uniform
}

func (l *lifter) giveThroughFrame(in *ir.Inst, r *ir.Region) {
	uniform := l.give(in, r)
	for _, x := range in.Receivers() {
		if !l.Varies(x) {
			l.b.Store(l.cell(l.b, l.base, x), uniform[0])
			uniform = uniform[1:]
		}
	}
}
