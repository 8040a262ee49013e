package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
)

// A value that a run computes and then passes over, such as the other side of a select, has an adjoint of zero.
// It may well be a NaN or an infinity, and zero times its partial derivative must not be. Forward mode drops that
// product with the value. Reverse mode tests the adjoint, where the value may go unused or an operation with poles is near.

// findUses finds the values that reach an output whenever they are computed. It follows none through memory, where
// only some elements may be read, nor into a callee, which may choose.
func (s *sweeps) findUses() {
	s.isUsed, s.partsUsed = make([]bool, s.f.InstCount), map[*ir.Inst]map[uint64]bool{}
	if !s.variant.mayGoUnused {
		s.findUsesIn(s.f.Body)
	}
}

func (s *sweeps) findUsesIn(r *ir.Region) {
	for _, in := range slices.Backward(r.Insts) {
		for i, x := range in.Args {
			switch {
			case !s.active.has(x) || !s.isBeside(in, x):
			case in.Op != ir.OpExtract:
				s.isUsed[x.ID] = s.isUsed[x.ID] || s.usesOperand(in, i)
			case s.isUsed[in.ID]:
				s.usePart(x, in.Imm)
			}
		}
		for _, child := range in.Regions() {
			s.findUsesIn(child)
		}
	}
}

// usesOperand reports whether operand i of in reaches an output whenever in runs.
func (s *sweeps) usesOperand(in *ir.Inst, i int) bool {
	switch in.Op {
	case ir.OpReturn:
		return true
	case ir.OpStore:
		place := in.Args[0]
		return place.Op == ir.OpParam && s.memory.onlyStores[place] == in && s.at(in).loop == nil
	case ir.OpExit:
		return s.isUsed[in.Target.Results()[i].ID]
	case ir.OpLoop, ir.OpContinue:
		total := s.resultOf(in.Receivers()[i])
		return total != nil && s.isUsed[total.ID]
	}
	return s.isUsed[in.ID] && isPure(in) && !chooses(in)
}

func (s *sweeps) usePart(x *ir.Inst, part uint64) {
	parts := s.partsUsed[x]
	lazy.Put(&parts, part, true)
	if s.partsUsed[x] = parts; len(parts) == x.Type.Parts() {
		s.isUsed[x.ID] = true
	}
}

func (s *sweeps) mayGoUnused(x *ir.Inst) bool { return !s.isUsed[x.ID] }

// maxTraced bounds the values that are searched for a loop's parameter.
const maxTraced = 64

// resultOf returns the result of a loop that every value of a parameter reaches, as a term does a sum; or nil.
func (s *sweeps) resultOf(param *ir.Inst) *ir.Inst {
	budget := maxTraced
	return s.accumulated(param, &budget)
}

func (s *sweeps) accumulated(param *ir.Inst, budget *int) *ir.Inst {
	at := s.at(param)
	l := s.at(at.owner).runs
	if l.leave == nil || s.at(l.inst).leaks {
		return nil
	}
	result, isGiven := l.results[param]
	if !isGiven || !s.allInclude(l.continues, at.index, param, budget) || !s.allInclude(s.at(l.inst).exits, result, param, budget) {
		return nil
	}
	return l.inst.Results()[result]
}

func (s *sweeps) allInclude(jumps []*ir.Inst, operand int, param *ir.Inst, budget *int) bool {
	return len(jumps) <= maxTraced && !slices.ContainsFunc(jumps, func(jump *ir.Inst) bool { return !s.includes(jump.Args[operand], param, budget) })
}

// includes reports whether all of a loop's parameter surely goes into x.
func (s *sweeps) includes(x, param *ir.Inst, budget *int) bool {
	if x == param {
		return true
	}
	if *budget--; *budget < 0 || !s.active.has(x) || !s.contains(s.at(param).owner, x) {
		return false
	}
	switch at := s.at(x); {
	case x.Op == ir.OpUnary, x.Op == ir.OpBinary, x.Op == ir.OpMath && !chooses(x):
		return slices.ContainsFunc(x.Args, func(arg *ir.Inst) bool { return s.includes(arg, param, budget) })
	case x.Op == ir.OpSelect:
		return s.includes(x.Args[1], param, budget) && s.includes(x.Args[2], param, budget)
	case x.Op != ir.OpResult:
		return false
	case at.owner.Op != ir.OpLoop:
		return s.allInclude(s.givers(x), at.index, param, budget)
	default:
		l := s.at(at.owner).runs
		if l.leave == nil {
			return false
		}
		inner := l.leave.Args[at.index]
		return s.at(inner).owner == l.inst && s.includes(l.inst.Args[s.at(inner).index], param, budget) && s.accumulated(inner, budget) == x
	}
}

func chooses(in *ir.Inst) bool {
	m := scalar.Math(in.Imm)
	return in.Op == ir.OpSelect || in.Op == ir.OpMath && (m == scalar.Min || m == scalar.Max)
}

// needsTest reports whether the partial derivative of in by its operand i may be no number where the adjoint is zero.
func (s *sweeps) needsTest(in *ir.Inst, i int) bool {
	switch m := scalar.Math(in.Imm); {
	case isProduct(in):
		return i < 2 && !isFinite(in.Args[1-i]) && (s.mayGoUnused(in) || nearsPole(in.Args[1-i], lookAhead))
	case in.Op == ir.OpMath && isSlow(m):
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
		return in.Op == ir.OpMath && isSlow(m) && m != scalar.Sin && m != scalar.Cos && m != scalar.Tanh && m != scalar.Atan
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
	if total < 0 || params[total].Type.Kind != ir.Scalar || slices.ContainsFunc(params[total+1:], s.active.has) || s.hasOtherExits(l) {
		return -1
	}
	if result := s.resultOf(params[total]); result == nil || !s.mayGoUnused(result) {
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
	if s.isBeside(user, x) && !l.feedsTotal[x] && isPure(x) && !chooses(x) && x.Type.Kind == ir.Scalar {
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
