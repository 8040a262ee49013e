package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A value that a run computes and then passes over, such as the other side of a select, has an adjoint of zero.
// It may well be a NaN or an infinity, and zero times its partial derivative must not be. Forward mode drops that
// product with the value. Reverse mode tests the adjoint, where the value may go unused or an operation with poles is near.

// findUses marks as useful the values that reach an output whenever they are computed. It takes memory to be read
// whole, and a loop to use what it carries.
func (s *sweeps) findUses() {
	g := newGraph(s.f.InstCount)
	use := func(user, x, by *ir.Inst) {
		if x.Op == ir.OpParam || x.Type.IsView() || s.isBeside(user, x) {
			g.connect(x.ID, by.ID)
		}
	}
	for i, p := range s.f.Body.Params {
		if passed := s.f.Sig.Params[i]; !s.variant.mayGoUnused && (isOutput(passed.Convention) || passed.Value().IsView()) {
			g.mark(p.ID, useful)
		}
	}
	for in := range s.f.Body.All() {
		for i, x := range in.Args {
			switch {
			case !s.active.has(x), chooses(in):
			case in.Target != nil, in.Op == ir.OpLoop:
				use(in, x, in.Receivers()[i])
			case in.Op == ir.OpStore, in.Op == ir.OpInit:
				use(in, x, in.Args[0])
			case x.Type.IsView() && in.Type.IsView():
				g.join(x.ID, in.ID)
			default:
				if use(in, x, in); in.IsCall() && isOutput(in.Passes(i)) && !s.active.has(in) {
					g.connect(in.ID, x.ID)
				}
			}
		}
		if list := listOf(in); list != nil {
			g.join(list.ID, in.ID)
		}
		if in.Op == ir.OpReturn && !s.variant.mayGoUnused {
			g.mark(in.ID, useful)
		}
	}
	g.spread(useful, 1)
	s.uses = g
}

func (s *sweeps) mayGoUnused(x *ir.Inst) bool { return !s.uses.is(x.ID, useful) }

func chooses(in *ir.Inst) bool {
	m := scalar.Math(in.Imm)
	return in.Op == ir.OpSelect || in.Op == ir.OpMath && (m == scalar.Min || m == scalar.Max)
}

// needsTest reports whether the partial derivative of in by its operand i may be no number where the adjoint is zero.
func (s *sweeps) needsTest(in *ir.Inst, i int) bool {
	switch m := scalar.Math(in.Imm); {
	case isProduct(in):
		return i < 2 && !isFinite(in.Args[1-i]) && (s.mayGoUnused(in) || nearsPole(in.Args[1-i], lookAhead))
	case in.Op == ir.OpMath && m < scalar.Floor:
		return s.mayGoUnused(in) || nearsPole(in, lookAhead)
	}
	return hasPoles(in)
}

// hasPoles reports an operation that makes a NaN or an infinity out of numbers of a modest size.
func hasPoles(in *ir.Inst) bool {
	switch op, m := scalar.Op(in.Imm), scalar.Math(in.Imm); {
	case !in.Type.IsNumeric() || !in.Type.Scalar.IsFloat():
		return false
	case in.Op == ir.OpBinary:
		return (op == scalar.Div || op == scalar.Rem) && (!isFinite(in.Args[1]) || isNumber(in.Args[1], 0))
	default:
		return in.Op == ir.OpMath && m < scalar.Floor && m != scalar.Sin && m != scalar.Cos && m != scalar.Tanh && m != scalar.Atan
	}
}

// nearsPole reports whether one of the last operations that led to x hasPoles.
func nearsPole(x *ir.Inst, depth int) bool {
	return hasPoles(x) || depth > 0 && isPure(x) && x.Type.IsNumeric() && len(x.Args) <= 4 &&
		slices.ContainsFunc(x.Args, func(arg *ir.Inst) bool { return nearsPole(arg, depth-1) })
}

// chainBack is chain for an adjoint d, and gives zero where that is zero.
func (s *sweeps) chainBack(in *ir.Inst, i int, d *ir.Inst) *ir.Inst {
	b := s.b
	unlessZero := func(x *ir.Inst) *ir.Inst {
		zero := b.Splat(d.Type, b.Const(d.Type.Scalar, 0))
		tested := b.Select(b.Binary(scalar.Eq, d, zero), zero, x)
		if l := s.at(in).loop; l != nil && l.feedsTotal[in] && !nearsPole(in, lookAhead+1) {
			return b.Select(s.canSkip(l), x, tested)
		}
		return tested
	}
	switch {
	case !s.needsTest(in, i):
		return chain(b, in, i, d, s.primal)
	case isProduct(in): // C compilers vectorize a choice of factors, but not of products
		return chain(b, in, i, d, func(x *ir.Inst) *ir.Inst { return unlessZero(s.primal(x)) })
	}
	return unlessZero(chain(b, in, i, d, s.primal))
}

// findTotal returns the parameter in which a loop computes its only output, a number that may go unused, or else -1.
// One test of that adjoint skips the loop, and spares the passes theirs.
func (s *sweeps) findTotal(l *loop) int {
	params := l.body().Params
	total := slices.IndexFunc(params, s.active.has)
	if total < 0 || params[total].Type.Kind != ir.Scalar || !s.mayGoUnused(params[total]) ||
		slices.ContainsFunc(params[total+1:], s.active.has) || l.test == nil || s.hasOtherExits(l) || s.at(l.inst).leaks {
		return -1
	}
	for in := range l.body().All() {
		if s.at(in).works && (in.IsCall() || in.Op == ir.OpLoop || in.Op == ir.OpStore || in.Op == ir.OpInit) {
			return -1
		}
	}
	l.feedsTotal = map[*ir.Inst]bool{}
	if last := l.body().Terminator(); last.Op == ir.OpContinue {
		s.noteFeeds(l, last, last.Args[total])
	}
	return total
}

func (s *sweeps) noteFeeds(l *loop, user, x *ir.Inst) {
	if s.isBeside(user, x) && !l.feedsTotal[x] && isPure(x) && !chooses(x) {
		l.feedsTotal[x] = true
		for _, arg := range x.Args {
			s.noteFeeds(l, x, arg)
		}
	}
}

// canSkip returns a constant that says whether the reverse sweep may leave out a loop: it has nothing to take off the tape.
func (s *sweeps) canSkip(l *loop) *ir.Inst {
	return s.later(s.b.Types.Scalar(scalar.Bool), func() *ir.Inst { return s.b.Bool(!l.frame.isOnTape) })
}

// isBeside reports whether user runs whenever x does.
func (s *sweeps) isBeside(user, x *ir.Inst) bool {
	return s.at(user).region == s.at(x).region && s.stretchOf(user) == s.stretchOf(x)
}

func isProduct(in *ir.Inst) bool {
	return in.Op == ir.OpBinary && scalar.Op(in.Imm) == scalar.Mul || in.Op == ir.OpMath && scalar.Math(in.Imm) == scalar.Fma
}
