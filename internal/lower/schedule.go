package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/callgraph"
	"github.com/slango-lang/slango/internal/types"
)

// A schedule finds the code that a program or a shader's thread reaches, and the order in which it builds its globals.
type schedule struct {
	globals []*global
	// localStatics build themselves when they are first reached.
	localStatics []*global
	reached      map[*instance]bool
	added        map[*global]bool
	// inTurn marks the plain variables, which are built in the order written whatever refers to them.
	inTurn map[*global]bool
}

func newSchedule() *schedule {
	return &schedule{reached: map[*instance]bool{}, added: map[*global]bool{}, inTurn: map[*global]bool{}}
}

// run marks an instance and all that it needs. A global follows those that its initializer uses.
func (s *schedule) run(in *instance) {
	if !s.reached[in] {
		s.reached[in] = true
		surveyGlobals(in, s.run, s.note)
	}
}

func (s *schedule) note(use globalUse) {
	switch g := use.global; {
	case use.isLocalStatic && !s.added[g]:
		s.added[g], s.localStatics = true, append(s.localStatics, g)
	case !use.isLocalStatic && !s.inTurn[g]:
		s.add(g)
	}
}

func (s *schedule) all() []*global { return slices.Concat(s.globals, s.localStatics) }

func (s *schedule) add(g *global) {
	if !s.added[g] {
		s.added[g] = true
		s.globals = append(s.globals, g)
	}
}

// A scheduler serves code which builds only the globals that it reaches. Nothing may be lowered while it is in use.
type scheduler struct {
	*lowerer
	graph callgraph.Reach[*instance, globalUse]
	// positions are those of the user's globals, in the order written.
	positions map[*global]int
}

type globalUse struct {
	*global
	isLocalStatic bool
}

func (l *lowerer) newScheduler() *scheduler {
	return &scheduler{lowerer: l, graph: callgraph.Reach[*instance, globalUse]{Survey: surveyGlobals}}
}

func surveyGlobals(in *instance, calls func(*instance), has func(globalUse)) {
	in.runs = true
	for _, e := range in.calls {
		calls(e.to)
	}
	for _, g := range in.statics {
		has(globalUse{g, true})
	}
	if in.global != nil {
		has(globalUse{in.global, false})
	}
}

func (sc *scheduler) schedule(roots ...*instance) *schedule {
	uses, s := sc.graph.From(roots...), newSchedule()
	var declared []*global
	for _, use := range uses {
		if !use.isLocalStatic && sc.positionOf(use.global) > 0 {
			declared = append(declared, use.global)
		}
	}
	slices.SortFunc(declared, func(a, b *global) int { return sc.positions[a] - sc.positions[b] })
	sc.scheduleGlobals(s, declared)
	for _, use := range uses {
		s.note(use)
	}
	return s
}

// positionOf counts from one.
func (sc *scheduler) positionOf(g *global) int {
	if sc.positions == nil {
		sc.positions = map[*global]int{}
		for i, d := range sc.prog.Globals() {
			if !d.Is(types.LocalStatic) {
				sc.positions[sc.globals[types.Ref{Decl: d}]] = i + 1
			}
		}
	}
	return sc.positions[g]
}

// scheduleGlobals adds the variables and owned constants among some that the user declared, in the order written.
func (l *lowerer) scheduleGlobals(s *schedule, declared []*global) {
	var always []*global
	for _, g := range declared {
		if isOwned := l.isOwned(g.typ); isOwned || !g.isConstant() {
			s.inTurn[g] = !isOwned
			always = append(always, g)
		}
	}
	for _, g := range always {
		s.run(g.init)
		s.add(g)
	}
}

func (f *function) buildGlobals(globals []*global) {
	for _, g := range globals {
		if g.data == nil {
			f.b.Call(f.use(g.init))
		}
	}
}

func (f *function) destroyGlobals(globals, localStatics []*global) {
	b := f.b
	for _, g := range slices.Backward(localStatics) {
		if f.isOwned(g.typ) {
			b.When(b.Load(b.Global(g.ready)), func() { f.destroyAt(b.Global(g.ir), g.typ) })
		}
	}
	for _, g := range slices.Backward(globals) {
		if f.isOwned(g.typ) {
			f.destroyAt(b.Global(g.ir), g.typ)
		}
	}
}
