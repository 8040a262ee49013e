package simd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxStride bounds the step between the lanes of a 32-bit index that keeps its stride when it is widened.
const maxStride = 1 << 12

// certainty is how well a stride is known.
type certainty uint8

const (
	unknown certainty = iota
	likely            // as for an index that is clamped or wrapped, away from the edges
	certain
)

// A stride is the difference between neighbouring lanes of an integer, whether they are on or off.
type stride struct {
	step int64
	is   certainty
}

// strides works them out on demand.
type strides struct {
	known     map[*ir.Inst]stride
	loops     map[*ir.Inst]*ir.Inst // of each of their Params
	continues map[*ir.Inst][]*ir.Inst
}

func newStrides(f *ir.Func) *strides {
	s := &strides{known: map[*ir.Inst]stride{}, loops: map[*ir.Inst]*ir.Inst{}, continues: continuesIn(f)}
	for loop := range s.continues {
		for _, param := range loop.Regions()[0].Params {
			s.loops[param] = loop
		}
	}
	return s
}

// continuesIn returns the Continues of each loop.
func continuesIn(f *ir.Func) map[*ir.Inst][]*ir.Inst {
	continues := map[*ir.Inst][]*ir.Inst{}
	for in := range f.Body.All() {
		if in.Op == ir.OpContinue {
			continues[in.Target] = append(continues[in.Target], in)
		}
	}
	return continues
}

func (s *strides) of(x *ir.Inst) stride {
	if !x.Type.Scalar.IsInteger() || x.Type.Scalar.Size() < word {
		return stride{is: unknown}
	}
	found, ok := s.known[x]
	if !ok {
		found = s.compute(x)
		found.step = signedValue(x.Type.Scalar, scalar.Bits(found.step))
		s.known[x] = found
	}
	return found
}

func (s *strides) compute(x *ir.Inst) stride {
	switch x.Op {
	case ir.OpSplat, ir.OpZero:
		return stride{is: certain}
	case ir.OpMake:
		if step, ok := constantStride(x); ok {
			return stride{step, certain}
		}
	case ir.OpConvert:
		inner := s.of(x.Args[0])
		if mayWrap(x) && inner.step != 0 {
			inner.is = min(inner.is, likely)
		}
		if x.Type.Size() <= x.Args[0].Type.Size() || max(inner.step, -inner.step) <= maxStride {
			return inner
		}
	case ir.OpBinary:
		return s.ofBinary(x)
	case ir.OpParam:
		return s.ofCounter(x)
	case ir.OpSelect:
		return s.eitherOf(x.Args[1], x.Args[2])
	case ir.OpMath:
		if m := scalar.Math(x.Imm); m == scalar.Min || m == scalar.Max {
			return s.eitherOf(x.Args[0], x.Args[1])
		}
	}
	return stride{is: unknown}
}

// eitherOf guesses at a value that is x in some lanes and y in the others. One that is the same in all is taken for the limit.
func (s *strides) eitherOf(x, y *ir.Inst) stride {
	a, b := s.of(x), s.of(y)
	if a.step != 0 && b.step != 0 && a.step != b.step {
		return stride{is: unknown}
	}
	return stride{a.step | b.step, min(a.is, b.is, likely)}
}

func (s *strides) ofBinary(x *ir.Inst) stride {
	op, a, b := scalar.Op(x.Imm), s.of(x.Args[0]), s.of(x.Args[1])
	is := min(a.is, b.is)
	if operand, factor, ok := multiple(x); ok {
		return stride{s.of(operand).step * factor, is}
	}
	c, isConstant := sameBits(x.Args[1])
	isLarge := !isConstant || int64(c) >= 2*int64(x.Type.Len)-1 // so that most gangs lie between two of its multiples
	switch {
	case op == scalar.Add:
		return stride{a.step + b.step, is}
	case op == scalar.Sub:
		return stride{a.step - b.step, is}
	case a.step == 0 && b.step == 0 && x.Type.Scalar.Size() == word:
		return stride{is: is}
	case a.step == 0 && b.step == 0: // the upper bits may differ where an index has wrapped
		return stride{is: min(is, likely)}
	case b.step != 0 || max(a.step, -a.step) != 1:
	case isLarge && (op == scalar.Rem || op == scalar.And && c&(c+1) == 0):
		return stride{a.step, min(is, likely)}
	case isLarge && op == scalar.Div, op == scalar.Shr && isConstant && c < 32 && 1<<c >= 2*x.Type.Len:
		return stride{0, min(is, likely)}
	}
	return stride{is: unknown}
}

// multiple takes apart a product with a constant, or a shift by one, of lanes or scalars.
func multiple(x *ir.Inst) (operand *ir.Inst, factor int64, ok bool) {
	if !isBinary(x, scalar.Mul) && !isBinary(x, scalar.Shl) {
		return nil, 0, false
	}
	c, ok := sameBits(x.Args[1])
	if scalar.Op(x.Imm) == scalar.Shl {
		return x.Args[0], 1 << (int(c) & x.Type.Scalar.ShiftMask()), ok
	}
	return x.Args[0], signedValue(x.Type.Scalar, c), ok
}

// ofCounter gives a loop's parameter the stride that it starts with, if each pass adds the same to all its lanes.
func (s *strides) ofCounter(param *ir.Inst) stride {
	loop := s.loops[param]
	if loop == nil {
		return stride{is: unknown}
	}
	for i, other := range loop.Regions()[0].Params {
		if other != param {
			continue
		}
		for _, again := range s.continues[loop] {
			next := again.Args[i]
			for isBinary(next, scalar.Add) || isBinary(next, scalar.Sub) {
				if next.Args[1].Op != ir.OpSplat {
					break
				}
				next = next.Args[0]
			}
			if next != param {
				return stride{is: unknown}
			}
		}
		return s.of(loop.Args[i])
	}
	return stride{is: unknown}
}

// laneOf computes one lane of x in scalar code, as far down as its stride is certain, so that the lanes may be dead.
func (s *strides) laneOf(b *ir.Builder, x *ir.Inst, lane, depth int) *ir.Inst {
	isShifted := isBinary(x, scalar.Shr) && x.Args[1].Op == ir.OpSplat && s.of(x.Args[0]).is == certain // as the number of a wave is
	if x.Op != ir.OpBinary && x.Op != ir.OpConvert || s.of(x).is != certain && !isShifted && x.Type.Scalar.Size() < 8 || depth == 0 ||
		x.Op == ir.OpBinary && ir.CanDivideByZero(scalar.Op(x.Imm), x.Type.Scalar) {
		return b.Extract(x, lane)
	}
	if x.Flags&ir.InBounds != 0 {
		e := expander{Builder: b}
		large, small := s.splitIndex(e, e.to(scalar.Int32, s.laneOf(b, x.Args[0], lane, depth-1)))
		// Without its small terms the index may be negative.
		lifted := e.to(scalar.Int64, e.to(scalar.Uint32, e.with(scalar.Add, large, margin)))
		return b.Convert(x.Type.Elem, b.Binary(scalar.Add, lifted, e.with(scalar.Sub, small, margin)))
	}
	return b.Like(x, x.Type.Elem, each(len(x.Args), func(i int) *ir.Inst { return s.laneOf(b, x.Args[i], lane, depth-1) })...)
}
