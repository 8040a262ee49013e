package autodiff

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A plan says how the reverse sweep gets each primal value that it reads: from a frame, from its caller, or by
// computing it again. A cheap value is computed again if what that needs takes no more room than the value itself.
type plan struct {
	fates  []fate // by ID
	needed []*ir.Inst
	// pending has what will replace each placeholder in the reverse sweep.
	pending map[*ir.Inst]func() *ir.Inst
	// companions has the values that are not in the function, by the instruction before which they would be computed.
	companions map[*ir.Inst][]*ir.Inst
	snapshots  snapshots

	// These are for replacing placeholders. landings has the innermost open one for a primal region, or a loop's preheader.
	landings map[*ir.Region]*landing
	here     *landing
	replaced []*ir.Inst // by the ID of a placeholder
}

type fate struct {
	isNeeded, isDecided bool
	// If neither is set, the value is computed again.
	slot  *slot
	given *ir.Inst
	// isEarly says that the slot is filled before the value's loop, and not by each pass.
	isEarly bool
	// work counts the operations of its own region that computing it again takes, up to one more than maxRepeated.
	work int
}

// A landing is a region of the reverse sweep, with the primal values that it has got so far.
type landing struct {
	region *ir.Region
	values map[*ir.Inst]*ir.Inst
}

func newPlan(f *ir.Func) plan {
	return plan{
		fates: make([]fate, f.InstCount), pending: map[*ir.Inst]func() *ir.Inst{},
		snapshots:  snapshots{places: map[*ir.Inst]*ir.Inst{}, copies: map[[2]*ir.Inst]*ir.Inst{}, origins: map[*ir.Inst]*snapshot{}},
		companions: map[*ir.Inst][]*ir.Inst{}, landings: map[*ir.Region]*landing{},
	}
}

// later emits a placeholder of type t, which is replaced with what emit gives once all frames are laid out.
func (s *sweeps) later(t *ir.Type, emit func() *ir.Inst) *ir.Inst {
	placeholder := s.b.Emit(ir.OpInvalid, t)
	s.pending[placeholder] = emit
	return placeholder
}

// primal returns the value that x had in the forward sweep.
func (s *sweeps) primal(x *ir.Inst) *ir.Inst {
	switch {
	case x.Op == ir.OpConst:
		return s.b.Const(x.Type.Scalar, scalar.Bits(x.Imm))
	case !s.fates[x.ID].isNeeded:
		s.fates[x.ID].isNeeded, s.needed = true, append(s.needed, x)
	}
	return s.later(x.Type, func() *ir.Inst { return s.fetchValue(x) })
}

// read returns what the forward sweep wrote to a slot.
func (s *sweeps) read(from *slot) *ir.Inst {
	return s.later(from.typ, func() *ir.Inst { return s.b.Load(from.in(s.b, from.frame.reading)) })
}

// invent returns a primal value that the function does not compute, and that is taken to stand beside another.
func (s *sweeps) invent(beside *ir.Inst, op ir.Op, t *ir.Type, operands ...*ir.Inst) *ir.Inst {
	x := &ir.Inst{Op: op, ID: int32(len(s.fates)), Span: beside.Span, Inlined: beside.Inlined, Type: t, Args: operands}
	at := s.at(beside)
	s.extra = append(s.extra, site{region: at.region, stretch: at.stretch, loop: at.loop, time: at.time, isInvariant: at.isInvariant})
	s.fates = append(s.fates, fate{})
	return x
}

// companion invents a value that the forward sweep computes just before the instruction of.
func (s *sweeps) companion(of *ir.Inst, op ir.Op, t *ir.Type, operand *ir.Inst) *ir.Inst {
	x := s.invent(of, op, t, operand)
	s.companions[of] = append(s.companions[of], x)
	return x
}

// fieldBefore returns a companion that is what field i of a place holds.
func (s *sweeps) fieldBefore(in, place *ir.Inst, i int) *ir.Inst {
	t := place.Type.Elem.Fields[i].Type
	field := s.companion(in, ir.OpField, s.d.m.Types.Pointer(t), place)
	field.Imm = uint64(i)
	return s.companion(in, ir.OpLoad, t, field)
}

// isPure reports whether in only makes a plain value out of values, and cannot trap.
func isPure(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpConst, ir.OpZero, ir.OpString, ir.OpGlobal, ir.OpFunc, ir.OpUnary, ir.OpMath, ir.OpSelect, ir.OpConvert, ir.OpBitcast,
		ir.OpMake, ir.OpSplat, ir.OpExtract, ir.OpPack, ir.OpField, ir.OpElement, ir.OpPayload, ir.OpOffset, ir.OpContents, ir.OpNonUniform:
		return !in.Type.Owned
	case ir.OpBinary:
		return !ir.CanDivideByZero(scalar.Op(in.Imm), in.Type.Scalar) || in.Args[1].Op == ir.OpConst && in.Args[1].Imm != 0
	}
	return false
}

// ingredients returns the values that x could cheaply be computed again from, and whether it can be.
func (s *sweeps) ingredients(x *ir.Inst) ([]*ir.Inst, bool) {
	if p, ok := s.progressions[x]; ok {
		return []*ir.Inst{p.first, p.step}, true
	}
	switch x.Op {
	case ir.OpLoad, ir.OpTag:
		if s.memory.leaseAt(x.Args[0], x) == allLasts {
			return x.Args, true
		}
		if place := s.placeInSnapshot(x); place != nil {
			return []*ir.Inst{place}, true
		}
		return nil, false
	case ir.OpVar:
		return nil, s.snapshots.origins[x] != nil
	case ir.OpMath:
		return x.Args, !isSlow(scalar.Math(x.Imm))
	case ir.OpBinary:
		if op := scalar.Op(x.Imm); (op == scalar.Div || op == scalar.Rem) && x.Args[1].Op != ir.OpConst {
			return nil, false
		}
	}
	return x.Args, isPure(x)
}

// homeOf returns the loop whose frame would hold x, or nil for the function's.
func (s *sweeps) homeOf(x *ir.Inst) *loop {
	at := s.at(x)
	if at.isInvariant {
		return at.loop.outer
	}
	return at.loop
}

const (
	// lookAhead is how many operations deep an estimate of room looks.
	lookAhead = 4
	// reluctance is the room that a pointer or handle is taken to need, so that it is recorded only as a last resort.
	reluctance = 1 << 20
)

func roomOf(t *ir.Type) int64 {
	if holdsPointer(t) || t.Kind == ir.Handle {
		return reluctance
	}
	return t.Size()
}

// roomFor estimates how many more bytes the frame of home would need for the reverse sweep to have some values.
func (s *sweeps) roomFor(values []*ir.Inst, home *loop, depth int) (room int64) {
	for i, x := range values {
		if fate := s.fates[x.ID]; fate.isNeeded || fate.isDecided || s.homeOf(x) != home || s.isAlwaysGiven(x) || slices.Contains(values[:i], x) {
			continue
		}
		own, rest := roomOf(x.Type), depth
		if own != reluctance || x.Op == ir.OpSelect { // the steps to a place are free
			rest--
		}
		if from, ok := s.ingredients(x); ok && rest >= 0 && (len(from) <= 4 || depth == lookAhead) {
			own = min(own, s.roomFor(from, home, rest))
		}
		room += own
	}
	return room
}

// isAlwaysGiven reports a parameter of the function that leads to memory which lasts.
func (s *sweeps) isAlwaysGiven(x *ir.Inst) bool {
	at := s.at(x)
	return x.Op == ir.OpParam && at.owner == nil && s.leases[at.index] == allLasts
}

// decide settles the fate of each needed value, first to last.
func (s *sweeps) decide() {
	slices.SortStableFunc(s.needed, func(x, y *ir.Inst) int { return cmp.Compare(s.at(x).time, s.at(y).time) })
	for _, x := range s.needed {
		s.decideFor(x)
	}
}

func (s *sweeps) decideFor(x *ir.Inst) {
	if s.fates[x.ID].isDecided {
		return
	}
	s.fates[x.ID].isDecided = true
	from, ok := s.ingredients(x)
	switch at := s.at(x); {
	case ok && (roomOf(x.Type) == reluctance || s.roomFor(from, s.homeOf(x), lookAhead) <= x.Type.Size()):
		for _, ingredient := range from {
			s.decideFor(ingredient)
		}
		switch {
		case s.isRepeatedTooOften(x, from):
			s.fates[x.ID].slot, s.fates[x.ID].work = s.frameOf(s.homeOf(x)).add(x.Type), 0
		case x.Op == ir.OpVar:
			s.takeSnapshot(x)
		case (x.Op == ir.OpLoad || x.Op == ir.OpTag) && from[0] == x.Args[0]:
			s.memory.of(from[0]).isReread = true
		}
	case x.Op != ir.OpParam || at.owner != nil, s.forward != nil && !s.isAlwaysGiven(x):
		s.fates[x.ID].slot = s.frameOf(s.homeOf(x)).add(x.Type)
		if at.isInvariant && s.canComeEarly(x, at.loop, maxExpressionDepth) {
			s.recordEarly(x, at.loop)
		}
	case s.forward == nil:
		s.wanted = append(s.wanted, at.index)
	}
}

// Each stretch computes again for itself. So in a region of more than fewStretches, that takes at most maxRepeated operations.
const (
	fewStretches = 4
	maxRepeated  = 8
)

// isRepeatedTooOften finds the work of x from that of its ingredients, and reports whether the code could grow faster than the source.
func (s *sweeps) isRepeatedTooOften(x *ir.Inst, from []*ir.Inst) bool {
	region, work := s.at(x).region, 1
	for i, ingredient := range from {
		if ingredient.Op != ir.OpConst && s.at(ingredient).region == region && !slices.Contains(from[:i], ingredient) {
			work += s.fates[ingredient.ID].work
		}
	}
	s.fates[x.ID].work = min(work, maxRepeated+1)
	return work > maxRepeated && roomOf(x.Type) != reluctance && s.stretchOf(region.Terminator()) >= fewStretches
}

// resolve replaces the placeholders in a region of the reverse sweep.
func (s *sweeps) resolve(r *ir.Region) {
	if s.replaced == nil {
		s.replaced = make([]*ir.Inst, s.b.Func.InstCount)
	}
	outer, key := s.here, cmp.Or(s.undoes[r], r)
	s.here = &landing{region: r}
	hidden := s.landings[key]
	s.landings[key] = s.here
	insts := r.Insts
	r.Insts = make([]*ir.Inst, 0, len(insts))
	for _, in := range insts {
		if in.Op == ir.OpInvalid {
			s.b.Region, s.b.Span, s.b.Inlined = r, in.Span, in.Inlined
			s.replaced[in.ID] = s.pending[in]()
			continue
		}
		for i, arg := range in.Args {
			if arg.Op == ir.OpInvalid {
				in.Args[i] = s.replaced[arg.ID]
			}
		}
		for _, child := range in.Regions() {
			s.resolve(child)
		}
		r.Insts = append(r.Insts, in)
	}
	s.here, s.landings[key] = outer, hidden
}

// fetchValue gets a primal value, as far out as the reverse sweep can tell that it was computed.
func (s *sweeps) fetchValue(x *ir.Inst) (value *ir.Inst) {
	if given := s.fates[x.ID].given; given != nil {
		return given
	}
	at := s.at(x)
	land := s.landings[at.region]
	if at.isInvariant {
		land = s.landings[at.loop.preheader]
	}
	outer := s.here
	if s.here = cmp.Or(land, outer); s.here.values[x] == nil {
		s.b.In(s.here.region, func() { value = s.obtain(x) })
		if s.here.values == nil {
			s.here.values = map[*ir.Inst]*ir.Inst{}
		}
		s.here.values[x] = value
	}
	value, s.here = s.here.values[x], outer
	return value
}

func (s *sweeps) obtain(x *ir.Inst) *ir.Inst {
	b := s.b
	if from := s.fates[x.ID].slot; from != nil {
		return b.Load(from.in(b, from.frame.reading))
	}
	if x.Op == ir.OpVar {
		from := s.snapshots.origins[x].slot
		return from.in(b, from.frame.reading)
	}
	ingredients, _ := s.ingredients(x)
	operands := make([]*ir.Inst, len(ingredients))
	for i, ingredient := range ingredients {
		operands[i] = s.fetchValue(ingredient)
	}
	if p, ok := s.progressions[x]; ok {
		return b.Binary(p.op, operands[0], b.Binary(scalar.Mul, b.Convert(x.Type, s.at(x).loop.pass), operands[1]))
	}
	return emitLike(b, x, operands)
}

// newLike returns the operation of in on other operands, without its regions. It is in no region.
func newLike(b *ir.Builder, in *ir.Inst, operands []*ir.Inst) *ir.Inst {
	out := b.New(in.Op, in.Type, operands...)
	out.Span, out.Inlined = in.Span, in.Inlined
	out.Imitate(in)
	return out
}

func emitLike(b *ir.Builder, in *ir.Inst, operands []*ir.Inst) *ir.Inst {
	out := newLike(b, in, operands)
	b.Append(out)
	return out
}
