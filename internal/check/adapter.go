package check

import (
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// callable writes a function with the requirement's signature that uses the type's member as a caller would.
// If that checks, the member meets the requirement; and if it is a plain call, the member itself is the witness.
func (m *matching) callable() member {
	adapter := m.newAdapter()
	var known []*operand
	if len(adapter.params) == 0 && !adapter.isAccessor() {
		known = m.concreteArguments(adapter.signature)
	}
	found := m.candidates(known)
	if adapter.signature.hasError {
		return member{}
	}
	if len(found) == 0 && m.requirement.isSupplied() {
		return m.supplyMethod(adapter)
	}
	problem := m.try(func() {
		m.scope, m.env = adapter.scope, m.envOf(adapter)
		m.forward(adapter, func(this *operand, args []*operand) *operand { return m.use(adapter, found, this, args) })
	})
	var callee member
	if problem == nil {
		if callee = m.forwardedTo(adapter, found); callee.entity != nil {
			problem = m.try(func() { m.compareDirections(adapter, callee.entity) })
		}
	}
	switch {
	case problem == nil:
		m.checkOverride(callee.entity)
		if m.keepsDerivatives(adapter, callee.entity) && m.isExact(adapter, callee) {
			callee.outer = callee.outer[:len(callee.outer)-len(adapter.params)]
			return callee
		}
		return member{entity: adapter, outer: m.table.Identity(&m.origin.Decl)}
	case m.requirement.hasBody():
		return member{entity: m.requirement, outer: m.args}
	default:
		m.mismatch(adapter, problem)
	}
	return member{}
}

// concreteArguments stands for the first arguments of a signature, up to one whose type is generic.
func (c *Checker) concreteArguments(sig *signature) (args []*operand) {
	for _, p := range sig.Params {
		if !p.Type.IsConcrete() || p.Type.IsPack() {
			break
		}
		args = append(args, c.placeholder(p.Type))
	}
	return args
}

// newAdapter declares a member of the origin with the requirement's generic parameters and signature.
func (m *matching) newAdapter() *entity {
	named := m.named()
	adapter := m.synthesize(m.requirement.Kind, m.requirement.Name, m.at, m.origin)
	adapter.Flags |= m.requirement.Flags&types.Static | types.ForceInline
	args := slices.Clip(m.args)
	for _, p := range named.params {
		clone := m.addGenericParam(adapter, p.Kind, syntax.Ident{Text: p.Name, At: p.Span})
		clone.Flags |= p.Flags & types.IsPack
		adapter.params, args = append(adapter.params, clone), append(args, m.table.Param(&clone.Decl))
		if p.Kind == types.ValueParamDecl {
			clone.typ, clone.typeState = m.table.Apply(m.typeOf(p), args), resolved
		}
	}
	adapter.env = newEnv(m.env)
	outer := m.env
	m.env = adapter.env
	m.unsettled++
	for _, k := range m.ownConstraints(named) {
		if k.left = m.table.Apply(k.left, args); k.right != nil {
			k.right = m.table.Apply(k.right, args)
		}
		if k.kind == syntax.Equals {
			k = m.oriented(k)
		}
		if k.left != k.right {
			adapter.env.add(k)
		}
	}
	m.unsettled--
	required := m.signatureOf(m.requirement)
	t := m.table.Apply(m.typeOfSignature(required), args)
	// The adapter keeps a pack parameter whole, as callers of the requirement pass it.
	sig := signatureOfType(t)
	sig.Params, sig.hasError = make([]typed.Param, len(required.Params)), t.HasError()
	for i, p := range required.Params {
		sig.Params[i] = typed.Param{Name: p.Name, Type: m.table.Apply(p.Type, args), Mode: p.Mode}
	}
	if required.This != nil {
		sig.This = &typed.Param{Name: "this", Type: m.self, Mode: required.This.Mode}
	}
	adapter.signature, m.env = sig, outer
	return adapter
}

// use does with the type's members what the requirement describes.
func (m *matching) use(adapter *entity, found []member, this *operand, args []*operand) *operand {
	named, site := m.named(), callSite{at: m.at}
	var value *operand
	if adapter.Kind == types.SetDecl {
		value, args = args[len(args)-1], args[:len(args)-1]
	}
	args = m.spread(args)
	callee := &operand{mode: membersOperand, at: m.at, members: found, receiver: this}
	for _, p := range adapter.params {
		callee.arguments = append(callee.arguments, m.useMember(member{entity: p}, nil, m.at))
	}
	var result *operand
	switch {
	case named.Kind == types.InitDecl && (len(found) == 0 || len(adapter.params) == 0 && !isAbstract(m.self) && m.self.Kind != types.Named):
		return m.construct(m.self, args, callSite{at: m.at, isNew: m.origin.Kind == types.ClassDecl})
	case named.Kind == types.InitDecl && len(args) == 1 && args[0].typ == m.self && !m.takesOne(found, m.self):
		return args[0]
	case named.Kind == types.SubscriptDecl && len(found) == 0 && this != nil && m.self.Kind != types.Named && !isAbstract(m.self):
		result = m.subscript(this, args, m.at)
	case len(found) == 0:
		return m.errorf(diag.NoMemberOfNameInType, m.at, "there is no such member")
	case named.isOverloadable() != found[0].isOverloadable() || found[0].isType():
		return m.errorf(diag.TypeMismatch, m.at, "it is %s", withArticle(found[0].describe()))
	case named.Kind == types.PropertyDecl:
		result = m.useMembers(found, this, m.at)
	default:
		k := m.resolveWitness(callee, args, site)
		switch {
		case k == nil:
			return m.bad(m.at)
		case named.Kind == types.SubscriptDecl && m.finishArguments(k, args):
			result = m.useAccessors(k, this, m.at)
		default:
			site.tried = k.sig.Throws != nil
			return m.finishCall(k, this, args, site)
		}
	}
	if value != nil {
		return m.assign(result, value, m.at)
	}
	return result
}

// resolveWitness first passes the requirement's generic parameters on in order, and otherwise lets them be inferred.
func (m *matching) resolveWitness(callee *operand, args []*operand, site callSite) *candidate {
	var k *candidate
	if callee.arguments != nil && m.try(func() { k = m.resolve(callee, args, site) }) == nil {
		return k
	}
	callee.arguments = nil
	return m.resolve(callee, args, site)
}

func (m *matching) takesOne(found []member, t *types.Type) bool {
	return slices.ContainsFunc(found, func(f member) bool {
		params := m.signatureOf(f.entity).Params
		return len(params) == 1 && m.table.Apply(params[0].Type, f.outer) == t
	})
}

// spread replaces each pack of known length by its elements.
func (c *Checker) spread(args []*operand) []*operand {
	var flat []*operand
	for _, x := range args {
		if !x.typ.IsFixedPack() {
			flat = append(flat, x)
			continue
		}
		for i, elem := range x.typ.Args {
			elem, _ = elem.Undirected()
			flat = append(flat, c.placeOf(&typed.Field{Node: node(elem, x.at), X: x.expr, Index: i}, ""))
		}
	}
	return flat
}

// forwardedTo returns the member that an adapter calls, with all its generic arguments; or none.
func (m *matching) forwardedTo(adapter *entity, found []member) member {
	var x typed.Expr
	switch s := adapter.body.Body.Stmts[0].(type) {
	case *typed.Return:
		x = s.X
	case *typed.Eval:
		x = s.X
	}
	if assign, ok := x.(*typed.Assign); ok && adapter.Kind == types.InitDecl {
		x = assign.Value
	} else if ok {
		x = assign.Place
	}
	for {
		var ref types.Ref
		switch inner := x.(type) {
		case *typed.Convert:
			x = inner.X
			continue
		case *typed.Erase:
			x = inner.X
			continue
		case *typed.Call:
			ref = inner.Callee
		case *typed.Accessor:
			ref = [...]types.Ref{inner.Get, inner.Set, inner.Ref}[adapter.Kind-min(adapter.Kind, types.GetDecl)]
		}
		if ref.Decl == nil {
			return member{}
		}
		e := m.entityOf(ref.Decl)
		if i := slices.IndexFunc(found, func(f member) bool { return f.entity == e || f.entity == e.parent }); i >= 0 {
			return member{entity: e, outer: ref.Args(), upcasts: found[i].upcasts}
		}
		return member{}
	}
}

func (m *matching) compareDirections(adapter, callee *entity) {
	wanted, given := m.typeOfSignature(adapter.signature).Args[2].Elements(), m.signatureOf(callee).Params
	for i, p := range given {
		if i >= len(wanted) || p.Type.IsPack() {
			return
		}
		if _, mode := wanted[i].Undirected(); mode != p.Mode && (mode == types.Out || isOutput(p.Mode)) {
			m.sink.Errorf(diag.ParameterDirectionDoesNotMatchRequirement, callee.Span, "'%s' is '%s', but must be '%s'", paramName(p, i), p.Mode, mode)
		}
	}
}

// isExact reports whether a member can stand in for the adapter that calls it.
func (m *matching) isExact(adapter *entity, callee member) bool {
	if callee.entity == nil || callee.Is(types.Requirement) || callee.upcasts > 0 || callee.Kind != adapter.Kind {
		return false
	}
	own := m.table.Identity(&adapter.Decl)[len(m.origin.Generics):]
	sig, n := m.signatureOf(callee.entity), len(callee.outer)-len(own)
	named := callee.entity
	if named.isAccessor() {
		named = named.parent
	}
	return len(named.params) == len(own) && slices.Equal(callee.outer[n:], own) && len(sig.Params) == len(adapter.signature.Params) &&
		sig.isVariadic == m.signatureOf(m.requirement).isVariadic &&
		m.table.Apply(m.typeOfSignature(sig), callee.outer) == m.typeOfSignature(adapter.signature)
}

func (m *matching) checkOverride(callee *entity) {
	if callee == nil {
		return
	}
	if callee.isAccessor() {
		callee = callee.parent
	}
	callee.isWitness = true
	if m.named().hasDefault() && callee.modifier("override") == nil && callee.parent == m.origin && !callee.Is(types.Synthesized) {
		m.sink.Errorf(diag.MissingOverride, callee.Span, "'%s' replaces a default of '%s', so it must be marked 'override'", displayName(callee), m.iface).
			Notef(m.requirement.Span, "the default is here")
	}
}

func (m *matching) mismatch(adapter *entity, problem *diag.Diagnostic) {
	found := m.candidates(nil)
	if len(found) != 1 || found[0].file.module != m.origin.file.module || found[0].Kind == types.InitDecl {
		m.missing()
		return
	}
	near, code := found[0], diag.MemberDoesNotMatchRequirementSignature
	switch {
	case problem.Code == diag.ParameterDirectionDoesNotMatchRequirement:
		code = problem.Code
	case len(near.params) != len(m.named().params):
		code = diag.GenericSignatureDoesNotMatchRequirement
	case near.Kind == types.FuncDecl && len(near.params) == 0:
		if given := m.table.Apply(m.typeOfSignature(m.signatureOf(near.entity)), near.outer); given.Args[2] == m.typeOfSignature(adapter.signature).Args[2] && given.Args[0] != adapter.signature.Result {
			code = diag.MemberReturnTypeMismatch
		}
	}
	m.sink.Errorf(code, near.Span, "'%s' does not meet the requirement of '%s': %s", displayName(near.entity), m.iface, m.reason(adapter, near, problem)).
		Notef(m.named().Span, "the requirement is here").Notef(m.at, "'%s' conforms here", m.self)
}

// reason restates an error in the adapter's body, which the user did not write, in terms of the two signatures.
func (m *matching) reason(adapter *entity, near member, problem *diag.Diagnostic) string {
	switch problem.Code {
	case diag.MutatingMethodOnImmutableValue:
		return "it is [mutating], and the requirement is not"
	case diag.StaticRefToNonStaticMember:
		return "it must be static"
	case diag.AssignNonLvalue:
		return "it cannot be set"
	case diag.UncaughtTryCallInNonThrowFunc:
		return "it throws, and the requirement does not"
	case diag.ErrorTypeOfCalleeIncompatibleWithCaller:
		return fmt.Sprintf("it must throw '%s'", adapter.signature.Throws)
	case diag.NotEnoughArguments:
		if !near.isOverloadable() {
			break
		}
		given := m.table.Apply(m.typeOfSignature(m.signatureOf(near.entity)), near.outer)
		return fmt.Sprintf("it takes %s, and the requirement %s", given.Args[2], m.typeOfSignature(adapter.signature).Args[2])
	}
	return problem.Message
}
