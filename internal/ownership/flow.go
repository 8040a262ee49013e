package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A domain says what the cells of a state stand for, by how instructions set them.
type domain interface {
	// after gives the state that follows in, or that its handler starts with if it threw.
	after(in *ir.Inst, s state, threw bool) state
	// define starts the life of v, and reports whether the flow is to end it in its turn among the cleanups.
	define(v *ir.Inst, s state) (next state, isScoped bool)
	// outlasting lists the variables of r that the flow is to end after all of its cleanups.
	outlasting(r *ir.Region) []*ir.Inst
	end(v *ir.Inst, s state) state
}

// An observer is shown the states that the flow finds. Each is merged over all paths to its point.
type observer interface {
	// before sees each reachable instruction.
	before(in *ir.Inst, s state)
	// ended sees a variable or value that the domain ends, once its region's later cleanups have run.
	ended(v *ir.Inst, s state)
	// left sees the function's end by Return or by Throw, after all cleanups.
	left(by ir.Op, s state)
}

// A flow walks a function forwards. Every instruction sets cells to constants, so the effect of any
// stretch of code is itself a state. The flow walks a loop or defer body once from the blank state to learn
// its effect, and once for the observer: there is no iteration, and no walk for each exit.
type flow struct {
	domain
	observer observer // nil while an effect is being learned
	blank    state
	// pending holds what an exit from the current point has to pass, innermost last.
	pending []cleanup
	labels  []*label // by ID
	// spare holds the labels of finished instructions, apart from those that have an effect to remember.
	spare           []*label
	returns, throws junction
}

// A label is the flow's record of an instruction that has regions.
type label struct {
	exit, again junction
	// effect is that of a defer body, or of a loop body from its start to a Continue.
	effect   junction
	isLearnt bool
}

// A junction is a point where paths meet.
type junction struct {
	state   state
	reached bool
	depth   int // how many pending cleanups stay so
	index   int // scratch for mergeRoutes
}

// A route is the paths on their way to one junction. Routes to different junctions pass the
// same cleanups but keep their own states.
type route struct {
	to    *junction
	state state
	// beyond holds further junctions, nearest first, that paths with this very state go to.
	// Exits from a deep nest to each loop around it thus pass a cleanup as one.
	beyond []*junction
}

// A cleanup is a Defer, or the end of a variable or value, with the routes that have reached it so far.
type cleanup struct {
	inst   *ir.Inst
	routes []route
}

// walk shows o the states of a domain in the body of f, which starts with entry.
func walk(f *ir.Func, d domain, entry state, o observer) {
	w := flow{domain: d, observer: o, blank: state{stride: entry.stride, lineage: entry.lineage}, labels: make([]*label, f.InstCount)}
	w.region(f.Body, entry)
	if w.returns.reached {
		o.left(ir.OpReturn, w.returns.state)
	}
	if w.throws.reached {
		o.left(ir.OpThrow, w.throws.state)
	}
}

func (w *flow) region(r *ir.Region, s state) {
	base := len(w.pending)
	for _, v := range w.outlasting(r) {
		w.pending = append(w.pending, cleanup{inst: v})
	}
	for _, param := range r.Params {
		s = w.begin(param, s)
	}
	for _, in := range r.Insts {
		var goesOn bool
		if s, goesOn = w.step(in, s); !goesOn {
			break
		}
	}
	for len(w.pending) > base {
		w.unwind()
	}
}

// step gives the state after in, and whether control gets there.
func (w *flow) step(in *ir.Inst, before state) (state, bool) {
	if w.observer != nil {
		w.observer.before(in, before)
	}
	s := w.after(in, before, false)
	switch in.Op {
	case ir.OpDefer:
		w.pending = append(w.pending, cleanup{inst: in})
	case ir.OpBlock, ir.OpIf, ir.OpSwitch, ir.OpLoop:
		return w.control(in, s)
	case ir.OpCall, ir.OpCallValue:
		for _, handler := range in.Regions() {
			w.region(handler, w.after(in, before, true))
		}
	case ir.OpExit:
		w.leave(&w.labels[in.Target.ID].exit, s)
	case ir.OpContinue:
		w.leave(&w.labels[in.Target.ID].again, s)
	case ir.OpReturn:
		w.leave(&w.returns, s)
	case ir.OpThrow:
		w.leave(&w.throws, s)
	}
	return w.begin(in, s), !in.Op.IsTerminator()
}

func (w *flow) begin(v *ir.Inst, s state) state {
	s, isScoped := w.define(v, s)
	if isScoped {
		w.pending = append(w.pending, cleanup{inst: v})
	}
	return s
}

// enter readies the label of in for a walk through its regions.
func (w *flow) enter(in *ir.Inst) *label {
	l := w.labels[in.ID]
	if last := len(w.spare) - 1; l == nil && last >= 0 {
		l, w.spare = w.spare[last], w.spare[:last]
	} else if l == nil {
		l = new(label)
	}
	w.labels[in.ID] = l
	l.exit = junction{depth: len(w.pending)}
	l.again = l.exit
	return l
}

func (w *flow) control(in *ir.Inst, s state) (state, bool) {
	l := w.enter(in)
	switch {
	case in.Op == ir.OpLoop:
		w.loop(in, l, s)
	case in.Op != ir.OpBlock && in.Args[0].Op == ir.OpConst:
		w.region(in.Chosen(in.Args[0].Imm), s)
	case in.Op == ir.OpIf:
		w.region(in.Regions()[0], s)
		if first := in.Regions()[0].Insts[0]; isGuarded(first) {
			s = w.after(first, s, false) // a clear flag says that the place is empty already
		}
		w.region(in.Regions()[1], s)
	default:
		for _, r := range in.Regions() {
			w.region(r, s)
		}
	}
	if in.Op != ir.OpLoop {
		w.labels[in.ID], w.spare = nil, append(w.spare, l)
	}
	if !l.exit.reached {
		return s, false
	}
	s = l.exit.state
	for _, result := range in.Results() {
		s = w.begin(result, s)
	}
	return s, true
}

func isGuarded(in *ir.Inst) bool { return in.Op == ir.OpDestroy && in.Flags&ir.Flagged != 0 }

func (w *flow) loop(in *ir.Inst, l *label, s state) {
	var leaving []route
	if !l.isLearnt {
		// The routes out of the body stop at this mark: their states are relative to the body's start.
		w.pending = append(w.pending, cleanup{inst: in})
		l.again.depth = len(w.pending)
		w.learn(in, l, &l.again)
		leaving = w.pop().routes
	}
	if l.effect.reached {
		s = s.join(s.then(l.effect.state))
	}
	if w.observer != nil {
		w.enter(in)
		w.region(in.Regions()[0], s)
		return
	}
	w.forward(leaving, s.then)
}

// learn finds the effect of in's body on the way to end.
func (w *flow) learn(in *ir.Inst, l *label, end *junction) {
	o := w.observer
	w.observer = nil
	w.region(in.Regions()[0], w.blank)
	w.observer = o
	l.effect, l.isLearnt = *end, true
}

// leave sends a state towards a junction, by way of the cleanups in between.
func (w *flow) leave(to *junction, s state) { w.send(route{to: to, state: s}) }

func (w *flow) send(r route) {
	n := len(w.pending)
	for n <= r.to.depth {
		if r.to.reached {
			r.to.state = r.to.state.join(r.state)
		} else {
			r.to.state, r.to.reached = r.state, true
		}
		if len(r.beyond) == 0 {
			return
		}
		r.to, r.beyond = r.beyond[0], r.beyond[1:]
	}
	w.pending[n-1].routes = append(w.pending[n-1].routes, r)
}

func (w *flow) pop() cleanup {
	c := w.pending[len(w.pending)-1]
	w.pending = w.pending[:len(w.pending)-1]
	c.routes = bundleRoutes(mergeRoutes(c.routes))
	return c
}

// mergeRoutes leaves one route to each junction, besides the bundles.
func mergeRoutes(routes []route) []route {
	merged := routes[:0]
	for _, r := range routes {
		switch i := r.to.index; {
		case len(r.beyond) > 0:
			merged = append(merged, r)
		case i < len(merged) && merged[i].to == r.to && len(merged[i].beyond) == 0:
			merged[i].state = merged[i].state.join(r.state)
		default:
			r.to.index = len(merged)
			merged = append(merged, r)
		}
	}
	return merged
}

// minBundle is the fewest routes that are worth giving up merging for.
const minBundle = 32

// bundleRoutes makes one route of each long run of them that has one state.
func bundleRoutes(routes []route) []route {
	bundled := routes[:0]
	for len(routes) > 0 {
		n := 0
		for n < len(routes) && routes[n].state == routes[0].state && len(routes[n].beyond) == 0 {
			n++
		}
		if n < minBundle {
			n = max(n, 1)
			bundled = append(bundled, routes[:n]...)
		} else {
			to := make([]*junction, n)
			for i := range to {
				to[i] = routes[i].to
			}
			slices.SortFunc(to, func(a, b *junction) int { return b.depth - a.depth })
			bundled = append(bundled, route{to[0], routes[0].state, to[1:]})
		}
		routes = routes[n:]
	}
	return bundled
}

// unwind takes the routes that have reached the innermost cleanup through it.
func (w *flow) unwind() {
	c := w.pop()
	if len(c.routes) == 0 {
		return
	}
	if c.inst.Op == ir.OpDefer {
		w.runDefer(c)
		return
	}
	if w.observer != nil {
		w.observer.ended(c.inst, c.merged())
	}
	w.forward(c.routes, func(s state) state { return w.end(c.inst, s) })
}

// runDefer shows the observer a body once, with what holds on any route, and applies its effect to each.
func (w *flow) runDefer(c cleanup) {
	l := w.enter(c.inst)
	if !l.isLearnt {
		w.learn(c.inst, l, &l.exit)
	}
	if w.observer != nil {
		w.enter(c.inst)
		w.region(c.inst.Regions()[0], c.merged())
	}
	if l.effect.reached {
		w.forward(c.routes, func(s state) state { return s.then(l.effect.state) })
	}
}

func (c cleanup) merged() state {
	s := c.routes[0].state
	for i, r := range c.routes[1:] {
		if r.state != c.routes[i].state {
			s = s.join(r.state)
		}
	}
	return s
}

// forward sends routes on with their states changed. Neighbours that share a state go on sharing it.
func (w *flow) forward(routes []route, change func(state) state) {
	var changed state
	for i, r := range routes {
		if i == 0 || r.state != routes[i-1].state {
			changed = change(r.state)
		}
		w.send(route{r.to, changed, r.beyond})
	}
}
