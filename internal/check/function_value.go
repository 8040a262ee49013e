package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// staticFunction is a function that can be a value.
type staticFunction struct {
	member
	args []*types.Type
	typ  *types.Type
}

// staticFunctions lists the overloads that need no receiver and whose generic arguments are known. If a
// function type is wanted, that may decide them.
func (c *Checker) staticFunctions(x *operand, wanted *types.Type) []staticFunction {
	var found []staticFunction
	members := c.mightHaveType(x, wanted)
	c.countTrials(len(members), 1, x.at)
	for _, m := range members {
		if f := m.callee(); f.Kind != types.FuncDecl || f.needsReceiver() || !c.isVisible(m.entity) {
			continue
		}
		t, in := c.typeOfSignature(c.signatureOf(m.callee())), c.newInference(m)
		if in.bindExplicit(x.arguments) != nil {
			continue
		}
		if in.exact = true; wanted != nil {
			in.unify(t, wanted, false)
		}
		if in.solve() == nil {
			found = append(found, staticFunction{m, in.args, c.canon(c.table.Apply(t, in.args))})
		}
	}
	return found
}

// mightHaveType unfolds the overloads. If a type is wanted, it leaves out those that could not even be called with its parameters.
func (c *Checker) mightHaveType(x *operand, wanted *types.Type) []member {
	var args []*operand
	if wanted != nil && len(x.arguments) == 0 && slices.ContainsFunc(x.members, member.isCrowd) {
		args = c.concreteArguments(signatureOfType(wanted))
	}
	return c.unfold(x.members, args)
}

// functionType returns the type of a function name that has only one meaning, else nil.
func (c *Checker) functionType(x *operand) *types.Type {
	if found := c.staticFunctions(x, nil); len(found) == 1 {
		return found[0].typ
	}
	return nil
}

func (c *Checker) functionValue(x *operand, to *types.Type) conversion {
	var best *staticFunction
	found := c.staticFunctions(x, to)
	for i := range found {
		if f := &found[i]; f.typ == to && (best == nil || len(f.params) < len(best.params)) {
			best = f
		}
	}
	if best == nil {
		return conversion{}
	}
	if definition := c.linkedDefinition(best.entity); definition != nil {
		best.entity = definition
	}
	return conversion{expr: &typed.FuncValue{Node: node(to, x.at), Func: c.table.Ref(&best.callee().Decl, best.args)}}
}
