package opt

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// removeDeadCode keeps only effects and what they need. Everything else is presumed dead, so values that
// only feed each other round a loop go too, as do variables that are never read and branches that do nothing.
// A loop stays, since it may never end.
func removeDeadCode(m *ir.Module) { eachEditable(m, (*workspace).sweep) }

// sweep also makes the IDs dense again, so that the tables of later passes are small.
func (w *workspace) sweep(f *ir.Func) {
	s := sweeper{f: f, onGPU: w.onGPU, jumps: w.noJumps(f), nodes: reuse(&w.nodes, f.InstCount)}
	s.scan(f.Body, nil)
	for len(s.work) > 0 {
		in := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		s.propagate(in)
	}
	f.Disown()
	s.region(f.Body)
}

type sweeper struct {
	f     *ir.Func
	onGPU bool
	jumps jumps
	nodes []liveness // by ID
	work  []*ir.Inst
}

type liveness struct {
	// parent has the instruction in one of its regions, or as its Result or Param number index.
	parent *ir.Inst
	index  int32
	isLive bool
	// stores chains a Var to the stores into it, which are live if it is.
	stores *ir.Inst
}

func (s *sweeper) mark(in *ir.Inst) {
	if in != nil && !s.nodes[in.ID].isLive {
		s.nodes[in.ID].isLive = true
		s.work = append(s.work, in)
	}
}

func (s *sweeper) isDead(in *ir.Inst) bool { return !s.nodes[in.ID].isLive }

func (s *sweeper) scan(r *ir.Region, parent *ir.Inst) {
	s.scanValues(r.Params, parent)
	for _, in := range r.Insts {
		s.nodes[in.ID].parent = parent
		s.jumps.note(in)
		if in.Op == ir.OpStore && in.Args[0].Outermost().Op == ir.OpVar {
			variable := &s.nodes[in.Args[0].Outermost().ID]
			s.nodes[in.ID].stores, variable.stores = variable.stores, in
		} else if s.hasEffect(in, parent) {
			s.mark(in)
		}
		for _, child := range in.Regions() {
			s.scan(child, in)
		}
		s.scanValues(in.Results(), in)
	}
}

func (s *sweeper) scanValues(values []*ir.Inst, parent *ir.Inst) {
	for i, v := range values {
		s.nodes[v.ID].parent, s.nodes[v.ID].index = parent, int32(i)
		if v.Type.Owned {
			s.mark(v)
		}
	}
}

func (s *sweeper) hasEffect(in, parent *ir.Inst) bool {
	switch in.Op {
	case ir.OpVar, ir.OpBlock, ir.OpIf, ir.OpSwitch:
		return false
	case ir.OpExit:
		return in.Target != parent || parent.Op == ir.OpLoop
	case ir.OpLoad, ir.OpTag:
		root := in.Args[0].Outermost()
		return !s.onGPU && root.Op != ir.OpVar && root.Op != ir.OpGlobal
	case ir.OpBinary:
		// Legal code has tested the divisor already.
		return s.f.Stage != ir.Legal && ir.CanDivideByZero(scalar.Op(in.Imm), in.Type.Scalar) && !isNonzero(in.Args[1])
	}
	return !isPure(in.Op) && !onlyReads(in) || in.Type.Owned
}

func isNonzero(x *ir.Inst) bool {
	bits, ok := uniformBits(x)
	return ok && bits != 0
}

func (s *sweeper) propagate(in *ir.Inst) {
	node := s.nodes[in.ID]
	s.mark(node.parent)
	s.mark(node.stores)
	switch in.Op {
	case ir.OpResult:
		s.markOperands(node, ir.OpExit)
	case ir.OpParam:
		if node.parent != nil && node.parent.Op == ir.OpLoop {
			s.mark(node.parent.Args[node.index])
			s.markOperands(node, ir.OpContinue)
		}
	case ir.OpExit, ir.OpContinue, ir.OpLoop:
	default:
		for _, arg := range in.Args {
			s.mark(arg)
		}
	}
}

func (s *sweeper) markOperands(of liveness, op ir.Op) {
	for _, jump := range s.jumps.to(of.parent) {
		if jump.Op == op {
			s.mark(jump.Args[of.index])
		}
	}
}

// region looks up nothing by the ID of a value once that is adopted.
func (s *sweeper) region(r *ir.Region) {
	s.adopt(r.Params)
	kept := r.Insts[:0]
	for _, in := range r.Insts {
		if s.isDead(in) && !in.Op.IsTerminator() {
			continue
		}
		if len(in.Results()) > 0 {
			in.SetResults(dropValues(in.Results(), withOp(s.jumps.to(in), ir.OpExit), s.isDead))
		}
		if in.Op == ir.OpLoop {
			body := in.Regions()[0]
			body.Params = dropValues(body.Params, append(withOp(s.jumps.to(in), ir.OpContinue), in), s.isDead)
		}
		kept = append(kept, in)
		s.f.Adopt(in)
		s.adopt(in.Results())
		for _, child := range in.Regions() {
			s.region(child)
		}
	}
	r.Insts = kept
}

func (s *sweeper) adopt(values []*ir.Inst) {
	for _, v := range values {
		s.f.Adopt(v)
	}
}
