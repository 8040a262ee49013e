package lower

import (
	"slices"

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
	if s.reached[in] {
		return
	}
	s.reached[in], in.runs = true, true
	for _, e := range in.calls {
		s.run(e.to)
	}
	for _, g := range in.statics {
		if !s.added[g] {
			s.added[g], s.localStatics = true, append(s.localStatics, g)
		}
	}
	if in.global != nil && !s.inTurn[in.global] {
		s.add(in.global)
	}
}

func (s *schedule) all() []*global { return slices.Concat(s.globals, s.localStatics) }

func (s *schedule) add(g *global) {
	if !s.added[g] {
		s.added[g] = true
		s.globals = append(s.globals, g)
	}
}

// schedule returns that of code which builds only the globals that it reaches.
func (l *lowerer) schedule(roots ...*instance) *schedule {
	reach, s := newSchedule(), newSchedule()
	for _, in := range roots {
		reach.run(in)
	}
	if len(reach.globals) == 0 {
		return reach
	}
	var declared []*global
	for _, d := range l.prog.Globals() {
		if g := l.globals[types.Ref{Decl: d}]; reach.added[g] && !d.Is(types.LocalStatic) {
			declared = append(declared, g)
		}
	}
	l.scheduleGlobals(s, declared)
	for _, in := range roots {
		s.run(in)
	}
	return s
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
