package simd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxSumSize bounds the instructions that are taken apart for one address.
const maxSumSize = 48

// A term is a multiple of a value.
type term struct {
	value  *ir.Inst
	factor int64
}

// A sum is an integer taken apart.
type sum struct {
	terms    []term
	constant int64
	// isDeep says to look inside broadcasts, and indices that are InBounds. The parts then only serve to compare addresses.
	isDeep bool
	size   int
}

func (s *sum) add(x *ir.Inst, factor int64) {
	s.size++
	operand, times, isMultiple := multiple(x)
	bits, isConstant := sameBits(x)
	switch {
	case isConstant:
		s.constant += factor * signedValue(x.Type.Scalar, bits)
	case s.size > maxSumSize:
		s.terms = append(s.terms, term{x, factor})
	case isMultiple:
		s.add(operand, factor*times)
	case isBinary(x, scalar.Add):
		s.add(x.Args[0], factor)
		s.add(x.Args[1], factor)
	case isBinary(x, scalar.Sub):
		s.add(x.Args[0], factor)
		s.add(x.Args[1], -factor)
	case s.isDeep && x.Op == ir.OpSplat, isWidening(x) && (x.Args[0].Type.Size() == x.Type.Size() || s.isDeep && !mayWrap(x)):
		s.add(x.Args[0], factor)
	default:
		s.terms = append(s.terms, term{x, factor})
	}
}

// isWidening reports a conversion that keeps all the bits of an integer of 32 or more.
func isWidening(x *ir.Inst) bool {
	if x.Op != ir.OpConvert {
		return false
	}
	from := x.Args[0].Type
	return from.IsNumeric() && from.Scalar.IsInteger() && from.Scalar.Size() >= word && from.Size() <= x.Type.Size()
}

// mayWrap reports the widening of a 32-bit index that may lie anywhere, so that its neighbours need not be next to it afterwards.
func mayWrap(x *ir.Inst) bool {
	return isWidening(x) && x.Args[0].Type.Size() < x.Type.Size() && x.Flags&ir.InBounds == 0
}

// wrappingIndex returns the one term that is not a broadcast, if it rises with an index that mayWrap.
func wrappingIndex(terms []term) (found term, ok bool) {
	count := 0
	for _, t := range terms {
		if t.value.Op != ir.OpSplat {
			found, count = t, count+1
		}
	}
	return found, count == 1 && found.factor > 0 && mayWrap(found.value)
}

// An address is what lanes of uint64 come to: base + the varying terms.
type address struct {
	base    *ir.Inst // a uint64
	varying []term
	// isSmall says that the base is in a variable or in an array of a known length, so that offsets from it are ints.
	isSmall bool
	// array is the place of such an array, if the base lies constant bytes past its start.
	array    *ir.Inst
	constant int64
}

func takeApart(b *ir.Builder, addresses *ir.Inst, displacement int64) address {
	var s, uniform sum
	s.add(addresses, 1)
	a := address{base: b.Int(scalar.Uint64, s.constant+displacement)}
	for _, t := range s.terms {
		if t.value.Op != ir.OpSplat {
			a.varying = append(a.varying, t)
			continue
		}
		x := t.value.Args[0]
		uniform.add(x, t.factor)
		a.base = b.Binary(scalar.Add, b.Binary(scalar.Mul, b.Convert(a.base.Type, x), b.Int(scalar.Uint64, t.factor)), a.base)
	}
	for _, t := range uniform.terms {
		if t.factor != 1 || t.value.Op != ir.OpConvert || t.value.Args[0].Type.Kind != ir.Pointer {
			continue
		}
		place := t.value.Args[0]
		a.isSmall = a.isSmall || place.Type.Elem.HoldsLanes() // a gang's own variable
		isArray := place.Type.Elem.Kind == ir.Array && place.Type.Elem.Len > 1 && (place.Op == ir.OpField || isVariable(place))
		if isArray && len(uniform.terms) == 1 {
			a.array, a.constant = place, s.constant+uniform.constant+displacement
		} else if !isArray {
			place = place.Outermost()
		}
		a.isSmall = a.isSmall || (isArray || isVariable(place)) && place.Type.Elem.Size() > 0 && place.Type.Elem.Size() < 1<<31
	}
	return a
}

func isVariable(place *ir.Inst) bool { return place.Op == ir.OpVar || place.Op == ir.OpGlobal }

// offsets returns the varying terms as lanes and a scale, in 32 bits where those cannot overflow.
func (a address) offsets(b *ir.Builder, n int) (*ir.Inst, int64) {
	if len(a.varying) == 1 && a.varying[0].factor > 0 {
		x, scale := a.varying[0].value, a.varying[0].factor
		switch {
		case x.Flags&ir.InBounds != 0: // x86's gathers take ints
			x = expander{Builder: b}.to(scalar.Int32, x.Args[0])
		case isWidening(x):
			x = x.Args[0]
		}
		return x, scale
	}
	e, t := expander{Builder: b}, b.Types.Lanes(scalar.Uint64, n)
	if a.isSmall {
		t = b.Types.Lanes(scalar.Int32, n)
	}
	total := b.Zero(t)
	for _, term := range a.varying {
		x := term.value
		if isWidening(x) {
			x = x.Args[0]
		}
		total = b.Binary(scalar.Add, total, e.with(scalar.Mul, b.Convert(t, x), term.factor))
	}
	return total, 1
}
