package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// An adjoint is the sum of what the uses of a value have contributed so far. Those in the value's own stretch
// add to a value, and the others to a place. Either may be nil, which costs no addition.
type adjoint struct{ value, place *ir.Inst }

func (s *sweeps) adjointOf(x *ir.Inst) *adjoint { return &s.adjoints[x.ID] }

// contribute adds d to the adjoint of x, and consumes it. A nil d is zero.
func (s *sweeps) contribute(x, d *ir.Inst) {
	a := s.adjointOf(x)
	switch {
	case d == nil:
	case !s.hasAdjoint(x):
		s.discard(d)
	case s.isSummedApart(x):
		s.deposit(s.subtotal(x), x.Type, d)
	case !s.isAtHome(x) || a.place != nil && !x.Type.IsNumeric():
		s.deposit(s.placeOf(x), x.Type, d)
	case a.value == nil:
		a.value = d
	default:
		a.value = s.d.sum(s.b, x.Type, a.value, d)
	}
}

// isAtHome reports whether what is emitted now will be in scope where the definition of x is reversed.
func (s *sweeps) isAtHome(x *ir.Inst) bool {
	r := s.at(x).region
	return s.asides == 0 && s.undoes[s.b.Region] == r && s.open[r].stretch == s.stretchOf(x)
}

// isSummedApart reports a number from outside the long loop that is being undone. What the passes contribute to that is added
// up by itself, which rounds less, and stays in a register although the whole sum must outlive calls.
func (s *sweeps) isSummedApart(x *ir.Inst) bool {
	l := s.undoing
	return l != nil && !s.d.m.ForGPU && x.Type.IsNumeric() && !s.contains(l.inst, x) && (l.limit == unknown || l.limit > maxSpelledOut)
}

// subtotal returns the place for that, which reverseLoop hands on.
func (s *sweeps) subtotal(x *ir.Inst) *ir.Inst {
	l := s.undoing
	if l.shadows[x] == nil {
		s.beforePasses(func() { l.shadows[x] = spill(s.b, s.emptySum(x.Type)) })
		l.summed = append(l.summed, x)
	}
	return l.shadows[x]
}

// placeOf returns a place that counts towards the adjoint of x.
func (s *sweeps) placeOf(x *ir.Inst) *ir.Inst {
	a := s.adjointOf(x)
	if a.place == nil {
		a.place = s.declare(s.at(x).region, x.Type)
	}
	return a.place
}

// declare makes a variable for an adjoint of the primal type t. It is zero when the reverse of r starts, and always full.
func (s *sweeps) declare(r *ir.Region, t *ir.Type) (place *ir.Inst) {
	b, rev := s.b, s.open[r]
	b.In(&rev.prologue, func() { place = spill(b, s.emptySum(t)) })
	rev.variables = append(rev.variables, place)
	return place
}

// emptySum is the zero to add to. For numbers it is negative, since adding to that folds away.
func (s *sweeps) emptySum(t *ir.Type) *ir.Inst {
	if t.IsNumeric() {
		return s.b.Splat(t, s.b.Const(t.Scalar, scalar.Unary(scalar.Neg, t.Scalar, 0)))
	}
	return s.d.zero(s.b, t)
}

// release ends the values of variables, last first.
func release(b *ir.Builder, variables ...*ir.Inst) {
	for _, place := range slices.Backward(variables) {
		if place.Type.Elem.Owned {
			b.Destroy(place)
		}
	}
}

func (s *sweeps) discard(d *ir.Inst) {
	if d.Type.Owned {
		s.b.Destroy(d)
	}
}

// deposit adds d, which it consumes, to a place that holds an adjoint of the primal type t. A nil d is zero.
func (s *sweeps) deposit(place *ir.Inst, t *ir.Type, d *ir.Inst) {
	switch b := s.b; {
	case d == nil:
	case t.Owned && d.Type.Owned: // an owned value has one use on each path, so the place holds zero
		assign(s.b, place, d)
	case t.IsNumeric():
		b.Store(place, b.Binary(scalar.Add, b.Load(place), d))
	default:
		s.addCopy(place, t, d)
	}
}

// addCopy is deposit for a place that need not hold zero, whatever its type.
func (s *sweeps) addCopy(place *ir.Inst, t *ir.Type, d *ir.Inst) {
	term := spill(s.b, d)
	s.d.addTo(s.b, t, place, term)
	release(s.b, term)
}

// withdraw returns the adjoint in a place that will not be read again before it is replaced.
func (s *sweeps) withdraw(place *ir.Inst, t *ir.Type) *ir.Inst {
	if place.Type.Elem.Owned {
		return exchange(s.b, place, s.d.zero(s.b, t))
	}
	return s.b.Load(place)
}

// gather returns the finished adjoint of x, or nil if nothing has contributed.
func (s *sweeps) gather(x *ir.Inst) *ir.Inst {
	a := *s.adjointOf(x)
	*s.adjointOf(x) = adjoint{}
	switch {
	case a.place == nil:
		return a.value
	case a.value == nil:
		return s.withdraw(a.place, x.Type)
	}
	return s.d.sum(s.b, x.Type, a.value, s.withdraw(a.place, x.Type))
}

func (s *sweeps) gatherOrZero(x *ir.Inst) *ir.Inst {
	if d := s.gather(x); d != nil {
		return d
	}
	return s.d.zero(s.b, x.Type)
}

// settle finishes the adjoint of a result, for whichever of the jumps that give it a value was taken to claim.
func (s *sweeps) settle(result *ir.Inst) {
	if !s.hasAdjoint(result) {
		return
	}
	if d := s.gather(result); d != nil && d.Type.Owned {
		assign(s.b, s.placeOf(result), d)
	} else {
		s.adjointOf(result).value = d
	}
}

// claim returns a settled adjoint of the primal type t, or nil.
func (s *sweeps) claim(a *adjoint, t *ir.Type) *ir.Inst {
	if a.place != nil {
		return s.withdraw(a.place, t)
	}
	return a.value
}
