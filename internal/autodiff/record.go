package autodiff

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A recorder writes a forward sweep: a copy of the prepared function that also fills the frames.
type recorder struct {
	s      *sweeps
	b      *ir.Builder
	tape   *ir.Inst
	copies []*ir.Inst // by ID
	// moved has the owned operands of the next instruction that have been through a variable.
	moved map[*ir.Inst]*ir.Inst
	// counters has the variable that counts the passes of each loop that needs one.
	counters map[*loop]*ir.Inst
	// waiting has the values that a loop has computed before its test, which are recorded if a pass begins.
	waiting   []*ir.Inst
	isTesting *loop
}

// An action is something that the forward sweep does for the reverse sweep's sake.
type action func(*recorder)

func (s *sweeps) record() {
	b := ir.NewBuilder(s.d.m, nil)
	w := &recorder{s: s, b: b, copies: make([]*ir.Inst, len(s.fates)), moved: map[*ir.Inst]*ir.Inst{}, counters: map[*loop]*ir.Inst{}}
	params := b.Begin(s.forward)
	if s.usesTape {
		w.tape = params[len(params)-1]
	}
	if w.open(&s.own); s.frame != nil {
		s.own.writing = params[len(s.f.Body.Params)]
	}
	for i, x := range s.f.Body.Params {
		params[i].Imitate(x)
		w.define(x, params[i])
	}
	w.insts(s.f.Body.Insts)
}

func (w *recorder) value(x *ir.Inst) *ir.Inst { return cmp.Or(w.moved[x], w.copies[x.ID]) }

// write fills a slot. A frame is raw storage, so an owned value in it is the reverse sweep's to take.
func (w *recorder) write(to *slot, x *ir.Inst) {
	if place := to.in(w.b, to.frame.writing); x.Type.Owned {
		w.b.Init(place, x).With(ir.Unchecked)
	} else {
		w.b.Store(place, x)
	}
}

// open finds a place to fill a frame in, if that goes on the tape.
func (w *recorder) open(f *frame) {
	if f.isOnTape && f.enclosesPushes {
		f.writing = w.b.Var(f.typ, "")
	} else if f.isOnTape {
		f.writing = push(w.b, stackFor(w.b, w.tape, f.typ), f.typ)
	}
}

// close puts a frame on the tape, above those that it encloses.
func (w *recorder) close(f *frame) {
	if b := w.b; f.isOnTape && f.enclosesPushes {
		place := push(b, stackFor(b, w.tape, f.typ), f.typ)
		b.Store(place, b.Load(f.writing))
	}
}

func (w *recorder) run(actions []action) {
	for _, act := range actions {
		act(w)
	}
}

// define notes the copy of a value, and records that if the reverse sweep reads it from a frame.
func (w *recorder) define(x, copied *ir.Inst) {
	w.copies[x.ID] = copied
	switch to := w.s.fates[x.ID].slot; {
	case to == nil, w.s.fates[x.ID].isEarly:
	case w.isTesting != nil && to.frame.loop == w.isTesting:
		w.waiting = append(w.waiting, x)
	default:
		w.write(to, copied)
	}
}

// canComeEarly reports a value that a loop does not change, and that it is safe to compute even if the loop has no pass.
func (s *sweeps) canComeEarly(x *ir.Inst, l *loop, depth int) bool {
	switch {
	case !s.contains(l.inst, x):
		return true
	case depth == 0, s.variesIn(x, l), x.Op == ir.OpPayload, x.Op == ir.OpLoad && !s.isAlwaysThere(x.Args[0]):
		return false
	}
	return !slices.ContainsFunc(x.Args, func(arg *ir.Inst) bool { return !s.canComeEarly(arg, l, depth-1) })
}

// isAlwaysThere reports a variable, the place of an argument, or a field of one.
func (s *sweeps) isAlwaysThere(place *ir.Inst) bool {
	for place.Op == ir.OpField {
		place = place.Args[0]
	}
	at := s.at(place)
	return place.Op == ir.OpVar || place.Op == ir.OpParam && at.owner == nil && s.f.Sig.Params[at.index].Convention >= ir.ByBorrow
}

func (s *sweeps) recordEarly(x *ir.Inst, l *loop) {
	s.fates[x.ID].isEarly = true
	s.before[l.inst] = append(s.before[l.inst], func(w *recorder) { w.write(s.fates[x.ID].slot, w.early(x, l)) })
}

func (w *recorder) early(x *ir.Inst, l *loop) *ir.Inst {
	if !w.s.contains(l.inst, x) {
		return w.value(x)
	}
	operands := make([]*ir.Inst, len(x.Args))
	for i, arg := range x.Args {
		operands[i] = w.early(arg, l)
	}
	return emitLike(w.b, x, operands)
}

func (w *recorder) copy(in *ir.Inst) *ir.Inst {
	out := emitLike(w.b, in, in.Args)
	for i, arg := range in.Args {
		out.Args[i] = w.value(arg)
	}
	clear(w.moved)
	return out
}

func (w *recorder) insts(list []*ir.Inst) {
	s, b := w.s, w.b
	for _, in := range list {
		b.StandAt(in)
		for _, x := range s.companions[in] {
			w.define(x, w.copy(x))
		}
		w.run(s.before[in])
		at := s.at(in)
		if in.Op.IsTerminator() {
			w.leave(in)
		} else if at.runs != nil && at.works {
			w.enter(at.runs)
		}
		out := w.copy(in)
		if in.Target != nil {
			out.Target = w.copies[in.Target.ID]
		} else if c := s.calls[in]; c != nil {
			w.redirect(out, c)
		}
		w.copies[in.ID] = out
		w.regions(in, out)
		b.StandAt(in)
		for _, x := range in.Results() {
			w.define(x, b.AddResult(out, x.Type).With(x.Flags))
		}
		w.define(in, out)
		if at.loop != nil && at.loop.test == in {
			w.beginPass(at.loop)
		}
		w.run(s.after[in])
	}
}

// redirect makes a call, which is the last instruction so far, one of the callee's forward sweep.
func (w *recorder) redirect(call *ir.Inst, c *splitCall) {
	r := w.b.Region
	r.Insts, call.Func = r.Insts[:len(r.Insts)-1], c.callee.forward
	if c.frame != nil {
		call.Args = append(call.Args, c.frame.in(w.b, c.frame.frame.writing))
	}
	if c.callee.usesTape {
		call.Args = append(call.Args, w.tape)
	}
	w.b.Append(call)
}

func (w *recorder) regions(in, out *ir.Inst) {
	b, at := w.b, w.s.at(in)
	for _, r := range in.Regions() {
		b.In(out.AddRegion(slices.Clone(r.Cases)...), func() {
			isUndone := at.runs != nil && at.works
			if isUndone {
				w.isTesting = at.runs
			}
			for _, x := range r.Params {
				w.define(x, b.AddParam(b.Region, x.Type).With(x.Flags))
			}
			if isUndone && at.runs.test == nil {
				w.beginPass(at.runs)
			}
			w.run(w.s.threw[in])
			w.insts(r.Insts)
		})
	}
}

// enter prepares for a loop that the reverse sweep undoes.
func (w *recorder) enter(l *loop) {
	b, zero := w.b, w.b.Int(w.s.counter(), 0)
	if l.passes != nil || l.frame.array != nil {
		w.counters[l] = spill(b, zero)
	}
	if l.tested != nil {
		w.write(l.tested, b.Bool(false))
	}
}

func (w *recorder) beginPass(l *loop) {
	b, f := w.b, &l.frame
	if counter := w.counters[l]; counter != nil {
		pass := b.Load(counter)
		b.Store(counter, b.Binary(scalar.Add, pass, b.Int(w.s.counter(), 1)))
		if f.array != nil {
			f.writing = b.Element(f.array.in(b, f.array.frame.writing), pass)
		}
	}
	w.open(f)
	for _, x := range w.waiting {
		w.write(w.s.fates[x.ID].slot, w.copies[x.ID])
	}
	w.waiting, w.isTesting = nil, nil
}

// leave ends the frames that a terminator ends, innermost first.
func (w *recorder) leave(in *ir.Inst) {
	s := w.s
	if in.Target == nil && in.Op != ir.OpReturn && in.Op != ir.OpThrow {
		return
	}
	for l := s.at(in).loop; l != nil && (in.Target == nil || in.Target == l.inst || s.contains(in.Target, l.inst)); l = l.outer {
		if in != l.leave {
			w.close(&l.frame)
		}
		if l.passes != nil && (in.Op != ir.OpContinue || in.Target != l.inst) {
			w.write(l.passes, w.b.Load(w.counters[l]))
		}
		if l.tested != nil && in == l.leave {
			w.write(l.tested, w.b.Bool(true))
		}
	}
	if in.Target == nil {
		w.close(&s.own)
	}
}
