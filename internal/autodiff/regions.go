package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// The reverse sweep has the nesting of its function, but no early exits. The instructions that leak cut a region into
// stretches. The forward sweep records how many of those it has passed, and the reverse sweep skips what was not reached:
//
//	a; if p { return }; b; if q { return }; c    =>    if passed >= 2 { c' }; if passed >= 1 { b' }; a'

// A reversal is a region whose reverse is being built.
type reversal struct {
	// stretch is the one that is being reversed.
	stretch int
	// prologue declares the variables of all the stretches.
	prologue  ir.Region
	variables []*ir.Inst
}

// reverseRegion emits the reverse of r. Once that is done, while its variables last, it runs finish.
func (s *sweeps) reverseRegion(r *ir.Region, finish func()) {
	b, rev := s.b, &reversal{}
	s.open[r], s.undoes[b.Region] = rev, r
	start := len(b.Region.Insts)
	var progress *slot
	for insts := r.Insts; len(insts) > 0; {
		cut := len(insts) - 1
		for cut > 0 && !s.endsStretch(insts[cut-1]) {
			cut--
		}
		stretch := insts[cut:]
		insts, rev.stretch = insts[:cut], s.stretchOf(stretch[0])
		switch {
		case cut == 0:
			s.reverseStretch(stretch)
		case s.anyWorks(stretch):
			progress = s.notePassing(progress, r, insts[cut-1], rev.stretch)
			reached := b.Binary(scalar.Ge, s.read(progress), b.Int(progress.typ.Scalar, int64(rev.stretch)))
			b.When(reached, func() {
				s.undoes[b.Region] = r
				s.reverseStretch(stretch)
			})
		}
	}
	finish()
	release(b, rev.variables...)
	b.Region.Insts = slices.Insert(b.Region.Insts, start, rev.prologue.Insts...)
	delete(s.open, r)
}

// endsStretch leaves out a loop's test, which every pass has passed.
func (s *sweeps) endsStretch(in *ir.Inst) bool {
	at := s.at(in)
	return at.leaks && (at.loop == nil || at.loop.test != in)
}

func (s *sweeps) stretchOf(x *ir.Inst) int {
	at := s.at(x)
	if l := at.loop; l != nil && l.test != nil && at.region == l.body() {
		return max(at.stretch-1, 0)
	}
	return at.stretch
}

// notePassing has the forward sweep record that it has passed an instruction of r, and so begun a stretch.
// The last stretch comes first, with no slot yet.
func (s *sweeps) notePassing(progress *slot, r *ir.Region, passed *ir.Inst, stretch int) *slot {
	note := func(n int) action {
		return func(w *recorder) { w.write(progress, w.b.Int(progress.typ.Scalar, int64(n))) }
	}
	if progress == nil {
		progress = s.frameAt(passed).add(s.smallNumber(stretch))
		first := r.Insts[slices.IndexFunc(r.Insts, s.endsStretch)]
		s.before[first] = append(s.before[first], note(0))
	}
	s.after[passed] = append(s.after[passed], note(stretch))
	return progress
}

// smallNumber returns a type for the numbers from zero to most.
func (s *sweeps) smallNumber(most int) *ir.Type {
	if most <= 0xff && !s.d.m.ForGPU {
		return s.b.Types.Scalar(scalar.Uint8)
	}
	return s.b.Types.Scalar(scalar.Uint32)
}

func (s *sweeps) reverseStretch(insts []*ir.Inst) {
	for _, in := range slices.Backward(insts) {
		at := s.at(in)
		if !at.works || at.loop != nil && at.loop.test == in {
			continue
		}
		s.b.StandAt(in)
		for _, result := range in.Results() {
			s.settle(result)
		}
		switch {
		case in.Op == ir.OpLoop:
			s.reverseLoop(at.runs)
		case in.Op.HasLabel():
			s.reverseChoice(in)
		case in.Op.IsTerminator():
			s.reverseJump(in)
		case in.IsCall():
			s.reverseCall(in)
		default:
			s.reverseInst(in)
		}
	}
}

// reverseChoice takes the way through a Block, If or Switch that the forward sweep took.
func (s *sweeps) reverseChoice(in *ir.Inst) {
	b := s.b
	var operands []*ir.Inst
	for _, arg := range in.Args {
		operands = append(operands, s.primal(arg))
	}
	out := b.Emit(in.Op, in.Type, operands...)
	out.Imm = uint64(in.Hint())
	for _, r := range in.Regions() {
		b.In(out.AddRegion(r.Cases...), func() {
			s.reverseRegion(r, func() {})
			b.Exit(out)
		})
	}
}

// reverseJump hands the adjoints of what a terminator gave values to back to its operands.
func (s *sweeps) reverseJump(in *ir.Inst) {
	if in.Op == ir.OpReturn {
		s.contribute(in.Args[0], s.claim(s.seed, in.Args[0].Type))
		return
	}
	for i, to := range in.Receivers() {
		switch arg := in.Args[i]; {
		case !s.hasAdjoint(to) || !s.hasAdjoint(arg):
		case in.Op == ir.OpContinue:
			s.contribute(arg, s.withdraw(s.at(in.Target).runs.carried[i], to.Type))
		default:
			s.contribute(arg, s.claim(s.adjointOf(to), to.Type))
		}
	}
}

// reverseLoop undoes the passes of a loop:
//
//	carried = adjoints of the results, if the test ended the loop
//	if passes > 0 { preheader; for pass = passes-1 down to 0 { body'; carried = adjoints of the parameters } }
//	adjoints of the initial values += carried
func (s *sweeps) reverseLoop(l *loop) {
	b, params := s.b, l.body().Params
	if s.d.m.ForGPU && l.limit == unknown && l.inst.Bound() == 0 {
		s.d.report(diag.LoopNeedsBound, s.f, l.inst, "on a GPU, reverse mode must know how many times this loop runs at most",
			"state that with [MaxIters(n)], or give the loop constant bounds")
	}
	l.carried = make([]*ir.Inst, len(params))
	for i, param := range params {
		if s.hasAdjoint(param) {
			l.carried[i] = s.declare(s.at(l.inst).region, param.Type)
		}
	}
	s.reverseLeaving(l)

	var passes *ir.Inst
	if l.isExact {
		passes = b.Int(s.counter(), l.limit)
	} else {
		l.passes = s.frameAt(l.inst).add(b.Types.Scalar(s.counter()))
		passes = s.read(l.passes)
	}
	zero, one := b.Int(s.counter(), 0), b.Int(s.counter(), 1)
	hasPasses := b.Binary(scalar.Gt, passes, zero)
	if total := s.findTotal(l); total >= 0 {
		d := b.Load(l.carried[total])
		isNeeded := b.Select(s.canSkip(l), b.Binary(scalar.Ne, d, b.Const(d.Type.Scalar, 0)), b.Bool(true))
		hasPasses = b.Binary(scalar.And, hasPasses, isNeeded)
	}
	b.When(hasPasses, func() {
		l.preheader, l.shadows = b.Region, map[*ir.Inst]*ir.Inst{}
		out := b.Loop([]*ir.Inst{passes})
		b.In(out.Regions()[0], func() {
			left := out.Regions()[0].Params[0]
			b.When(b.Binary(scalar.Le, left, zero), func() { b.Exit(out) })
			l.pass = b.Binary(scalar.Sub, left, one)
			s.reversePass(l)
			b.Continue(out, l.pass)
		})
		for _, x := range l.summed {
			s.contribute(x, b.Load(l.shadows[x]))
		}
	})
	for i, initial := range l.inst.Args {
		if l.carried[i] != nil && s.hasAdjoint(initial) {
			s.contribute(initial, s.withdraw(l.carried[i], initial.Type))
		}
	}
}

// counter is the kind of integer that counts passes.
func (s *sweeps) counter() scalar.Kind {
	if s.d.m.ForGPU {
		return scalar.Int32
	}
	return scalar.Int64
}

func (s *sweeps) reversePass(l *loop) {
	outer := s.undoing
	s.undoing = l
	s.later(s.b.Types.Void(), func() *ir.Inst { return s.fetch(&l.frame) })
	s.reverseRegion(l.body(), func() {
		for i, param := range l.body().Params {
			if l.carried[i] != nil {
				assign(s.b, l.carried[i], s.gatherOrZero(param))
			}
		}
	})
	s.undoing = outer
}

// reverseLeaving undoes the Exit of a loop's test, whose active operands are parameters or come from outside.
func (s *sweeps) reverseLeaving(l *loop) {
	if l.leave == nil || !s.at(l.leave).works {
		return
	}
	undo := func() {
		for i, arg := range l.leave.Args {
			result := l.inst.Results()[i]
			if !s.hasAdjoint(result) || !s.hasAdjoint(arg) {
				continue
			}
			if d := s.claim(s.adjointOf(result), result.Type); s.at(arg).owner == l.inst {
				s.deposit(l.carried[s.at(arg).index], arg.Type, d)
			} else {
				s.contribute(arg, d)
			}
		}
	}
	if !s.hasOtherExits(l) {
		undo()
		return
	}
	l.tested = s.frameAt(l.inst).add(s.b.Types.Scalar(scalar.Bool))
	s.aside(s.read(l.tested), undo)
}

// aside runs build under a condition, in the midst of a stretch.
func (s *sweeps) aside(cond *ir.Inst, build func()) {
	s.asides++
	s.b.When(cond, build)
	s.asides--
}
