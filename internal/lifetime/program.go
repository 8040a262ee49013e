package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A program holds the summaries of a module's functions. They stay true while a pass rewrites the module.
type program struct {
	summaries map[*ir.Func]*summary
	// components are the cycles of the call graph, and the functions on none, callees first.
	components [][]*summary
	carriers   map[*ir.Type]bool
	// copyFacts gives each class the fact that says that a reference to one of its objects is copied.
	copyFacts map[*ir.Type]facts
	// makers and sharedCaptures are what noteClosure records.
	makers         map[maker]bool
	sharedCaptures map[capture]bool
}

// A summary is what is known of a function that has a body.
type summary struct {
	f         *ir.Func
	callees   []*summary
	recursive bool
	// calledBlind says that there are callers which cannot be seen.
	calledBlind bool
	effects     effects
	families    families
	slots       []slot
	// printed holds the raw pointers that are followed after all.
	printed map[*ir.Inst]bool

	// index, lowest and onStack are the state of Tarjan's algorithm.
	index, lowest int
	onStack       bool
}

// summarize works out the effects of all functions of m.
func summarize(m *ir.Module) *program {
	p := &program{summaries: make(map[*ir.Func]*summary, len(m.Funcs)), makers: map[maker]bool{}, sharedCaptures: map[capture]bool{}}
	var all []*summary
	for _, f := range m.Funcs {
		if f.Body != nil {
			p.summaries[f] = &summary{f: f, calledBlind: f.Symbol != ""}
			all = append(all, p.summaries[f])
		}
	}
	for _, s := range all {
		p.scan(s)
	}
	p.components = findComponents(all)
	p.numberClasses(m)
	p.findEffects()
	return p
}

// analyze also follows storage through all functions of m.
func analyze(m *ir.Module) *program {
	p := summarize(m)
	p.findEscapes()
	return p
}

func (p *program) scan(s *summary) {
	for in := range s.f.Body.All() {
		switch callee := p.summaries[calleeOf(in)]; {
		case callee != nil:
			s.callees = append(s.callees, callee)
		case in.Op == ir.OpFunc && in.Func.Body != nil:
			p.summaries[in.Func].calledBlind = true
		case in.Op == ir.OpMake && in.Type.Closure:
			p.noteClosure(s.f, in)
		}
	}
}

// calleeOf returns the function that a Call, Copy or Destroy runs, or nil.
func calleeOf(in *ir.Inst) *ir.Func {
	switch {
	case in.Op == ir.OpCall:
		return in.Func
	case in.Op == ir.OpDestroy:
		return subject(in.Args[0]).Destroy
	case isRealCopy(in):
		return in.Type.Copy
	}
	return nil
}

// findComponents returns the strongly connected components of the call graph, callees first.
func findComponents(all []*summary) (components [][]*summary) {
	var stack []*summary
	var visit func(*summary)
	count := 0
	visit = func(s *summary) {
		count++
		base := len(stack)
		s.index, s.lowest, s.onStack = count, count, true
		stack = append(stack, s)
		for _, callee := range s.callees {
			if callee.index == 0 {
				visit(callee)
			}
			if callee.onStack {
				s.lowest, s.recursive = min(s.lowest, callee.lowest), true
			}
		}
		if s.lowest == s.index {
			component := slices.Clone(stack[base:])
			stack = stack[:base]
			for _, member := range component {
				member.onStack = false
			}
			slices.Reverse(component)
			components = append(components, component)
		}
	}
	for _, s := range all {
		if s.index == 0 {
			visit(s)
		}
	}
	return components
}

// maxRounds is how often the functions of one cycle are visited before the worst is assumed of them.
const maxRounds = 12

// settle calls update for each function of a component until none reports a change, and says whether that came about.
func settle(component []*summary, update func(*summary) (changed bool)) bool {
	for range maxRounds {
		changed := false
		for _, s := range component {
			changed = update(s) || changed
		}
		if !changed || !component[0].recursive {
			return true
		}
	}
	return false
}
