package autodiff

import "github.com/slango-lang/slango/internal/ir"

// An outline is what reverse mode knows of where each value of a prepared function stands.
type outline struct {
	sites []site // by ID
	extra []site // of invented values, whose IDs follow
	clock int32
}

// A site is the position of an instruction, parameter or result.
type site struct {
	region *ir.Region
	// stretch counts the instructions before it in its region that leak. A result has that of its instruction.
	stretch int
	// loop is the innermost around it, or nil.
	loop *loop
	// owner has it as a result or parameter number index.
	owner *ir.Inst
	index int
	// time numbers values as they are written, and end is that of the last one inside.
	time, end int32
	depth     int
	// exits are those that name it.
	exits []*ir.Inst
	// leaks says that control may leave from inside it for a point beyond its region.
	leaks bool
	// works says that the reverse sweep has something to do for it, or for something inside.
	works bool
	// isInvariant says that it is the same on each pass of its loop, and that each pass computes it.
	isInvariant bool
	// runs is set on a Loop.
	runs *loop
}

func (o *outline) at(x *ir.Inst) *site {
	if i := int(x.ID) - len(o.sites); i >= 0 {
		return &o.extra[i]
	}
	return &o.sites[x.ID]
}

// contains reports whether x is defined inside the instruction outer.
func (o *outline) contains(outer, x *ir.Inst) bool {
	at, time := o.at(outer), o.at(x).time
	return at.time < time && time <= at.end
}

// stays is the depth that code which never jumps leads to.
const stays = 1 << 30

// survey fills in the sites of a region of owner. It returns the depth of the outermost instruction that a jump inside names.
func (s *sweeps) survey(r *ir.Region, owner *ir.Inst, here site) (reach int) {
	here.region, here.stretch, reach = r, 0, stays
	s.locate(r.Params, owner, here)
	for _, in := range r.Insts {
		s.clock++
		here.time = s.clock
		at := s.at(in)
		*at = here
		inner := site{loop: here.loop, depth: here.depth + 1}
		if in.Op == ir.OpLoop {
			at.runs = &loop{inst: in, outer: here.loop}
			inner.loop, s.loops = at.runs, append(s.loops, at.runs)
		}
		leadsTo := s.destination(in)
		at.works = s.hasWork(in)
		for _, child := range in.Regions() {
			leadsTo = min(leadsTo, s.survey(child, in, inner))
			at.works = at.works || s.anyWorks(child.Insts)
		}
		at.end, at.leaks = s.clock, len(in.Regions()) > 0 && leadsTo < here.depth
		s.locate(in.Results(), in, here)
		if reach = min(reach, leadsTo); at.leaks {
			here.stretch++
		}
	}
	return reach
}

func (s *sweeps) locate(values []*ir.Inst, owner *ir.Inst, here site) {
	for i, x := range values {
		s.clock++
		here.owner, here.index, here.time = owner, i, s.clock
		*s.at(x) = here
	}
}

// destination notes a jump, and returns the depth of what it names.
func (s *sweeps) destination(in *ir.Inst) int {
	switch {
	case in.Target != nil:
		target := s.at(in.Target)
		if in.Op == ir.OpExit {
			target.exits = append(target.exits, in)
		} else {
			target.runs.continues = append(target.runs.continues, in)
		}
		return target.depth
	case in.Op == ir.OpReturn, in.Op == ir.OpThrow:
		return -1
	}
	return stays
}

func (s *sweeps) anyWorks(insts []*ir.Inst) bool {
	for _, in := range insts {
		if s.at(in).works {
			return true
		}
	}
	return false
}

// hasAdjoint reports an active value that is not a place or a View, which have shadows instead.
func (s *sweeps) hasAdjoint(x *ir.Inst) bool { return s.active.has(x) && !x.Type.IsView() }

// hasWork reports whether the reverse sweep does anything for in itself.
func (s *sweeps) hasWork(in *ir.Inst) bool {
	switch {
	case in.Op == ir.OpStore, in.Op == ir.OpInit:
		return s.active.has(in.Args[0]) && !in.Args[1].Type.IsView()
	case in.IsCall():
		isDerived := s.active.runs(in)
		for i := range in.Args {
			isDerived = isDerived || s.isOverwritten(in, i)
		}
		return isDerived
	case in.Op == ir.OpReturn:
		return s.variant.result && len(in.Args) > 0 && s.hasAdjoint(in.Args[0])
	case in.Target != nil, in.Op == ir.OpLoop:
		for i, to := range in.Receivers() {
			if s.hasAdjoint(to) && s.hasAdjoint(in.Args[i]) {
				return true
			}
		}
		return false
	}
	return in.Type.Kind != ir.Void && s.hasAdjoint(in)
}
