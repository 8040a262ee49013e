package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// borrowsFlow reports a type with no Differential that keeps the derivatives of what it holds or refers to, wherever it is
// passed: a lambda, a non-escaping struct, a tuple, what is known only to be callable or indexable, or a container of those.
func (c *Checker) borrowsFlow(t *types.Type) bool {
	switch {
	case isContainer(t):
		return c.borrowsFlow(t.Elem())
	case t.Kind == types.Tuple:
		return c.flowOf(t) == typed.NoFlow && slices.ContainsFunc(t.Elem().Elements(), func(part *types.Type) bool {
			return c.flowOf(c.subject(part)) != typed.NoFlow || c.borrowsFlow(c.subject(part))
		})
	case t.Kind == types.Named:
		return c.lambdaOf(t) != nil || t.IsView() && c.flowOf(t) == typed.NoFlow
	}
	return c.isOnlyCalledOrIndexed(t)
}

func isContainer(t *types.Type) bool {
	return t.Kind == types.Array || t.Kind == types.Optional || t.Kind == types.Named && t.Decl.Is(types.Builtin) && t.Decl.Name == "List"
}

// isOnlyCalledOrIndexed reports a generic or interface type that isCalledOrIndexed, or a container of one.
func (c *Checker) isOnlyCalledOrIndexed(t *types.Type) bool {
	if isContainer(t) {
		return c.isOnlyCalledOrIndexed(t.Elem())
	}
	return (t.IsExistential() || isAbstract(t)) && c.isCalledOrIndexed(t)
}

// isCalledOrIndexed reports a type that conforms to IMutatingFunc or IArray.
func (c *Checker) isCalledOrIndexed(t *types.Type) bool {
	if t.Kind != types.Named {
		return slices.ContainsFunc(c.bounds(t), func(b provided) bool {
			return c.isCore(b.iface.Decl, "IMutatingFunc") || c.isCore(b.iface.Decl, "IArray")
		})
	}
	return c.conformsToAny(t, c.Core("IMutatingFunc")) || c.conformsToAny(t, c.Core("IArray"))
}

// indexesFlow reports a generic or interface type that is an IArray of differentiable elements.
func (c *Checker) indexesFlow(t *types.Type) bool {
	return slices.ContainsFunc(c.bounds(t), func(b provided) bool {
		return c.isCore(b.iface.Decl, "IArray") && c.flowOf(b.iface.Args[0]) == typed.ValueFlow
	})
}

// borrowedOperands gives the Borrows of a callable's Differentiability.
func (c *Checker) borrowedOperands(e *entity) []bool {
	defer c.leave(c.enter(e))
	sig := c.signatureOf(e)
	// An adapter has the flows of its requirement, to which the receiver is a constant.
	imitated := e.diffFacts().imitates
	isBorrowed := []bool{sig.This != nil && (c.isOnlyCalledOrIndexed(sig.This.Type) || imitated != nil && imitated.Is(types.Builtin))}
	for _, p := range sig.Params {
		isBorrowed = append(isBorrowed, c.isOnlyCalledOrIndexed(p.Type))
	}
	return append(isBorrowed, !e.isNoDiff() && c.isOnlyCalledOrIndexed(sig.Result))
}

// A drop is a loss that is no fault until a caller passes a derivative for a borrowed parameter.
type drop struct {
	// given is what is dropped. It counts only if result matters, unless that is nil.
	given, result *value
	typed.Loss
}

// borrow gives the receiver or a parameter a value of its own, if it is known only as callable or indexable.
func (l *losses) borrow(operand int, local *typed.Local) {
	if l.isOnlyCalledOrIndexed(local.Type) {
		l.borrowed[operand] = &value{}
		l.define(local, l.borrowed[operand])
	}
}

// dropping is stopped for a value that may come from a borrowed parameter.
func (l *losses) dropping(given *value, loss typed.Loss) *value {
	result := l.stopped(given)
	l.drops = append(l.drops, drop{given, result, loss})
	return result
}

// borrowedLosses returns the drops that each borrowed parameter reaches, once the graph is solved.
func (l *losses) borrowedLosses() (found []typed.Loss) {
	for operand, start := range l.borrowed {
		if start == nil {
			continue
		}
		isReached := start.dependents()
		for _, d := range l.drops {
			if d.Operand = operand; isReached[d.given] && (d.result == nil || d.result.matters) {
				found = append(found, d.Loss)
			}
		}
	}
	return found
}
