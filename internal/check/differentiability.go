package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// derivatives is the Checker's part in automatic differentiation. It stays empty in a program that has none.
type derivatives struct {
	// unbound are the functions whose attributes name a primal that has yet to be found.
	unbound []*entity
	// implied are the functions that implyDerivatives has yet to look at.
	implied []*entity
	// lossErrors counts the errors about lost derivatives, which leave the checked code whole.
	lossErrors int
	// hasUserCopy says that some differentiable struct has a __copy of the user's.
	hasUserCopy bool
	// differentials memoizes Differential.
	differentials map[*types.Type]*typed.Differential
}

// diffFacts are what differentiation has learned of one entity.
type diffFacts struct {
	flows *flows
	// prototype is an earlier declaration of the function, whose attributes count too.
	prototype *entity
	// static and bound are a function's derivatives, by mode; the bound ones keep its receiver.
	static, bound [typed.ValueAndBackward + 1]*entity
	// derivative describes a function that is one of those.
	derivative *typed.Derivative

	// customs are the functions that stand in for this one, and ownState says whether its own attributes have been read.
	customs  []*custom
	ownState progress
	// isImplied says that it is differentiated through its body without being marked; see implyDerivatives.
	isImplied bool
	// isCopier marks the __copy of a differentiable struct.
	isCopier bool
	// imitates is the function whose flows an adapter has, and adapts the one that it calls.
	imitates, adapts *entity
	// lossesChecked has the modes for which checkLosses has run.
	lossesChecked modes
	losses        []typed.Loss

	// primalField is what a field of a synthesized Differential belongs to.
	primalField storedPart
	// fields is the mapping of an origin of IDifferentiable.
	fields []int
}

func (e *entity) diffFacts() *diffFacts {
	if e.diff == nil {
		e.diff = &diffFacts{}
	}
	return e.diff
}

// flows says how derivatives pass in and out of a function.
type flows struct {
	this, result typed.Flow
	params       []typed.Flow
}

func (f *flows) equal(g *flows) bool {
	return f.this == g.this && f.result == g.result && slices.Equal(f.params, g.params)
}

func (f *flows) hasValues() bool {
	return f.this == typed.ValueFlow || f.result == typed.ValueFlow || slices.Contains(f.params, typed.ValueFlow)
}

// flowOf says how a type is differentiable under the constraints in force. A class is not: its objects are shared.
func (c *Checker) flowOf(t *types.Type) typed.Flow {
	switch {
	case t.Kind == types.Scalar && t.Scalar.IsFloat():
		return typed.ValueFlow
	case t.Kind <= types.Scalar, t.Kind == types.Func, t.IsClass(), t.HasError():
	case t.IsPack():
		flow := typed.NoFlow
		for _, elem := range t.Elements() {
			elem, _ = c.subject(elem).Undirected()
			flow = max(flow, c.flowOf(elem))
		}
		return flow
	case c.conformanceTo(t, c.differentiableInterface(typed.ValueFlow)) != nil:
		return typed.ValueFlow
	case c.conformanceTo(t, c.differentiableInterface(typed.PointerFlow)) != nil:
		return typed.PointerFlow
	}
	return typed.NoFlow
}

func (c *Checker) differentiableInterface(flow typed.Flow) *types.Type {
	if flow == typed.PointerFlow {
		return c.coreType("IDifferentiablePtrType")
	}
	return c.coreType("IDifferentiable")
}

// flowsOf describes a callable as it is declared.
func (c *Checker) flowsOf(e *entity) *flows {
	facts := e.diffFacts()
	switch {
	case facts.flows != nil:
	case facts.imitates != nil:
		facts.flows = c.flowsOf(facts.imitates)
	default:
		defer c.leave(c.enter(e))
		facts.flows = c.flowsBy(e, func(t *types.Type) typed.Flow {
			// The core's math is written once for every kind of number, so its constraints do not tell.
			if n, ok := c.numericOf(t); e.Is(types.Builtin) && !t.IsConcrete() && ok && n.class != integers && n.class != bools {
				return typed.ValueFlow
			}
			return c.flowOf(t)
		})
	}
	return facts.flows
}

// flowsAt describes a use of a callable. Built-in code is as differentiable as the types that it is used with.
func (c *Checker) flowsAt(e *entity, args []*types.Type) *flows {
	if !e.Is(types.Builtin) || c.DerivativeOf(&e.Decl) != nil {
		return c.flowsOf(e)
	}
	return c.flowsWith(e, args)
}

func (c *Checker) flowsWith(e *entity, args []*types.Type) *flows {
	return c.flowsBy(e, func(t *types.Type) typed.Flow { return c.flowOf(c.table.Apply(t, args)) })
}

func (c *Checker) flowsBy(e *entity, flowOf func(*types.Type) typed.Flow) *flows {
	sig := c.signatureOf(e)
	f := &flows{params: make([]typed.Flow, len(sig.Params))}
	if sig.This != nil && e.diffAttribute("NoDiffThis") == nil {
		f.this = flowOf(sig.This.Type)
	}
	for i, p := range sig.Params {
		if !c.isNoDiffParam(e, i) {
			f.params[i] = flowOf(p.Type)
		}
	}
	if !e.isNoDiff() {
		f.result = flowOf(sig.Result)
	}
	return f
}

func marksNoDiff(modifiers []syntax.Modifier, written syntax.Expr) bool {
	modified, ok := written.(*syntax.ModifiedType)
	return findModifier(modifiers, "no_diff") != nil || ok && marksNoDiff(modified.Modifiers, modified.Type)
}

// isNoDiff reports that modifier on a variable, a property or a function's result.
func (e *entity) isNoDiff() bool {
	switch d := e.syntax.(type) {
	case *syntax.VarDecl:
		return marksNoDiff(d.Modifiers, d.Type)
	case *syntax.PropertyDecl:
		return marksNoDiff(d.Modifiers, d.Type)
	case *syntax.FuncDecl:
		return marksNoDiff(d.Modifiers, d.Result) || e.isAccessor() && e.parent.isNoDiff()
	}
	return false
}

func (c *Checker) isNoDiffParam(e *entity, i int) bool {
	sig := c.signatureOf(e)
	if i < len(sig.declared) && sig.declared[i] != nil && marksNoDiff(sig.declared[i].Modifiers, sig.declared[i].Type) {
		return true
	}
	return e.Kind == types.SetDecl && i == len(sig.Params)-1 && e.isNoDiff()
}

// diffAttribute finds an attribute that an accessor may share with its property, and a function with its prototype.
func (e *entity) diffAttribute(name string) *syntax.Attribute {
	switch a := e.attribute(name); {
	case a == nil && e.isAccessor():
		return e.parent.attribute(name)
	case a == nil && e.diff != nil && e.diff.prototype != nil:
		return e.diff.prototype.attribute(name)
	default:
		return a
	}
}

// hasAttributes reports whether diffAttribute could find any.
func (e *entity) hasAttributes() bool {
	return e.syntax != nil && (len(e.syntax.Head().Attributes) > 0 || e.isAccessor() && e.parent.hasAttributes() || e.diff != nil && e.diff.prototype != nil)
}

// modes is a set of derivatives.
type modes uint8

const (
	forwardMode modes = 1 << iota
	backwardMode
	bothModes = forwardMode | backwardMode
)

func modesFor(mode typed.DerivativeMode) modes {
	if mode == typed.Forward {
		return forwardMode
	}
	return backwardMode
}

func (m modes) has(mode typed.DerivativeMode) bool { return m&modesFor(mode) != 0 }

// declaredModes lists the derivatives that a function's attributes promise of its body.
func (e *entity) declaredModes() modes {
	switch {
	case e.diffAttribute("Differentiable") != nil, e.diffAttribute("BackwardDifferentiable") != nil:
		return bothModes
	case e.diffAttribute("ForwardDifferentiable") != nil:
		return forwardMode
	}
	return 0
}

func (e *entity) isTrivial() bool {
	return e.diffAttribute("TreatAsDifferentiable") != nil || e.diffAttribute("HasTrivialForwardDerivative") != nil
}

func (e *entity) isMaybeDifferentiable() bool { return e.diffAttribute("MaybeDifferentiable") != nil }

// modesOf lists the derivatives of a callable that the present code can see.
func (c *Checker) modesOf(e *entity) modes {
	found := e.declaredModes()
	switch d := c.DerivativeOf(&e.Decl); {
	case d != nil && d.Mode != typed.Forward:
		return 0
	case d != nil:
		found = c.modesOf(c.entityOf(d.Primal)) | forwardMode
	case e.Is(types.Builtin) && !c.isHardware(e), e.Is(types.Synthesized), e.isTrivial(), e.isMaybeDifferentiable():
		return bothModes
	}
	for _, k := range c.customsOf(e) {
		if c.seesCustom(k) {
			found |= c.modesGivenBy(k)
		}
	}
	return found
}

// isHardware reports a built-in function that is an operation of the GPU, with no formula to differentiate.
func (c *Checker) isHardware(e *entity) bool {
	_, _, isResource := typed.ResourceOf(c.receiverType(e))
	return isResource || e.Intrinsic == "derivative" || e.attribute("require") != nil
}

// mayBeDifferentiated reports a function that has a derivative, visible here or not.
func (c *Checker) mayBeDifferentiated(e *entity) bool {
	return c.modesOf(e) != 0 || len(c.customsOf(e)) > 0
}

// implyDerivatives finds the unmarked functions that a derivative can reach with no call for checkLosses to object to:
// custom forward derivatives, what meets a built-in requirement such as `add`, and what those call. Taking their
// results for constants would silently give a wrong derivative, so their bodies are differentiated.
func (c *Checker) implyDerivatives() {
	for len(c.implied) > 0 {
		e := c.implied[len(c.implied)-1]
		c.implied = c.implied[:len(c.implied)-1]
		if e.Is(types.Builtin) || e.diffFacts().isImplied || c.modesOf(e) != 0 || c.bodyOf(e) == nil || !c.givesDerivative(e) {
			continue
		}
		e.diff.isImplied = true
		imply := func(noDiff bool, callees ...types.Ref) {
			for _, callee := range callees {
				if callee.Decl != nil && !noDiff {
					c.implied = append(c.implied, c.entityOf(callee.Decl))
				}
			}
		}
		typed.Walk(e.body.Body, func(part typed.Part) bool {
			switch x := part.(type) {
			case *typed.Call:
				imply(x.NoDiff, x.Callee)
			case *typed.Accessor:
				imply(x.NoDiff, x.Get, x.Set, x.Ref)
			}
			return true
		})
	}
}

// givesDerivative reports a function with a differentiable result or output.
func (c *Checker) givesDerivative(e *entity) bool {
	sig, f := c.signatureOf(e), c.flowsOf(e)
	for i, p := range sig.Params {
		if f.params[i] != typed.NoFlow && isOutput(p.Mode) {
			return true
		}
	}
	return e.diff.isCopier || f.result != typed.NoFlow || f.this != typed.NoFlow && isOutput(sig.This.Mode)
}

// Differentiability implements typed.Derivatives.
func (c *Checker) Differentiability(callable types.Ref) *typed.Differentiability {
	c.implyDerivatives()
	e := c.entityOf(callable.Decl)
	f, found := c.flowsAt(e, callable.Args()), c.modesOf(e)
	if !c.mayBeDifferentiated(e) && c.DerivativeOf(&e.Decl) == nil {
		f = c.flowsWith(e, callable.Args()) // its constraints were not written with derivatives in mind
	}
	d := &typed.Differentiability{Trivial: e.isTrivial(), This: f.this, Result: f.result, Params: f.params}
	d.Borrows, d.Losses = c.borrowedOperands(e), e.diffFacts().losses
	d.Unchecked = !e.Is(types.Builtin) && (e.declaredModes() == 0 && e.diffFacts().lossesChecked == 0 || slices.Contains(d.Borrows, true))
	for _, k := range c.customsOf(e) {
		if k.role == substitutes && d.Substitute.Decl == nil {
			d.Substitute = c.applyCustom(k, callable.Args())
		} else if k.role != substitutes && d.Custom[k.role].Decl == nil {
			d.Custom[k.role] = c.applyCustom(k, callable.Args())
		}
	}
	// As in slangc, a backward derivative alone does not ask for a forward one from the body.
	if !d.Trivial && found == backwardMode && d.Substitute.Decl == nil && d.Custom[typed.Backward].Decl != nil {
		d.Trivial, d.Opaque = true, true
	}
	switch facts := e.diffFacts(); {
	case found&backwardMode != 0, facts.isImplied:
		d.Level = typed.BackwardDifferentiable
		d.Trivial = d.Trivial || facts.adapts != nil && facts.imitates.isMaybeDifferentiable() && c.modesOf(facts.adapts) == 0
	case found != 0:
		d.Level = typed.ForwardDifferentiable
	default:
		d.Opaque = c.DerivativeOf(&e.Decl) == nil
	}
	if e.diffAttribute("PreferRecompute") != nil {
		d.Checkpoint = typed.PreferRecompute
	} else if e.diffAttribute("PreferCheckpoint") != nil {
		d.Checkpoint = typed.PreferCheckpoint
	}
	return d
}
