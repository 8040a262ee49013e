package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// checkDifferentiable applies the rules for a callable's attributes, and has its body searched for lost derivatives.
func (c *Checker) checkDifferentiable(e *entity) {
	if !e.hasAttributes() {
		return
	}
	if a := e.attribute("TreatAsDifferentiable"); a != nil && e.Is(types.Requirement) && !e.hasBody() {
		c.sink.Errorf(diag.TreatAsDifferentiableOnRequirement, a.Name.At, "a requirement cannot be [TreatAsDifferentiable]").
			Helpf("mark it [MaybeDifferentiable] to let each type choose")
	}
	if a := e.attribute("MaybeDifferentiable"); a != nil && !e.Is(types.Requirement) {
		c.sink.Errorf(diag.MaybeDifferentiableOnNonRequirement, a.Name.At, "only a requirement of an interface can be [MaybeDifferentiable]")
	}
	if c.customsOf(e); slices.ContainsFunc(e.syntax.Head().Attributes, hasRole) {
		c.noteEffect()
	}
	declared, sig := e.declaredModes(), c.signatureOf(e)
	if declared == 0 {
		return
	}
	f := c.flowsOf(e)
	if f.this != typed.NoFlow && sig.This.Mode == types.ConstRef {
		c.sink.Errorf(diag.ConstRefDifferentiableReceiver, e.Span, "'%s' cannot be [constref], because 'this' is differentiable", e.Name).Helpf("mark it [NoDiffThis]")
	}
	for i, p := range sig.Params {
		if f.params[i] == typed.ValueFlow && p.Mode == types.ConstRef {
			c.sink.Errorf(diag.ConstRefDifferentiableParam, sig.declared[i].At, "'%s' cannot be '__constref', because it is differentiable", p.Name).Helpf("mark it no_diff")
		}
	}
	if e.hasBody() && !e.isTrivial() {
		c.postpone(func() {
			for _, k := range c.customsOf(e) {
				declared &^= c.modesGivenBy(k)
			}
			if declared.has(typed.Backward) {
				c.checkLosses(e, typed.Backward)
			} else if declared != 0 {
				c.checkLosses(e, typed.Forward)
			}
		})
	}
}

func (c *Checker) refuseBackwardDerivative(e *entity, at source.Span) {
	c.sink.Errorf(diag.DifferentiatesBackwardDerivative, at, "'%s' cannot itself be differentiated", e.Name).
		Helpf("for a higher derivative, use fwd_diff inside and bwd_diff outside")
}

// checkDifferential applies the rules for a conformance to IDifferentiable or IDifferentiablePtrType.
// It gives false if there is no use in going on to the requirements.
func (c *Checker) checkDifferential(origin *entity, p provided) bool {
	self, flow := c.selfType(origin), typed.ValueFlow
	if p.iface != c.differentiableInterface(flow) {
		if flow = typed.PointerFlow; c.flowOf(self) == typed.ValueFlow {
			c.sink.Errorf(diag.BothValueAndPointerDifferentiable, p.at, "'%s' cannot be both IDifferentiable and IDifferentiablePtrType", self)
			return false
		}
	}
	differential := c.differentialOf(self, flow)
	if differential.HasError() {
		return false
	}
	if c.conformanceTo(differential, p.iface) == nil {
		c.sink.Errorf(diag.TypeArgumentDoesNotConformToInterface, p.at, "'%s' cannot be a Differential, because it does not conform to '%s'", differential, p.iface)
		return false
	}
	if second := c.differentialOf(differential, flow); second != differential && !second.HasError() {
		c.sink.Errorf(diag.DifferentialMustBeItsOwn, p.at, "'%s' cannot be a Differential, because its own Differential is another type, '%s'", differential, second)
		return false
	}
	mapped := c.fieldMap(origin, flow)
	if flow == typed.ValueFlow && c.hasHook(self) {
		c.postpone(func() { c.checkFaithfulCopy(self, mapped) })
	}
	if origin.Kind != types.ExtensionDecl || flow != typed.ValueFlow || origin.byName["Differential"] == nil || differential != self ||
		c.declaredMembers(self, "dzero") != nil && c.declaredMembers(self, "dadd") != nil {
		return true
	}
	for i, part := range c.fieldsAndBase(self) {
		if mapped[i] >= 0 && origin.restated(part.entity).attribute("DerivativeMember") == nil {
			c.sink.Errorf(diag.SynthesizedMethodMissingField, part.Span, "an extension that declares the Differential of '%s' must write 'dzero' and 'dadd' for the field '%s'", self, part.Name).
				Notef(p.at, "the conformance is here").Helpf("leave out the declaration of Differential to have all three supplied")
		}
	}
	return true
}

// checkDerivativeMember reports the attribute where fieldMap would not read it.
func (c *Checker) checkDerivativeMember(e *entity) {
	if e.isRestatedField() {
		c.checkRestatedField(e)
	}
	switch a := e.attribute("DerivativeMember"); {
	case a == nil:
	case e.Kind != types.FieldDecl:
		c.sink.Errorf(diag.DerivativeMemberOnNonField, a.Name.At, "only a field can have [DerivativeMember]")
	case c.flowOf(c.selfType(e.parent)) == typed.NoFlow:
		c.sink.Errorf(diag.DerivativeMemberInNonDifferentiable, a.Name.At, "[DerivativeMember] has no meaning here, because '%s' is not IDifferentiable", e.parent.Name)
	}
}

func (c *Checker) checkRestatedField(e *entity) {
	self, t := c.selfType(e.parent), c.canon(c.typeOf(e))
	parts := c.fieldsAndBase(self)
	switch i := slices.IndexFunc(parts, func(p storedPart) bool { return p.Name == e.Name }); {
	case self.HasError() || t.HasError():
	case len(basesSyntax(e.parent)) == 0:
		c.sink.Errorf(diag.RestatedFieldMissing, e.Span, "only an extension that adds a conformance can restate the field '%s'", e.Name)
	case i < 0:
		c.sink.Errorf(diag.RestatedFieldMissing, e.Span, "'%s' has no field '%s'", self, e.Name)
	case parts[i].typ != t:
		c.sink.Errorf(diag.RestatedFieldTypeMismatch, e.Span, "the field '%s' has type '%s', not '%s'", e.Name, parts[i].typ, t)
	}
}

// splitMember reads the one argument `Owner.name` or `name`.
func splitMember(args []syntax.Expr) (owner syntax.Expr, name string) {
	if len(args) == 1 {
		if x, ok := args[0].(*syntax.Member); ok {
			return x.X, x.Name.Text
		}
	}
	name, _ = onlyName(args)
	return nil, name
}

// keepsDerivatives applies a differentiable requirement to the member that meets it, and reports whether derivatives
// pass through the two alike. If not, the adapter has to stand between them.
func (m *matching) keepsDerivatives(adapter, callee *entity) bool {
	required, optional := m.requirement.declaredModes(), m.requirement.isMaybeDifferentiable()
	if callee == nil {
		return true
	}
	if required == 0 && !optional {
		if m.requirement.Is(types.Builtin) && !callee.Is(types.Builtin) {
			m.implied = append(m.implied, callee)
			m.noteEffect()
		}
		return true
	}
	adapter.diff = &diffFacts{imitates: m.requirement, adapts: callee}
	if callee.Is(types.Builtin) || optional {
		return !optional
	}
	m.postpone(func() {
		if missing := required &^ m.modesOf(callee); missing != 0 {
			mode := typed.Backward
			if missing.has(typed.Forward) {
				mode = typed.Forward
			}
			m.sink.Errorf(diag.WitnessNotDifferentiable, callee.Span, "'%s' has no %s derivative, which '%s' requires", qualifiedName(callee), directionOf(mode), m.iface).
				Notef(m.requirement.Span, "the requirement is here").Helpf("mark it [Differentiable], or [TreatAsDifferentiable] if its derivative is to be zero")
		}
	})
	return m.requirement.Is(types.Builtin) || m.flowsOf(m.requirement).equal(m.flowsOf(callee))
}

// offerDerivative makes a lambda an IDifferentiableFunc, on first demand, if its parameters and result allow.
func (c *Checker) offerDerivative(t *types.Type) {
	l := c.lambdaOf(t)
	if l == nil || l.funcType == nil || len(l.call.parent.aggregate.bases) > 1 {
		return
	}
	if f := c.flowsOf(l.call); f.result == typed.ValueFlow && !slices.ContainsFunc(f.params, func(flow typed.Flow) bool { return flow != typed.ValueFlow }) {
		c.addInterface(l.call.parent, c.coreType("IDifferentiableFunc", l.funcType.Args[0], l.funcType.Args[2]), l.call.Span)
		c.postpone(func() { c.checkLosses(l.call, typed.Backward) })
	}
}
