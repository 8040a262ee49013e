package ownership

import "github.com/slango-lang/slango/internal/ir"

// closures finds the variables that a callee can reach through `[&]` lambdas. Each lambda
// expression has a type of its own, so an argument's type says which ones it may hold.
type closures struct {
	// made gives the latest Make of each lambda's type.
	made map[*ir.Type]*ir.Inst
	// seen gives the call that each type was last searched for.
	seen map[*ir.Type]*ir.Inst
}

// followLambdas counts what a call's lambdas capture among its operands.
func (b *modeler) followLambdas(in *ir.Inst) {
	c := &b.closures
	switch {
	case b.purpose != checking:
	case in.Op == ir.OpMake && in.Type.Closure:
		if c.made == nil {
			c.made, c.seen, b.captured = map[*ir.Type]*ir.Inst{}, map[*ir.Type]*ir.Inst{}, map[*ir.Inst][]*ir.Inst{}
		}
		c.made[in.Type] = in
	case isCall(in) && c.made != nil:
		var places []*ir.Inst
		for _, arg := range in.Args {
			places = c.search(in, arg.Type, places)
		}
		if len(places) > 0 {
			b.captured[in] = places
		}
	}
}

// search appends the captures of the lambdas that a value of type t holds or points to.
func (c *closures) search(call *ir.Inst, t *ir.Type, places []*ir.Inst) []*ir.Inst {
	for t.Kind == ir.Pointer || t.Kind == ir.Array {
		t = t.Elem
	}
	if !t.NonEscaping || c.seen[t] == call {
		return places
	}
	c.seen[t] = call
	if lambda := c.made[t]; lambda != nil {
		for _, part := range lambda.Args {
			if isPlace(part) {
				places = append(places, part)
			}
		}
	}
	for _, field := range t.Fields {
		places = c.search(call, field.Type, places)
	}
	return places
}

// isChangeByLambda reports the instruction by which lowering says what the next call changes through its lambdas.
func isChangeByLambda(in *ir.Inst) bool { return in.Flags&ir.Changed != 0 }
