package check

import (
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// callSite is how and where a call is written.
type callSite struct {
	at    source.Span
	tried bool
	isNew bool
	// converting restricts arguments to built-in conversions, so that users' conversions never chain.
	converting bool
}

// stage is how far a candidate got before it failed.
type stage uint8

const (
	failedArity stage = iota
	failedInference
	failedTypes
	failedVisibility
	applicable
)

// candidate is one overload, tried against the arguments of a call.
type candidate struct {
	member
	sig  *signature
	args []*types.Type // all its generic arguments
	// converted has one entry for each parameter, and slots one for each argument.
	converted []typed.Expr
	slots     []slot
	cost      int
	stage     stage
	failure   *failure
}

// slot is the parameter, or the element of a pack parameter, that takes an argument.
type slot struct {
	typ  *types.Type
	mode types.Mode
	cost int
	// exact is the type before erasure.
	exact *types.Type
}

// resolve picks the overload that a call means. It reports and returns nil if there is none.
func (c *Checker) resolve(callee *operand, args []*operand, site callSite) *candidate {
	tried := c.tryAll(callee, args, site)
	best := c.best(tried)
	if len(best) == 1 && best[0].stage == applicable {
		return best[0]
	}
	// The error describes every overload, as long as errors are still kept.
	if slices.ContainsFunc(callee.members, member.isCrowd) && !c.config.Sink.Truncated(diag.Error) {
		tried = c.tryAll(&operand{members: c.unfold(callee.members, nil), arguments: callee.arguments}, args, site)
		best = c.best(tried)
	}
	if d := c.reportResolution(tried, best, args, site); d != nil && callee.receiver != nil {
		c.noteUnmetExtension(d, callee.receiver.typ, best[0].Name)
	}
	return nil
}

// Overloads that no index tells apart cost each call as much as there are of them.
const (
	maxTriedFreely   = 64
	maxCrowdedTrials = 5_000_000
)

// countTrials charges for overloads that are about to be tried, each at some times the cost of a call's.
func (c *Checker) countTrials(overloads, cost int, at source.Span) {
	if overloads <= maxTriedFreely {
		return
	}
	if c.crowdedTrials += overloads * cost; c.crowdedTrials > maxCrowdedTrials {
		diag.Abandon(at, "too many uses of names have over %d overloads that might fit", maxTriedFreely)
	}
}

func (c *Checker) tryAll(callee *operand, args []*operand, site callSite) []*candidate {
	members := c.unfoldFor(callee.members, args, len(callee.arguments) == 0)
	c.countTrials(len(members), 1, site.at)
	tried := make([]*candidate, 0, len(members))
	for _, m := range members {
		if m.isOverloadable() {
			k := &candidate{member: m, sig: c.signatureOf(m.callee())}
			c.tryCandidate(k, callee.arguments, args, site)
			tried = append(tried, k)
		}
	}
	return tried
}

// best returns the candidates that no other beats, or some of them if they are many.
func (c *Checker) best(tried []*candidate) []*candidate {
	var best, postponed []*candidate
	for _, k := range tried {
		// Failures and costs are totally ordered, which keeps a large overload set linear.
		if len(best) > 0 && compareFit(k, best[0]) != 0 {
			if compareFit(k, best[0]) < 0 {
				best = append(best[:0], k)
			}
			continue
		}
		if k.stage == applicable {
			// One that cannot win matters only if it ties with a later winner.
			if len(best) > maxTriedFreely && c.compareTies(k, best[0]) >= 0 {
				postponed = append(postponed, k)
				continue
			}
			if slices.ContainsFunc(best, func(other *candidate) bool { return c.compareTies(other, k) < 0 }) {
				continue
			}
			best = slices.DeleteFunc(best, func(other *candidate) bool { return c.compareTies(k, other) < 0 })
		}
		best = append(best, k)
	}
	if len(best) == 1 && postponed != nil {
		return c.best(append(best, postponed...))
	}
	return best
}

func compareFit(a, b *candidate) int {
	if a.stage != b.stage || a.stage != applicable {
		return int(b.stage) - int(a.stage)
	}
	return a.cost - b.cost
}

// compareTies ranks two applicable candidates of equal cost; the better is less.
func (c *Checker) compareTies(a, b *candidate) int {
	for _, order := range [...]func() int{
		func() int { return boolOrder(!a.Is(types.Synthesized), !b.Is(types.Synthesized)) },
		func() int { return c.compareHomes(a.member, b.member) },
		func() int { return boolOrder(a.isImplicitConversion(), b.isImplicitConversion()) },
		func() int { return len(a.params) - len(b.params) },
		func() int { return len(c.ownConstraints(b.entity)) - len(c.ownConstraints(a.entity)) },
		func() int { return boolOrder(c.isMoreSpecific(a, b), c.isMoreSpecific(b, a)) },
		func() int { return boolOrder(a.hasBody(), b.hasBody()) },
		func() int { return a.distance - b.distance },
		func() int { return c.overloadRank(b.entity) - c.overloadRank(a.entity) },
	} {
		if n := order(); n != 0 {
			return n
		}
	}
	// One member meets both of two like requirements, and one declaration found twice is no tie.
	if a.Is(types.Requirement) && b.Is(types.Requirement) && slices.EqualFunc(a.slots, b.slots, sameSlot) || a.entity == b.entity && slices.Equal(a.args, b.args) {
		if a.ID <= b.ID {
			return -1
		}
		return 1
	}
	return 0
}

func sameSlot(a, b slot) bool { return a.typ == b.typ && a.mode == b.mode }

// isMoreSpecific reports whether generic b takes whatever generic a does.
func (c *Checker) isMoreSpecific(a, b *candidate) bool {
	if len(a.params) == 0 || len(a.sig.Params) != len(b.sig.Params) {
		return false
	}
	defer c.leave(c.enter(a.entity))
	in := c.newInference(b.member)
	in.exact = true
	for i, p := range b.sig.Params {
		in.unify(p.Type, a.sig.Params[i].Type, false)
	}
	return in.solve() == nil
}

func (c *Checker) overloadRank(e *entity) int {
	if a := e.attribute("OverloadRank"); a != nil {
		return c.smallConstant(e, a.Args, 0)
	}
	return 0
}

// smallConstant evaluates the one argument of a modifier or attribute of e.
func (c *Checker) smallConstant(e *entity, args []syntax.Expr, otherwise int) int {
	if len(args) != 1 {
		return otherwise
	}
	defer c.leave(c.enter(e))
	return int(c.constantOf(args[0], c.intType()).Int)
}

func (c *Checker) tryCandidate(k *candidate, written, args []*operand, site callSite) {
	var in *inference
	k.args = k.outer
	if k.entity != nil && (len(k.params) > 0 || k.sig.isVariadic) {
		in = c.newInference(k.member)
		if k.failure = in.bindExplicit(written); k.failure != nil {
			return
		}
		k.args = in.args
	}
	shares := c.shareArguments(k, in, args)
	if shares == nil {
		return
	}
	if k.stage = failedInference; in != nil && len(k.params) > 0 {
		c.inferFromArguments(in, k.sig, shares)
		if k.failure = in.solve(); k.failure != nil {
			return
		}
		k.args, k.cost = in.args, in.cost
		// The core ranks an overload low to make it the last resort, however closely its constraints fit.
		if k.Is(types.Builtin) && c.overloadRank(k.entity) < 0 {
			k.cost += costUnconstrainedParam
		}
	}
	k.stage = failedTypes
	k.converted, k.slots = make([]typed.Expr, len(shares)), make([]slot, 0, len(args))
	for i, share := range shares {
		if k.converted[i] = c.matchParam(k, i, share, site); k.failure != nil {
			return
		}
	}
	if k.stage = failedVisibility; k.entity == nil || c.isVisible(k.entity) {
		k.stage = applicable
	}
}

// shareArguments gives each parameter its arguments: one, none if it has a default, or any number for a pack.
func (c *Checker) shareArguments(k *candidate, in *inference, args []*operand) [][]*operand {
	params := k.sig.Params
	var lengths []int
	if k.sig.isVariadic && in != nil {
		patterns := make([]*types.Type, len(params))
		for i, p := range params {
			patterns[i] = p.Type
		}
		if lengths = in.packLengths(patterns, len(args)); lengths == nil {
			k.failure = fail(diag.GenericSpecializationArityMismatch, source.Span{}, "%d arguments cannot be shared equally between the packs", len(args))
			return nil
		}
	}
	shares, rest := make([][]*operand, len(params)), args
	for i, p := range params {
		n := 1
		if lengths != nil {
			n = lengths[i]
		}
		if typed.IsVarArgs(p.Type) {
			n = len(rest)
		}
		if n > len(rest) {
			if p.Type.IsPack() || i < k.sig.required {
				k.failure = fail(diag.NotEnoughArguments, source.Span{}, "not enough arguments: nothing is given for '%s'", paramName(p, i))
				return nil
			}
			n = 0
		}
		shares[i], rest = rest[:n], rest[n:]
	}
	if len(rest) > 0 {
		k.failure = fail(diag.TooManyArguments, source.Span{}, "too many arguments: expected %d, found %d", len(args)-len(rest), len(args))
		return nil
	}
	return shares
}

func paramName(p typed.Param, i int) string {
	if p.Name == "" {
		return fmt.Sprint("parameter ", i+1)
	}
	return p.Name
}

func (c *Checker) inferFromArguments(in *inference, sig *signature, shares [][]*operand) {
	for i, p := range sig.Params {
		if p.Type.IsConcrete() {
			continue
		}
		elems := make([]*types.Type, 0, len(shares[i]))
		for _, x := range shares[i] {
			if t := c.typeForInference(x); t != nil {
				elems = append(elems, t)
			}
		}
		byValue := p.Mode == types.In || p.Mode == types.Consuming || p.Mode == types.ConstRef
		switch {
		case len(elems) != len(shares[i]):
			if x := shares[i][0]; x.mode == listOperand {
				c.inferFromList(in, p.Type, x)
			}
		case p.Type.IsPack():
			in.unify(p.Type, c.table.Pack(elems...), byValue)
		case len(elems) == 0 || elems[0].IsPack():
		case in.unknown(p.Type) >= 0 && in.args[p.Type.Decl.Index] != nil && in.args[p.Type.Decl.Index].Kind == types.Opened:
			// Whether this argument holds the same type is for sameOpenings to say.
		case elems[0].IsExistential() && c.opensParam(in, sig, i):
			in.unify(p.Type, c.table.Opened(elems[0], i+1), false)
		default:
			in.unify(p.Type, elems[0], byValue)
		}
	}
}

func (c *Checker) typeForInference(x *operand) *types.Type {
	switch x.mode {
	case valueOperand:
		return x.typ
	case membersOperand:
		return c.functionType(x)
	}
	return nil
}

func (c *Checker) inferFromList(in *inference, pattern *types.Type, list *operand) {
	if pattern.Kind != types.Array && pattern.Kind != types.Vector {
		return
	}
	if i := in.unknown(pattern.Args[1]); i >= 0 {
		in.setFallback(i, c.table.Const(int64(len(list.elems))))
	}
	for _, x := range list.elems {
		if x.mode == valueOperand {
			in.unify(pattern.Elem(), x.typ, true)
		}
	}
}

// opensParam reports whether a parameter's type T can stand for the concrete type inside an existential
// argument: T is constrained, no other parameter needs to agree with it, and the result can be described without it.
func (c *Checker) opensParam(in *inference, sig *signature, index int) bool {
	t := sig.Params[index].Type
	if i := in.unknown(t); i < 0 || in.args[i] != nil {
		return false
	}
	isT := func(d *types.Decl) bool { return d == t.Decl }
	erasable := func(u *types.Type) bool {
		for u.Kind == types.Optional || u.Kind == types.Projection {
			u = u.Args[len(u.Args)-1]
		}
		return u == t || u.FindParam(isT) == nil
	}
	for i, p := range sig.Params {
		if i != index && !erasable(p.Type) {
			return false
		}
	}
	return !sig.isVariadic && erasable(sig.Result) && slices.ContainsFunc(c.ownConstraints(in.entity), func(k constraint) bool { return k.left == t })
}

// matchParam converts a parameter's share of the arguments.
func (c *Checker) matchParam(k *candidate, index int, share []*operand, site callSite) typed.Expr {
	p := k.sig.Params[index]
	t := c.table.Apply(p.Type, k.args)
	if typed.IsVarArgs(t) {
		return c.promoteAll(k, share, site.at)
	}
	if !p.Type.IsPack() {
		if len(share) == 0 {
			return nil
		}
		return c.matchArgument(k, share[0], t, p.Mode, site)
	}
	elems := t.Elements()
	if len(elems) != len(share) {
		k.failure = fail(diag.GenericSpecializationArityMismatch, source.Span{}, "the pack '%s' takes %d arguments, not %d", p.Name, len(elems), len(share))
		return nil
	}
	if k.entity != nil && len(k.params) > 0 {
		k.cost += costParameterPack
	}
	parts := make([]typed.Expr, len(share))
	for i, x := range share {
		elem, mode := elems[i].Undirected()
		if mode == types.In {
			mode = p.Mode
		}
		if parts[i] = c.matchArgument(k, x, elem, mode, site); k.failure != nil {
			return nil
		}
	}
	return &typed.Make{Node: node(t, site.at), Parts: parts}
}

func isOutput(mode types.Mode) bool {
	return mode == types.Out || mode == types.InOut || mode == types.ByRef
}

func (c *Checker) matchArgument(k *candidate, x *operand, wanted *types.Type, mode types.Mode, site callSite) typed.Expr {
	t := c.erase(wanted)
	if t == nil {
		k.failure = fail(diag.Unsupported, x.at, "a parameter of type '%s' is not supported on an interface-typed value, because it depends on the concrete type", wanted)
		return nil
	}
	t = c.canon(t)
	done := c.coerceBuiltin(x, t, false)
	if !done.ok() && !site.converting {
		done = c.coerceByInitializer(x, t, done)
	}
	if !done.ok() {
		k.failure = done.explain(x, t)
		return nil
	}
	if isOutput(mode) && x.mode == valueOperand && x.typ != t && !t.IsUnsized() && !t.IsPack() && !c.isDerivedFrom(x.typ, t) {
		done = conversion{expr: &typed.WriteBack{Node: node(t, x.at), X: x.expr}, cost: done.cost + costPlaceConversion}
	}
	k.cost += done.cost
	k.slots = append(k.slots, slot{t, mode, done.cost, wanted})
	return done.expr
}
