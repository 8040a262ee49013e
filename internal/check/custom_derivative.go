package check

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// role is what a user's function does for a primal. The first two are the typed.DerivativeModes.
type role uint8

const (
	derivesForward role = iota
	derivesBackward
	substitutes
)

// roleAttributes stand on the primal and name the other function. With "Of" after them, it is the other way round.
var roleAttributes = [...]string{"ForwardDerivative", "BackwardDerivative", "PrimalSubstitute"}

func roleOf(a *syntax.Attribute) (r role, namesPrimal, ok bool) {
	name, namesPrimal := strings.CutSuffix(a.Name.Text, "Of")
	i := slices.Index(roleAttributes[:], name)
	return role(i), namesPrimal, i >= 0 && len(a.Args) == 1
}

func hasRole(a syntax.Attribute) bool {
	_, _, ok := roleOf(&a)
	return ok
}

// namesPrimal reports a function that is written as another's derivative or substitute.
func namesPrimal(head *syntax.DeclHead) bool {
	return slices.ContainsFunc(head.Attributes, func(a syntax.Attribute) bool { return hasRole(a) && strings.HasSuffix(a.Name.Text, "Of") })
}

// custom ties a user's function to a primal. As with a witness, the checker writes an adapter that has
// the signature which is due and calls the function; if that checks, the function fits.
type custom struct {
	role                  role
	primal, user, adapter *entity
	// pattern has the primal's generic arguments, in terms of the adapter's parameters.
	pattern []*types.Type
	at      source.Span
}

// customsOf lists what stands in for a function in derivatives, from both spellings.
func (c *Checker) customsOf(e *entity) []*custom {
	for len(c.unbound) > 0 {
		user := c.unbound[0]
		c.unbound = c.unbound[1:]
		c.bindCustoms(user, true)
	}
	if e.hasAttributes() && e.diffFacts().ownState == unresolved {
		e.diff.ownState = resolved
		c.bindCustoms(e, false)
	}
	if e.diff == nil {
		return nil
	}
	return e.diff.customs
}

// bindCustoms reads e's attributes of one spelling.
func (c *Checker) bindCustoms(e *entity, namingPrimals bool) {
	defer c.leave(c.enter(e))
	list := e.syntax.Head().Attributes
	if prototype := e.diffFacts().prototype; prototype != nil && !slices.ContainsFunc(list, hasRole) {
		list = prototype.syntax.Head().Attributes
	}
	for _, a := range list {
		r, namesPrimal, ok := roleOf(&a)
		if !ok || namesPrimal != namingPrimals || !e.Kind.IsCallable() || c.signatureOf(e).hasError {
			continue
		}
		var named *operand
		k := custom{role: r, at: a.Name.At}
		switch problem := c.try(func() { named = c.functionsOf(c.expr(a.Args[0])) }); {
		case problem != nil && namesPrimal:
			c.sink.Errorf(diag.CannotResolvePrimal, k.at, "[%s] must name a function: %s", a.Name.Text, problem.Message)
		case problem != nil:
			c.sink.Errorf(diag.CannotResolveCustomDerivative, k.at, "[%s] must name a function: %s", a.Name.Text, problem.Message)
		case named.isBad():
		case namesPrimal:
			k.user = e
			c.bindToPrimal(k, named)
		default:
			k.primal, k.pattern = e, c.table.Identity(&e.Decl)
			if c.adaptCustom(&k, e, named) {
				c.addCustom(&k)
			}
		}
	}
}

// bindToPrimal finds the overload that k.user fits.
func (c *Checker) bindToPrimal(k custom, named *operand) {
	user := &operand{mode: membersOperand, at: k.at, members: []member{c.unqualified(k.user)}}
	bind := func(m member) *custom {
		k := k
		if k.primal = m.callee(); c.inferPattern(&k, m, named.arguments) && c.adaptCustom(&k, k.user, user) {
			return &k
		}
		return nil
	}
	var best *custom
	var bestMember member
	tied := false
	const costOfAdapter = 16
	c.countTrials(len(named.members), costOfAdapter, k.at)
	for _, m := range named.members {
		var fitting *custom
		if len(named.members) == 1 {
			fitting = bind(m)
		} else if c.try(func() { fitting = bind(m) }) != nil {
			continue
		}
		if fitting == nil {
			continue
		}
		order := -1
		if best != nil {
			order = c.compareTies(&candidate{member: m, sig: c.signatureOf(m.entity)}, &candidate{member: bestMember, sig: c.signatureOf(bestMember.entity)})
		}
		if tied = order == 0 || tied && order > 0; order < 0 {
			best, bestMember = fitting, m
		}
	}
	switch name := displayName(named.members[0].entity); {
	case tied:
		c.sink.Errorf(diag.AmbiguousPrimal, k.at, "'%s' fits more than one overload of '%s'", k.user.Name, name)
	case best != nil:
		c.addCustom(best)
	case len(named.members) > 1:
		c.sink.Errorf(diag.CannotResolvePrimal, k.at, "'%s' fits no overload of '%s'", k.user.Name, name)
	}
}

// inferPattern finds the primal's generic arguments from the signature of k.user, or else takes its generic parameters in order.
func (c *Checker) inferPattern(k *custom, primal member, written []*operand) bool {
	in := c.newInference(primal)
	in.exact = true
	f := in.bindExplicit(written)
	due, given := c.dueSignature(k), c.signatureOf(k.user)
	// Counting from the end passes over a receiver that only one of them has as a parameter.
	for i := 1; i <= min(len(due.Params), len(given.Params)); i++ {
		in.unify(due.Params[len(due.Params)-i].Type, given.Params[len(given.Params)-i].Type, false)
	}
	if in.unify(due.Result, given.Result, false); len(primal.params) == len(k.user.params) {
		for i, p := range primal.params {
			in.setFallback(p.Index, c.table.Param(&k.user.params[i].Decl))
		}
	}
	if f == nil {
		f = in.solve()
	}
	if k.pattern = in.args; f != nil {
		c.sink.Errorf(diag.CustomDerivativeGenericMismatch, k.at, "'%s' does not fit the generic parameters of '%s'", k.user.Name, displayName(k.primal)).
			Notef(f.note, f.format, f.args...)
	}
	return f == nil
}

// dueSignature is in terms of the primal's generic parameters.
func (c *Checker) dueSignature(k *custom) *signature {
	if k.role == substitutes {
		return c.signatureOf(k.primal)
	}
	return c.derive(k.primal, typed.DerivativeMode(k.role), false).signature
}

// adaptCustom writes the adapter beside the function that has the attribute, and sets k.user to the overload that it calls.
func (c *Checker) adaptCustom(k *custom, home *entity, users *operand) bool {
	due := c.dueSignature(k)
	if due.hasError || slices.ContainsFunc(users.members, func(m member) bool { return c.signatureOf(m.callee()).hasError }) {
		return false
	}
	k.adapter = c.synthesizeBeside(home, users.members[0].Name)
	k.adapter.Span, k.adapter.signature = k.at, c.substituteSignature(due, k.pattern)
	if k.adapter.Flags |= types.ForceInline; due.This == nil {
		k.adapter.Flags |= types.Static
	}
	if k.adapter.diffFacts().imitates = k.primal; k.role != substitutes {
		k.adapter.diff.imitates = c.derive(k.primal, typed.DerivativeMode(k.role), false)
	}
	var mismatch *failure
	problem := c.try(func() {
		c.forward(k.adapter, func(this *operand, args []*operand) *operand {
			result, f := c.callCustom(k, users, this, args)
			mismatch = f
			return result
		})
	})
	if mismatch == nil && problem != nil {
		mismatch = fail(diag.CustomDerivativeSignatureMismatch, k.at, "%s", problem.Message)
	}
	if mismatch != nil {
		d := c.report(mismatch, k.at)
		d.Message = "'" + users.members[0].Name + "' cannot be the " + [...]string{"forward derivative", "backward derivative", "substitute"}[k.role] +
			" of '" + qualifiedName(k.primal) + "': " + d.Message
		d.Notef(users.members[0].Span, "it must have the type '%s'", c.typeOfSignature(k.adapter.signature))
	}
	return mismatch == nil
}

func (c *Checker) substituteSignature(from *signature, args []*types.Type) *signature {
	sig := &signature{Signature: from.Signature, required: len(from.Params), isVariadic: from.isVariadic}
	sig.Params, sig.Result = slices.Clone(from.Params), c.table.Apply(from.Result, args)
	for i, p := range from.Params {
		sig.Params[i].Type = c.table.Apply(p.Type, args)
	}
	if from.This != nil {
		sig.This = &typed.Param{Name: "this", Type: c.table.Apply(from.This.Type, args), Mode: from.This.Mode}
	}
	if from.Throws != nil {
		sig.Throws = c.table.Apply(from.Throws, args)
	}
	return sig
}

// callCustom is an adapter's body. A method gets the primal's receiver as its own; anything else gets it first.
func (c *Checker) callCustom(k *custom, users, this *operand, args []*operand) (*operand, *failure) {
	params, callee := k.adapter.signature.Params, *users
	if this != nil {
		params, args = append([]typed.Param{*k.adapter.signature.This}, params...), append([]*operand{this}, args...)
	}
	primalThis := c.signatureOf(k.primal).This
	isMethod := func(m member) bool { return m.needsReceiver() }
	takesReceiver := primalThis != nil && (this != nil || c.flowsOf(k.primal).this == typed.NoFlow)
	switch {
	case takesReceiver && slices.ContainsFunc(users.members, isMethod):
		callee.receiver, args, params = args[0], args[1:], params[1:]
	case !slices.ContainsFunc(users.members, func(m member) bool { return !isMethod(m) }) && primalThis == nil:
		return c.bad(k.at), fail(diag.CustomDerivativeMustBeStatic, k.at, "it must be static")
	}
	callee.members = slices.DeleteFunc(slices.Clone(users.members), func(m member) bool { return isMethod(m) != (callee.receiver != nil) })
	if len(callee.members) == 0 {
		return c.bad(k.at), fail(diag.CustomDerivativeReceiverMismatch, k.at, "'this' is differentiable, so it must be static and take the pair first, unless both are [NoDiffThis]")
	}
	if callee.arguments == nil && len(k.adapter.params) > 0 {
		for _, p := range k.adapter.params {
			callee.arguments = append(callee.arguments, c.useMember(member{entity: p}, nil, k.at))
		}
	}
	site := callSite{at: k.at}
	args = c.spread(args)
	chosen := c.best(c.tryAll(&callee, args, site))[0]
	if chosen.stage != applicable {
		callee.arguments = users.arguments
		chosen = c.best(c.tryAll(&callee, args, site))[0]
	}
	if f := c.compareCustom(k, chosen, params); f != nil {
		return c.bad(k.at), f
	}
	k.user, site.tried = chosen.callee(), chosen.sig.Throws != nil
	return c.finishCall(chosen, callee.receiver, args, site), nil
}

// compareCustom asks more than a call does: no argument or result may be converted.
func (c *Checker) compareCustom(k *custom, chosen *candidate, due []typed.Param) *failure {
	given := chosen.sig.Params
	switch {
	case k.primal.Is(types.Requirement):
		return fail(diag.CustomDerivativeOfRequirement, k.at, "that is only a requirement of an interface")
	case chosen.Is(types.Requirement):
		return fail(diag.RequirementAsCustomDerivative, k.at, "it is only a requirement of an interface")
	case chosen.callee() == k.primal:
		return fail(diag.CustomDerivativeSignatureMismatch, k.at, "they are the same function")
	case len(given) != len(due):
		return fail(diag.CustomDerivativeSignatureMismatch, k.at, "it has %d parameters, not %d", len(given), len(due))
	case chosen.stage <= failedInference:
		return fail(diag.CustomDerivativeGenericMismatch, k.at, chosen.failure.format, chosen.failure.args...)
	}
	for i, p := range given {
		t, wanted := c.canon(c.table.Apply(p.Type, chosen.args)), c.canon(due[i].Type)
		if t != wanted || p.Mode != due[i].Mode && (isOutput(p.Mode) || isOutput(due[i].Mode)) {
			return fail(diag.CustomDerivativeParamMismatch, k.at, "'%s' is '%s', but must be '%s'", paramName(p, i), c.table.Directed(t, p.Mode), c.table.Directed(wanted, due[i].Mode))
		}
	}
	if result, wanted := c.canon(c.table.Apply(chosen.sig.Result, chosen.args)), c.canon(k.adapter.signature.Result); result != wanted {
		return fail(diag.MemberReturnTypeMismatch, chosen.Span, "it returns '%s', not '%s'", result, wanted)
	}
	if chosen.failure != nil {
		return fail(diag.CustomDerivativeSignatureMismatch, k.at, chosen.failure.format, chosen.failure.args...)
	}
	return nil
}

func (c *Checker) addCustom(k *custom) {
	facts := k.primal.diffFacts()
	for _, other := range facts.customs {
		if other.role == k.role && (other.adapter.file.module == k.adapter.file.module || c.seesCustom(other)) && c.applyCustom(other, k.pattern).Decl != nil {
			first, second := other.at, k.at
			if files := c.config.Files; second.Start < first.Start && files.File(first.Start) == files.File(second.Start) {
				first, second = second, first
			}
			c.sink.Errorf(diag.DuplicateCustomDerivative, second, "'%s' has a second [%s]", qualifiedName(k.primal), roleAttributes[k.role]).Notef(first, "the first is here")
			return
		}
	}
	home, from := k.primal.file.module, k.user.file.module
	if home == c.file.module && from != home && !from.isBuiltin && !home.isLegacy && c.visibilityOf(k.primal) == public && !home.passesOn(from) {
		c.sink.Errorf(diag.CustomDerivativeNotExported, k.at, "'%s' is public, but its users do not see the module of '%s'", qualifiedName(k.primal), k.user.Name).
			Helpf("write '__exported import'")
	}
	if k.role == substitutes {
		c.postpone(func() {
			if given := c.modesOf(k.user); given != 0 && k.primal.declaredModes()&^given != 0 {
				c.sink.Errorf(diag.SubstituteLessDifferentiable, k.at, "'%s' lacks a derivative that '%s' is declared to have", k.user.Name, qualifiedName(k.primal))
			}
		})
	}
	facts.customs = append(facts.customs, k)
	if k.role == derivesForward {
		c.implied = append(c.implied, k.user)
	}
}

func (c *Checker) seesCustom(k *custom) bool {
	return c.file == nil || k.adapter.Is(types.Builtin) || c.isVisible(k.user) && (k.adapter.file == k.primal.file || c.file.module.sees(k.adapter.file.module))
}

func (c *Checker) modesGivenBy(k *custom) modes {
	if k.role != substitutes {
		return modesFor(typed.DerivativeMode(k.role))
	}
	// Functions may be each other's substitutes.
	facts := k.adapter.diff
	if facts.ownState == resolving {
		return 0
	}
	facts.ownState = resolving
	defer func() { facts.ownState = resolved }()
	return c.modesOf(k.user)
}

// applyCustom returns the adapter for one instance of the primal, or the zero Ref if it is meant for others.
func (c *Checker) applyCustom(k *custom, primalArgs []*types.Type) types.Ref {
	args := make([]*types.Type, len(k.adapter.Generics))
	for i, pattern := range k.pattern {
		types.Match(pattern, primalArgs[i], func(pattern, t *types.Type) bool {
			if pattern.Kind == types.Param {
				args[pattern.Decl.Index] = t
			}
			return !pattern.IsConcrete()
		})
	}
	if slices.Contains(args, nil) || !slices.Equal(c.table.SubstAll(k.pattern, types.Subst{Args: args}), primalArgs) {
		return types.Ref{}
	}
	for required := range c.envOf(k.adapter).all {
		if _, f := c.checkConstraint(required, args); f != nil {
			return types.Ref{}
		}
	}
	return c.table.Ref(&k.adapter.Decl, args)
}
