package opt

import "github.com/slango-lang/slango/internal/ir"

// maxGuardOperands bounds the jump that each part of a condition gets a copy of.
const maxGuardOperands = 16

// splitGuards gives each part of a short-circuit condition its own way out, where failing it only jumps:
//
//	%both: bool = if %a { B; exit %b } else { exit false }      if %a { exit } else { JUMP }
//	if %both { exit } else { JUMP }                             B
//	                                                            if %b { exit } else { JUMP }
//
// What B loads and computes is then in scope for the code that follows, and no bool is made only to be tested.
func splitGuards(m *ir.Module) {
	eachEditable(m, func(w *workspace, f *ir.Func) {
		if !f.MayHave(ir.OpIf) {
			return
		}
		s := splitter{w: w, b: w.b, uses: reuse(&w.counts, f.InstCount)}
		for in := range f.Body.All() {
			for _, arg := range in.Args {
				s.uses[arg.ID]++
			}
			if in.Target != nil {
				s.uses[in.Target.ID]++
			}
		}
		s.region(f.Body)
	})
}

type splitter struct {
	w    *workspace
	b    *ir.Builder
	uses []int32 // by ID, as an operand or a target
}

// A guard takes a jump if a condition has a certain value, and otherwise does nothing.
type guard struct {
	cond    *ir.Inst
	jumpsOn bool
	jump    *ir.Inst
}

// regionFor returns the region that an If runs when its condition has a value.
func regionFor(in *ir.Inst, cond bool) *ir.Region {
	if cond {
		return in.Regions()[0]
	}
	return in.Regions()[1]
}

func asGuard(in *ir.Inst) (guard, bool) {
	if in.Op == ir.OpIf && len(in.Results()) == 0 {
		for _, on := range [...]bool{true, false} {
			jump := regionFor(in, on).Insts[0]
			if jump.Op.IsTerminator() && jump.Target != in && len(jump.Args) <= maxGuardOperands && onlyExits(regionFor(in, !on), in) {
				return guard{in.Args[0], on, jump}, true
			}
		}
	}
	return guard{}, false
}

func (s *splitter) region(r *ir.Region) { s.w.rebuild(r, s.insts) }

func (s *splitter) insts(list []*ir.Inst) {
	for _, in := range list {
		for _, child := range in.Regions() {
			s.region(child)
		}
		s.b.StandAt(in)
		if g, ok := asGuard(in); !ok || !s.split(g) {
			s.b.Append(in)
		}
	}
}

// split replaces the instruction before g, if that is an If which only makes its condition, with guards for both.
func (s *splitter) split(g guard) bool {
	r := s.b.Region
	if len(r.Insts) == 0 {
		return false
	}
	choice := r.Insts[len(r.Insts)-1]
	if choice.Op != ir.OpIf || len(choice.Results()) != 1 || choice.Results()[0] != g.cond || s.uses[g.cond.ID] != 1 || s.uses[choice.ID] != 2 {
		return false
	}
	for _, on := range [...]bool{true, false} {
		short, rest := regionFor(choice, on), regionFor(choice, !on)
		if !onlyExits(short, choice) || rest.Terminator().Target != choice || declaresVariable(rest) {
			continue
		}
		if bits, ok := short.Insts[0].Args[0].Bits(); ok && (bits != 0) == g.jumpsOn {
			r.Insts = r.Insts[:len(r.Insts)-1]
			s.emit(guard{choice.Args[0], on, g.jump})
			r.Insts = append(r.Insts, rest.Insts[:len(rest.Insts)-1]...)
			s.emit(guard{rest.Terminator().Args[0], g.jumpsOn, g.jump})
			return true
		}
	}
	return false
}

func (s *splitter) emit(g guard) {
	if s.split(g) {
		return
	}
	in := s.b.If(g.cond)
	s.b.In(regionFor(in, g.jumpsOn), func() { ir.NewCloner(s.b).Inst(g.jump) })
	s.b.In(regionFor(in, !g.jumpsOn), func() { s.b.Exit(in) })
}
