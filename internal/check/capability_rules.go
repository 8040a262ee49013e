package check

import (
	"cmp"
	"maps"
	"slices"

	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// CheckCapabilities holds code to what its [require] attributes say, and entry points to their stage and target.
// The program must have been checked without errors.
func (c *Checker) CheckCapabilities() {
	if c.config.Target.IgnoreCapabilities {
		return
	}
	caps := c.capabilities()
	for _, m := range c.ordered {
		caps.modules[m] = caps.statedIn(m.attributes, false)
	}
	for _, e := range c.entities {
		if !e.Is(types.Builtin) && caps.isRequirer(e) {
			caps.requirers = append(caps.requirers, e)
		}
	}
	for _, e := range caps.requirers {
		if !e.file.module.isVouchedFor {
			caps.checkStated(e)
		}
	}
	for _, e := range c.entities {
		switch {
		case len(caps.requirers) == 0 || e.Is(types.Builtin) || e.file == nil || e.file.module.isVouchedFor:
		case e.aggregate != nil:
			caps.checkSupertypes(e)
		case e.body != nil && caps.statedBy(e) == nil && statedStage(e) == 0:
			caps.checkInferred(e)
		}
	}
	for _, entry := range c.EntryPoints() {
		caps.checkEntryPoint(entry)
	}
}

// ExcludedStages implements typed.Program.
func (c *Checker) ExcludedStages(callable *types.Decl) shader.Stages {
	if e := c.entityOf(callable); e.Is(types.Builtin) && c.config.Target.Target == shader.SPIRV && c.capabilities().isRequirer(e) {
		if stated := c.capabilities().statedBy(e); stated.Has(capability.SPIRV) {
			return stated.Excluded(capability.SPIRV)
		}
	}
	return 0
}

// isRequirer looks at attributes first, so that the many declarations with none cost little.
func (c *capabilities) isRequirer(e *entity) bool {
	for outer := e; outer.syntax != nil && outer.Kind != types.NamespaceDecl; outer = outer.parent {
		if outer.attribute("require") != nil || c.modules[outer.file.module] != nil {
			return c.statedBy(e) != nil
		}
	}
	return false
}

// checkStated holds what a declaration uses to what it states.
func (c *capabilities) checkStated(e *entity) {
	stated := *c.statedBy(e)
	uses := c.needsOf(e).uses
	if owner := e.owner(); owner != nil && e.attribute("require") != nil && e.needsReceiver() && c.statedBy(owner) != nil {
		uses = append(slices.Clip(uses), use{set: *c.statedBy(owner), at: owner.Span, of: owner})
	}
	if entry := statedStage(e); e.Kind == types.FuncDecl && entry != 0 {
		stated = stated.And(capability.InStage(entry))
	}
	for _, u := range uses {
		gap, found := u.set.Gap(stated)
		if !found {
			continue
		}
		var d *diag.Diagnostic
		switch {
		case gap.Target != "":
			d = c.sink.Errorf(diag.IncompatibleOnTarget, e.Span, "'%s' is declared for the target '%s', but uses what that lacks", e.Name, gap.Target)
		case gap.Stage != "":
			d = c.sink.Errorf(diag.IncompatibleOnStage, e.Span, "'%s' is declared for the %s stage, but uses what that lacks", e.Name, gap.Stage)
		default:
			d = c.sink.Errorf(diag.UndeclaredCapability, e.Span, "'%s' needs the capability '%s', which its [require] does not give", e.Name, gap.Feature)
		}
		c.explain(d, []use{u}, func(s capability.Set) bool { _, found := s.Gap(stated); return found })
		return
	}
}

// checkInferred reports the use that leaves a function with nowhere to run.
func (c *capabilities) checkInferred(e *entity) {
	all := c.anything
	for _, u := range c.needsOf(e).uses {
		if u.set.IsImpossible() {
			return // that has its own error
		}
		if all = all.And(u.set); all.IsImpossible() {
			code := diag.ConflictingCapability
			if u.of == nil {
				code = diag.ConflictingCapabilityDueToStatement
			}
			c.sink.Errorf(code, u.at, "no target or stage has both %s and what '%s' uses before it", u.describe(), e.Name)
			return
		}
	}
}

// explain adds the chain of uses that leads to a requirement which is at fault.
func (c *capabilities) explain(d *diag.Diagnostic, uses []use, isAtFault func(capability.Set) bool) {
	const longest = 16
	for range longest {
		i := slices.IndexFunc(uses, func(u use) bool { return isAtFault(u.set) })
		if i < 0 {
			return
		}
		u := uses[i]
		if u.of == nil || c.statedBy(u.of) != nil {
			d.Notef(u.at, "%s is not available there", u.describe())
			return
		}
		d.Notef(u.at, "it uses %s", u.describe())
		uses = c.needsOf(u.of).uses
	}
}

// checkSupertypes requires a type to run where its interfaces say, with no more, and its members likewise.
func (c *capabilities) checkSupertypes(e *entity) {
	for _, b := range e.aggregate.bases {
		if iface := c.entityOf(b.iface.Decl); c.statedBy(e) != nil && !iface.Is(types.Builtin) {
			c.checkStandIn(e, iface, diag.SubtypeLacksTargetOrStage, diag.CapabilityBeyondSupertype)
		}
	}
	byPlace := func(a, b witnessKey) int { return cmp.Compare(a.requirement.ID, b.requirement.ID) }
	for _, key := range slices.SortedFunc(maps.Keys(e.aggregate.witnesses), byPlace) {
		if w := e.aggregate.witnesses[key]; w != nil && w.entity != nil && w.entity != key.requirement && !key.requirement.Is(types.Builtin) {
			c.checkStandIn(w.entity, key.requirement, diag.WitnessLacksTargetOrStage, diag.CapabilityBeyondRequirement)
		}
	}
}

func (c *capabilities) checkStandIn(e, original *entity, narrower, needier diag.Code) {
	promised := c.statedBy(original)
	if promised == nil {
		return
	}
	var d *diag.Diagnostic
	switch gap, found := c.requiredBy(e).Gap(*promised); {
	case gap.Feature != "":
		d = c.sink.Errorf(needier, e.Span, "'%s' needs the capability '%s', which is more than its interface allows", e.Name, gap.Feature)
	case found:
		d = c.sink.Errorf(narrower, e.Span, "'%s' is not available for '%s', as its interface promises", e.Name, gap.Target+gap.Stage)
	case c.statedBy(e) == nil:
		return
	default:
		if gap, _ = promised.Gap(*c.statedBy(e)); gap.Target == "" {
			return
		}
		d = c.sink.Errorf(diag.IncompatibleOnTarget, e.Span, "'%s' is declared for the target '%s', but its interface is not", e.Name, gap.Target)
	}
	d.Notef(original.Span, "'%s' is declared here", original.Name)
}

func (c *capabilities) checkEntryPoint(entry *typed.EntryPoint) {
	o, e := &c.config.Target, c.entityOf(entry.Func.Decl)
	target, n := capability.TargetOf(o), c.needsOf(e)
	required := n.set.And(c.requiredBy(e))
	lacks := func(s capability.Set) bool { return !s.Allows(target, entry.Stage) }
	where := " for the target '" + target.String() + "'"
	if o.Target == shader.Host {
		where, lacks = "", func(s capability.Set) bool { return s.And(capability.InStage(entry.Stage)).IsImpossible() }
	}
	if lacks(required) {
		d := c.sink.Errorf(diag.EntryPointUsesUnavailableCapability, e.Span, "the entry point '%s' needs what the %s stage lacks%s", e.Name, entry.Stage, where)
		c.explain(d, n.uses, lacks)
		return
	}
	if o.Target != shader.SPIRV || o.Profile == "" && len(o.Capabilities) == 0 || len(c.requirers) == 0 {
		return
	}
	switch gap, _ := required.Gap(capability.Given(o)); {
	case gap.Feature == "":
	case o.RestrictiveCapabilities:
		c.sink.Errorf(diag.ProfileLacksCapability, e.Span, "the entry point '%s' needs the capability '%s', which the profile lacks", e.Name, gap.Feature)
	default:
		c.sink.Warnf(diag.ProfileImplicitlyUpgraded, e.Span, "the entry point '%s' needs the capability '%s', which is added to the profile", e.Name, gap.Feature)
	}
}
