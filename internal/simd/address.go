package simd

import (
	"cmp"
	"encoding/binary"
	"slices"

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
	// isDeep says to look inside broadcasts and conversions too. The parts then only serve to compare addresses that are
	// in bounds, since an index may wrap where they would not.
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
	case s.isDeep && x.Op == ir.OpSplat, isWidening(x) && (s.isDeep || x.Args[0].Type.Scalar.Size() == 8):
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

// placement returns what the addresses of the fields of one record have in common, and where this one lies among them.
func placement(addresses *ir.Inst) (record string, offset int64) {
	s := sum{isDeep: true}
	s.add(addresses, 1)
	var key []byte
	slices.SortFunc(s.terms, func(a, b term) int { return cmp.Compare(a.value.ID, b.value.ID) })
	steps := int64(0)
	for _, t := range s.terms {
		if step, ok := constantStride(t.value); ok {
			first, _ := t.value.LaneBits(0)
			steps += t.factor * step
			s.constant += t.factor * signedValue(t.value.Type.Scalar, first)
		} else {
			key = binary.AppendVarint(binary.AppendVarint(key, int64(t.value.ID)), t.factor)
		}
	}
	return string(binary.AppendVarint(key, steps)), s.constant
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
		if isWidening(x) {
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
