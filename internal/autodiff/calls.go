package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A call is reversed in one of two ways. Usually the forward sweep calls the callee's forward sweep, and the reverse
// sweep its reverse sweep. But for a custom derivative, or a callee that prefers to be computed again, the forward sweep
// calls the callee itself and keeps the arguments, and the reverse sweep calls a whole Backward derivative on those.

// A splitCall is a call that the forward sweep makes of another.
type splitCall struct {
	callee *split
	frame  *slot // nil if the callee has none
}

// isOverwritten reports whether a call leaves a constant in the active place that is its operand i.
func (s *sweeps) isOverwritten(call *ir.Inst, i int) bool {
	if !isOutput(call.Passes(i)) || !s.active.has(call.Args[i]) || call.Args[i].Type.Elem.IsView() {
		return false
	}
	if call.Op != ir.OpCall || call.Func.Rules == nil || call.Flags&ir.Detached != 0 {
		return true
	}
	return !call.Func.Rules.Keeps && (!s.active.runs(call) || !call.Func.Rules.Params[i])
}

func (s *sweeps) reverseCall(call *ir.Inst) {
	var threw *slot
	if len(call.Regions()) > 0 && s.anyWorks(call.Regions()[0].Insts) {
		threw = s.noteThrow(call)
		s.b.When(s.read(threw), func() { s.reverseRegion(call.Regions()[0], func() {}) })
	}
	s.b.StandAt(call)
	for i, arg := range call.Args {
		if s.isOverwritten(call, i) {
			assign(s.b, s.shadowToAccess(arg), s.d.zero(s.b, arg.Type.Elem))
		}
	}
	v, ok := s.d.callee(s.active, call)
	switch v.mayGoUnused = s.mayGoUnused(call) || changesArguments(call.Func); {
	case !ok, call.Type.IsView():
	case !canSplit(v), v.f.Rules.Prefer == ir.PreferRecompute && s.canRepeat(call):
		s.callBackward(call, v)
	default:
		if callee := s.splitFor(call, v); s.isTooLarge(callee) && s.canRepeat(call) {
			s.callBackward(call, v)
		} else {
			s.callReverse(call, callee)
		}
	}
}

func (s *sweeps) isTooLarge(p *split) bool {
	return s.d.m.ForGPU && p.frame != nil &&
		(p.nesting >= maxNestingOnGPU || p.frame.Size() > maxBytesOnGPU && p.variant.f.Rules.Prefer != ir.PreferCheckpoint)
}

// noteThrow returns a slot that says whether a call threw.
func (s *sweeps) noteThrow(call *ir.Inst) *slot {
	threw := s.frameAt(call).add(s.b.Types.Scalar(scalar.Bool))
	s.before[call] = append(s.before[call], func(w *recorder) { w.write(threw, w.b.Bool(false)) })
	s.threw[call] = append(s.threw[call], func(w *recorder) { w.write(threw, w.b.Bool(true)) })
	return threw
}

// leaseOf returns how much of what an operand of a call leads to lasts.
func (s *sweeps) leaseOf(call *ir.Inst, i int) lease {
	if arg := call.Args[i]; holdsPointer(arg.Type) && !arg.Type.Owned && !isOutput(call.Passes(i)) {
		return s.memory.leaseAt(arg, call)
	}
	return nothingLasts
}

// lasts reports whether the reverse sweep can be given an operand of a call again, and find the same in the memory that it leads to.
func (s *sweeps) lasts(call *ir.Inst, i int) bool { return s.leaseOf(call, i) == allLasts }

func (s *sweeps) splitFor(call *ir.Inst, v variant) (callee *split) {
	leases := make([]lease, len(call.Args))
	for i := range leases {
		leases[i] = s.leaseOf(call, i)
	}
	s.d.within(s.f, call, func() { callee = s.d.splitOf(v, leases) })
	switch {
	case callee.forward.Body != nil:
	case hasCustom(v.f) && s.variant.isLinear:
		s.d.refuse(s.f, call, "reverse mode cannot use a forward derivative that applies "+quoted(v.f)+" itself to a differential",
			"give "+quoted(v.f)+" a [BackwardDerivative] too")
	case s.d.m.ForGPU:
		s.d.report(diag.UnsupportedRecursion, s.f, call, quoted(v.f)+" is called recursively, which a GPU cannot do", "write it as a loop")
	}
	return callee
}

func (s *sweeps) callReverse(call *ir.Inst, callee *split) {
	c, v := &splitCall{callee: callee}, callee.variant
	s.calls[call] = c
	s.usesTape, s.keepsCopies = s.usesTape || callee.usesTape, s.keepsCopies || callee.keepsCopies
	for i, arg := range call.Args {
		if callee.rereads[i] && callee.leases[i] != nothingLasts {
			s.memory.of(arg).isReread = true
		}
	}

	adjoints, seed, finish := s.passAdjoints(call, v)
	operands := slices.DeleteFunc(append(adjoints, seed), func(x *ir.Inst) bool { return x == nil })
	for _, i := range callee.wanted {
		operands = append(operands, s.primal(call.Args[i]))
	}
	if callee.frame != nil {
		c.frame, s.nesting = s.frameAt(call).add(callee.frame), max(s.nesting, callee.nesting+1)
		operands = append(operands, s.later(s.b.Types.Pointer(c.frame.typ), func() *ir.Inst { return c.frame.in(s.b, c.frame.frame.reading) }))
	}
	if callee.usesTape {
		s.frameAt(call).enclosesPushes = true
		operands = append(operands, s.later(s.b.Types.Pointer(s.d.tapeType()), func() *ir.Inst { return s.tape }))
	}
	s.b.Call(callee.reverse, operands...)
	finish()
}

// passAdjoints returns what to pass for the adjoint of each argument and of the result, or nil; and what to do after the call.
func (s *sweeps) passAdjoints(call *ir.Inst, v variant) (adjoints []*ir.Inst, seed *ir.Inst, finish func()) {
	b := s.b
	if v.result {
		seed = s.gatherOrZero(call)
	} else if d := s.gather(call); d != nil {
		s.discard(d)
	}
	adjoints = make([]*ir.Inst, len(call.Args))
	var temporary []int
	for i, arg := range call.Args {
		switch p := v.f.Sig.Params[i]; {
		case !v.has(i):
		case p.Convention >= ir.ByBorrow && s.active.has(arg):
			adjoints[i] = s.shadow(arg, false)
		case p.Convention < ir.ByBorrow && arg.Type.IsView():
			adjoints[i] = s.shadowOrZero(arg)
		case holdsPointer(p.Value()):
			adjoints[i] = s.lose(arg)
		default:
			adjoints[i], temporary = spill(b, s.emptySum(p.Value())), append(temporary, i)
		}
	}
	places := slices.Clone(adjoints)
	return adjoints, seed, func() {
		for _, i := range temporary {
			if arg := call.Args[i]; s.hasAdjoint(arg) {
				s.contribute(arg, empty(b, places[i]))
			} else {
				release(b, places[i])
			}
		}
	}
}

func (s *sweeps) callBackward(call *ir.Inst, v variant) {
	if s.mayChangeAndThrow(call) {
		s.d.refuse(s.f, call, "the custom derivative of "+quoted(v.f)+" does not cover what that changes before it throws",
			"move what may throw out of the function, or use 'out' in place of 'inout'")
	}
	var backward *ir.Func
	s.d.within(s.f, call, func() { backward = s.d.backwardOf(v) })
	adjoints, seed, finish := s.passAdjoints(call, v)
	var operands, temporaries, outputs []*ir.Inst
	for i := range call.Args {
		arg, isTemporary := s.argumentAgain(call, i)
		if call.Passes(i) == ir.ByOut {
			outputs = append(outputs, arg)
		} else if isTemporary {
			temporaries = append(temporaries, arg)
		}
		if operands = append(operands, arg); v.has(i) {
			operands = append(operands, adjoints[i])
		}
	}
	if v.result {
		operands = append(operands, seed)
	}
	b := s.b
	done := b.Block()
	b.In(done.Regions()[0], func() {
		// The forward sweep has dealt with any error that these arguments lead to.
		for _, handler := range b.Call(backward, operands...).Regions() {
			b.In(handler, func() {
				s.discard(handler.Params[0])
				b.Exit(done)
			})
		}
		release(b, outputs...)
		b.Exit(done)
	})
	release(b, temporaries...)
	finish()
}

// mayChangeAndThrow reports a call that may throw with a derivative changed, for which a Backward derivative has no answer.
func (s *sweeps) mayChangeAndThrow(call *ir.Inst) bool {
	for i, arg := range call.Args {
		if len(call.Regions()) > 0 && s.active.has(arg) && holdsPointer(arg.Type) && call.Passes(i) != ir.ByOut && s.d.writes(call, i) {
			return true
		}
	}
	return false
}

// argumentAgain returns an operand of a call as the forward sweep passed it, and whether that is a new place.
func (s *sweeps) argumentAgain(call *ir.Inst, i int) (arg *ir.Inst, isTemporary bool) {
	b, p := s.b, call.Func.Sig.Params[i]
	arg, t := call.Args[i], p.Value()
	switch {
	case p.Convention == ir.ByOut:
		return b.Var(t, ""), true
	case s.lasts(call, i):
		s.memory.of(arg).isReread = true
		return s.primal(arg), false
	case p.Convention == ir.ByValue && !t.NonEscaping && !s.isGone(arg):
		return s.primal(arg), false
	case !s.canKeep(call, i):
		s.refuseKeeping(call, i)
		return b.Zero(p.Type), false
	case !t.Owned:
		return spill(b, s.primal(s.companion(call, ir.OpLoad, t, arg))), true
	case p.Convention == ir.ByConsume:
		return s.keepCopy(call, arg, t), false
	}
	return spill(b, s.keepCopy(call, arg, t)), true
}

// isGone reports a raw pointer to a variable of the forward sweep.
func (s *sweeps) isGone(x *ir.Inst) bool {
	return x.Type.Kind == ir.Pointer && s.memory.of(x).lease != allLasts
}

func (s *sweeps) canKeep(call *ir.Inst, i int) bool {
	t := call.Func.Sig.Params[i].Value()
	switch {
	case call.Passes(i) == ir.ByOut, s.lasts(call, i):
		return true
	case t.NonEscaping, call.Passes(i) == ir.ByValue && s.isGone(call.Args[i]):
		return false
	}
	return !t.Owned || !t.Hooked && t.Copy != nil
}

func (s *sweeps) refuseKeeping(call *ir.Inst, i int) {
	t, name := call.Func.Sig.Params[i].Value(), quoted(call.Func)
	if t.Owned && !t.NonEscaping {
		s.d.refuse(s.f, call, "the reverse sweep would need this '"+t.Name+"' again for "+name+", but the tape holds no value that has a __copy or __deinit",
			"pass it unchanged from the outermost differentiated function, or give the caller a custom derivative with [BackwardDerivative]")
		return
	}
	s.d.refuse(s.f, call, "the derivative of "+name+" needs what this span or pointer leads to, which changes or ends before the reverse sweep",
		"pass a List or an array instead, which is copied, or give the caller a custom derivative with [BackwardDerivative]")
}

// keepCopy has the forward sweep copy an owned argument, and returns that copy in the reverse sweep.
func (s *sweeps) keepCopy(call, arg *ir.Inst, t *ir.Type) *ir.Inst {
	kept := s.frameAt(call).add(t)
	s.keepsCopies = true
	s.before[call] = append(s.before[call], func(w *recorder) {
		b, place := w.b, w.value(arg)
		if arg.Type.Owned {
			place = spill(b, place)
		}
		if w.write(kept, b.Copy(place)); arg.Type.Owned {
			w.moved[arg] = b.Take(place)
		}
	})
	return s.later(t, func() *ir.Inst { return s.b.Take(kept.in(s.b, kept.frame.reading)).With(ir.Unchecked) })
}

// canRepeat reports whether the reverse sweep can make a call again.
func (s *sweeps) canRepeat(call *ir.Inst) bool {
	if s.mayChangeAndThrow(call) {
		return false
	}
	for i, arg := range call.Args {
		if !s.canKeep(call, i) || arg.Type.Kind == ir.Pointer && call.Passes(i) == ir.ByValue {
			return false
		}
	}
	return s.d.isRepeatable(call.Func)
}
