package autodiff

import "github.com/slango-lang/slango/internal/ir"

// reverseInst carries adjoints from what an instruction without regions defines or writes to what it reads.
func (s *sweeps) reverseInst(in *ir.Inst) {
	b := s.b
	if in.Op == ir.OpStore || in.Op == ir.OpInit {
		s.reverseWrite(in.Args[0], in.Args[1])
		return
	}
	d := s.gather(in)
	if d == nil {
		return
	}
	switch in.Op {
	case ir.OpUnary, ir.OpBinary, ir.OpMath, ir.OpSelect:
		s.reverseArithmetic(in, d)
	case ir.OpConvert:
		if x := in.Args[0]; s.hasAdjoint(x) {
			s.contribute(x, b.Convert(x.Type, d))
		}
	case ir.OpSplat:
		s.contribute(in.Args[0], s.total(in.Args[0].Type, d))
	case ir.OpMake, ir.OpPack:
		s.reverseParts(in, d)
	case ir.OpExtract:
		s.reverseExtract(in, d)
	case ir.OpLoad, ir.OpTake, ir.OpCopy:
		s.reverseRead(in, d)
	default: // the analysis has refused whatever else has an active operand
		s.discard(d)
	}
}

func (s *sweeps) reverseArithmetic(in, d *ir.Inst) {
	if !in.Type.IsNumeric() { // a Select of aggregates, which are plain
		s.reverseSelect(in, d)
		return
	}
	for i, x := range in.Args {
		if s.hasAdjoint(x) && hasPartial(in, i) {
			s.contribute(x, s.chainBack(in, i, d))
		}
	}
}

func (s *sweeps) reverseSelect(in, d *ir.Inst) {
	b, cond := s.b, s.primal(in.Args[0])
	place := spill(b, d)
	choice := b.If(cond)
	s.asides++
	for i, r := range choice.Regions() {
		b.In(r, func() {
			s.contribute(in.Args[i+1], s.withdraw(place, in.Type))
			b.Exit(choice)
		})
	}
	s.asides--
	release(b, place)
}

// total adds up the scalars of type t in a vector or matrix.
func (s *sweeps) total(t *ir.Type, d *ir.Inst) *ir.Inst {
	if d.Type == t {
		return d
	}
	sum := s.b.Extract(d, 0)
	for i := 1; i < d.Type.Len; i++ {
		sum = s.d.sum(s.b, sum.Type, sum, s.b.Extract(d, i))
	}
	return s.total(t, sum)
}

// reverseParts gives each operand of a Make or Pack its part of d.
func (s *sweeps) reverseParts(in, d *ir.Inst) {
	var place *ir.Inst
	if d.Type.Owned || d.Type.Kind == ir.Union {
		place = spill(s.b, d)
		defer release(s.b, place)
	}
	for i, x := range in.Args {
		switch i = partIndex(in, i); {
		case !s.hasAdjoint(x) || tangentPart(in.Type, i) == ir.NoTangent:
		case place != nil:
			s.contribute(x, s.withdraw(s.d.partOf(s.b, in.Type, place, i), x.Type))
		default:
			s.contribute(x, s.b.Extract(d, tangentPart(in.Type, i)))
		}
	}
}

func (s *sweeps) reverseExtract(in, d *ir.Inst) {
	switch x := in.Args[0]; {
	case x.Type.IsView():
		s.discard(d)
		s.refuseMixed(in)
	case s.hasAdjoint(x):
		s.deposit(s.d.partOf(s.b, x.Type, s.placeOf(x), int(in.Imm)), in.Type, d)
	default:
		s.discard(d)
	}
}

// reverseWrite moves the adjoint of a place to the value that was put there. What it held before then had no more uses.
func (s *sweeps) reverseWrite(place, x *ir.Inst) {
	shadow := s.shadowToAccess(place)
	if !s.hasAdjoint(x) {
		assign(s.b, shadow, s.d.zero(s.b, x.Type))
		return
	}
	d := s.withdraw(shadow, x.Type)
	if !d.Type.Owned {
		s.b.Store(shadow, s.d.zero(s.b, x.Type))
	}
	s.contribute(x, d)
}

func (s *sweeps) reverseRead(in, d *ir.Inst) {
	switch place := in.Args[0]; {
	case !s.active.has(place):
		s.discard(d)
	case in.Op == ir.OpCopy && in.Type.Owned:
		s.addCopy(s.shadowToAccess(place), in.Type, d)
	default:
		s.deposit(s.shadowToAccess(place), in.Type, d)
	}
}
