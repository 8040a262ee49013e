package kernel

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxRecomputed is the most instructions that a thread runs again so as not to keep a value.
const maxRecomputed = 32

// A home says where a value of lifted code is to be had. One with none is a receiver, and is in the frame.
type home struct {
	// shared is the group's copy of a uniform value.
	shared *ir.Inst
	// cost is not zero if each stretch that needs the value computes it again.
	cost int
	// stretch is the one that computes it. That stores it in the frame once another needs it.
	stretch *stretch
	// field is one more than its index in the frame, or zero.
	field int
	// lastReader is the number of the last stretch that loads it.
	lastReader int
}

// A stretch is code that the threads run between two lifted instructions. It stays unfinished, so that later code can have it store values.
type stretch struct {
	*worker
	l      *lifter
	number int // from one
	region *ir.Region
	copies *ir.Cloner
	// start is where the work begins in the body, after the ids.
	start int
	// next and loops are the lifter's, at the stretch.
	next  *label
	loops int

	// first is held back while it is all the work, since it may show that few threads have any.
	first *ir.Inst
	// acts says that a thread may have written memory, stopped or jumped.
	acts bool
	// mayIdle says that all threads may be waiting at its end.
	mayIdle bool
}

// stretch returns the open one, with all its code so far.
func (l *lifter) stretch() *stretch {
	if l.open == nil {
		w := l.newWorker(l.m, l.f, "stretch of ")
		l.open = &stretch{worker: w, l: l, number: len(l.stretches) + 1, copies: ir.NewCloner(w.b), start: len(w.f.Body.Insts), next: l.next, loops: l.loops}
		l.stretches = append(l.stretches, l.open)
		w.take(l.base)
	}
	if s := l.open; s.first != nil {
		s.run(s.first)
		s.first = nil
	}
	return l.open
}

// place decides who computes an instruction of the lifted region r.
func (l *lifter) place(in *ir.Inst, r *ir.Region) {
	h := &l.homes[in.ID]
	isFence := in.Op == ir.OpRuntime && ir.Primitive(in.Imm) == ir.AtomicFence
	if isFence && l.open == nil || in.Type.Kind != ir.Void && !l.Varies(in) && l.canShare(in) {
		copies := ir.NewCloner(l.b)
		for _, arg := range in.Args {
			copies.Map(arg, l.shared(arg))
		}
		h.shared = copies.Inst(in)
		return
	}
	if h.cost = l.costOf(in); h.cost > 0 {
		return
	}
	isFirst := l.open == nil
	s := l.stretch()
	s.region, s.acts, h.stretch = r, s.acts || !isPure(in) && in.Op != ir.OpLoad, s
	for _, result := range in.Results() {
		l.homes[result.ID].stretch = s
	}
	if isFirst {
		s.first = in
	} else {
		s.run(in)
	}
}

// isPure reports an instruction that may run at any time.
func isPure(in *ir.Inst) bool {
	if in.Op == ir.OpBinary && ir.CanDivideByZero(scalar.Op(in.Imm), in.Type.Scalar) {
		divisor, isConstant := in.Args[1].Bits()
		return isConstant && divisor != 0
	}
	return in.Op >= ir.OpConst && in.Op <= ir.OpExtract || in.IsProjection() || in.Op == ir.OpOffset || in.Op == ir.OpPack
}

// canShare reports whether the group can compute a uniform value, ahead of the open stretch.
func (l *lifter) canShare(in *ir.Inst) bool {
	if slices.ContainsFunc(in.Args, func(arg *ir.Inst) bool { return l.open != nil && l.homes[arg.ID].stretch == l.open }) {
		return false
	}
	if isPure(in) || l.open == nil || !l.open.acts {
		return true
	}
	place := in.Args[0]
	for place.Op == ir.OpField {
		place = place.Args[0]
	}
	return in.Op == ir.OpLoad && place.Flags&ir.Exclusive != 0
}

// costOf returns what it takes to compute a varying value from the ids and the group's values, or zero if that is not worth it.
// A variable that is still one is used in a single stretch.
func (l *lifter) costOf(in *ir.Inst) int {
	if in.Op != ir.OpVar && (!isPure(in) || !l.Varies(in) || in.Op == ir.OpMath && !in.Type.Scalar.IsInteger()) {
		return 0
	}
	cost := 1
	for _, arg := range in.Args {
		h := &l.homes[arg.ID]
		if cost += h.cost; cost > maxRecomputed || h.cost == 0 && h.shared == nil && !slices.Contains(l.f.Body.Params, arg) {
			return 0
		}
	}
	return cost
}

// shared gives the group a uniform value. If a stretch computes that, it has been launched.
func (l *lifter) shared(x *ir.Inst) *ir.Inst {
	if h := &l.homes[x.ID]; h.shared != nil {
		return h.shared
	}
	l.keep(x)
	return l.b.Load(l.cell(l.b, l.base, x))
}

// keep has the stretch that computes x store it. A thread that jumps out before the end has no more use for it.
func (l *lifter) keep(x *ir.Inst) {
	if h := &l.homes[x.ID]; h.stretch != nil && h.field == 0 {
		h.stretch.store(x, h.stretch.value(x))
	}
}

// slot gives the place of x in the frame: its transpose, or a column that starts with it if it is uniform.
func (l *lifter) slot(b *ir.Builder, base, x *ir.Inst) *ir.Inst {
	h := &l.homes[x.ID]
	if h.field == 0 {
		t := l.frame.column(x.Type, 1)
		if l.Varies(x) {
			t = l.frame.transpose(x.Type)
		}
		h.field = l.frame.add(x.Text(), t) + 1
	}
	return b.Field(base, h.field-1)
}

// cell gives the place of a uniform value.
func (l *lifter) cell(b *ir.Builder, base, x *ir.Inst) *ir.Inst {
	return b.Element(l.slot(b, base, x), number(b, 0))
}

// launch ends the open stretch, if there is one.
func (l *lifter) launch() {
	s := l.open
	if s == nil {
		return
	}
	limit := l.limitOf(s.first)
	if limit != nil {
		s.copies.Map(s.first.Args[0], s.b.Bool(true))
	}
	l.spread(l.b, l.stretch().worker, limit)
	if l.open = nil; s.mayIdle {
		l.skipIfIdle()
	}
}

// limitOf returns n if in does something only for the threads whose index in their Spread is below a uniform n, else nil.
func (l *lifter) limitOf(in *ir.Inst) *ir.Inst {
	if in == nil || in.Op != ir.OpIf || len(in.Results()) > 0 || in.Regions()[1].Insts[0].Target != in || in.Args[0].Op != ir.OpBinary {
		return nil
	}
	b, op, index, bound := l.b, scalar.Op(in.Args[0].Imm), in.Args[0].Args[0], in.Args[0].Args[1]
	if op == scalar.Gt {
		op, index, bound = scalar.Lt, bound, index
	}
	if index.Op == ir.OpConvert && index.Type.Is(scalar.Int32) {
		index = index.Args[0]
	}
	ids := l.f.Body.Params
	isX := index.Op == ir.OpExtract && index.Imm == 0 && index.Args[0] == ids[ThreadID]
	switch isIndex := isX && (l.isOneRow() || l.isByRows()) || index == ids[ThreadIndex] && !l.isByRows() && !l.inSquares; {
	case isIndex && op == scalar.Lt && !l.Varies(bound):
		n := l.shared(bound)
		return b.Convert(index.Type, b.Math(scalar.Max, n, b.Zero(n.Type)))
	case isIndex && op == scalar.Eq && bound.Op == ir.OpConst && bound.Imm == 0:
		return number(b, 1)
	}
	return nil
}

// value gives the stretch a value of lifted code.
func (s *stretch) value(x *ir.Inst) *ir.Inst {
	if copied := s.copies.Value(x); copied != x {
		return copied
	}
	l, h := s.l, &s.l.homes[x.ID]
	var copied *ir.Inst
	switch ids := l.f.Body.Params; {
	case x == ids[ThreadID]:
		copied = s.thread
	case x == ids[ThreadIndex]:
		copied = s.index
	case x == ids[DispatchID]:
		copied = l.size.idsInGroup(s.b, s.value(ids[GroupID]), s.thread)[DispatchID]
	case h.cost > 0, h.shared != nil && l.isClearerInPlace(x):
		for _, arg := range x.Args {
			s.value(arg)
		}
		return s.copies.Inst(x)
	case !l.Varies(x):
		copied = s.take(l.shared(x))
	default:
		l.keep(x)
		h.lastReader = max(h.lastReader, s.number)
		copied = loadTransposed(s.b, l.slot(s.b, s.take(l.base), x), x.Type, s.index)
	}
	s.copies.Map(x, copied)
	return copied
}

// isClearerInPlace reports constants and the places of fields, which later passes should see for what they are.
func (l *lifter) isClearerInPlace(x *ir.Inst) bool {
	isConstant := func(x *ir.Inst) bool { return x.Op >= ir.OpConst && x.Op <= ir.OpFunc }
	return isConstant(x) || x.Op == ir.OpField || x.Op == ir.OpSplat ||
		x.Op == ir.OpMake && !slices.ContainsFunc(x.Args, func(part *ir.Inst) bool { return !isConstant(part) })
}

// store puts a value of the stretch in the frame, as that of x.
func (s *stretch) store(x, value *ir.Inst) {
	if base := s.take(s.l.base); s.l.Varies(x) {
		storeTransposed(s.b, s.l.slot(s.b, base, x), value, s.index)
	} else {
		s.b.Store(s.l.cell(s.b, base, x), value)
	}
}

// run copies an instruction that is not lifted. A jump out of it makes the thread wait.
func (s *stretch) run(in *ir.Inst) {
	isInside := map[*ir.Inst]bool{}
	for inner := range only(in).All() {
		for _, arg := range inner.Args {
			if !isInside[arg] {
				s.value(arg)
			}
		}
		isInside[inner] = true
		for _, r := range inner.Regions() {
			for _, x := range slices.Concat(r.Params, inner.Results()) {
				isInside[x] = true
			}
		}
	}
	for inner := range only(s.copies.Inst(in)).All() {
		for _, r := range inner.Regions() {
			if jump := r.Terminator(); isJump(jump) && s.l.labelOf(jump) != nil {
				r.Insts = r.Insts[:len(r.Insts)-1]
				s.b.In(r, func() {
					for i, receiver := range jump.Receivers() {
						s.store(receiver, jump.Args[i])
					}
					s.wait(s.l.labelOf(jump))
					s.b.Return(nil)
				})
			}
		}
	}
}

func (s *stretch) state() *ir.Inst { return s.b.Element(s.l.states(s.b, s.take(s.l.base)), s.index) }

func (s *stretch) wait(at *label) {
	s.b.Store(s.state(), number(s.b, at.number))
	if s.mayIdle = true; at.firstWaiter == nil {
		at.firstWaiter = s
	}
}

// choose makes each thread wait at the start of its arm of an If or Switch, unless that is the first.
func (s *stretch) choose(in *ir.Inst, starts []*label) {
	b := s.b
	choice := b.Emit(in.Op, in.Type, s.value(in.Args[0]))
	for i, r := range in.Regions() {
		b.In(choice.AddRegion(r.Cases...), func() {
			if i > 0 {
				s.wait(starts[i])
			}
			b.Exit(choice)
		})
	}
}

// finish ends the function, and makes threads that may be waiting skip it.
func (s *stretch) finish() {
	b := s.b
	b.Return(nil)
	for at := s.next; at != nil; at = at.outer {
		if at.firstWaiter != nil && (at.firstWaiter.number < s.number || at.loops < s.loops) {
			before(b, s.f.Body, s.start, func() {
				b.When(b.Binary(scalar.Ne, b.Load(s.state()), number(b, 0)), func() { b.Return(nil) })
			})
			return
		}
	}
}
