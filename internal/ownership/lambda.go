package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
)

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
	case in.IsCall() && c.made != nil:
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

// isChangeByLambda reports the instruction by which lowering says what a call or a __deinit changes through its lambdas.
func isChangeByLambda(in *ir.Inst) bool { return in.Flags&ir.Changed != 0 }

// checkVacated reports an inout argument that the callee may leave empty for a while, if a lambda in the same call can see it.
func (c *checker) checkVacated(call *ir.Inst) {
	if len(c.captured[call]) == 0 || call.Op != ir.OpCall {
		return
	}
	for i, arg := range call.Args {
		given := c.info[arg.ID].place
		if given == nil || call.Passes(i) != ir.ByInOut || !isOwnedPlace(arg) {
			continue
		}
		for _, capture := range c.captured[call] {
			if seen := c.info[capture.ID].place; seen == nil || !seen.overlaps(given) {
				continue
			}
			if move := c.vacancy(parameter{call.Func, i}); move != nil && c.blame(call) {
				c.errorf(diag.OverlappingAccess, call, "this call may leave %s empty while a lambda that it is given can read it", quote(given)).
					Notef(move.Span, "it is emptied here").
					Helpf("use 'exchange' from std to leave a value there, or let the lambda capture only what it needs")
			}
		}
	}
}

func mayCallLambda(call *ir.Inst) bool { return slices.ContainsFunc(call.Args, IsNonEscaping) }

type parameter struct {
	of    *ir.Func
	index int
}

// vacancy returns an instruction that empties an inout parameter or a field of it, there or in a callee that may have the lambda; or nil.
func (c *checker) vacancy(start parameter) *ir.Inst {
	if found, isKnown := c.vacancies[start]; isKnown {
		return found
	}
	lazy.Put(&c.vacancies, start, nil)
	for work, isSeen := []parameter{start}, map[parameter]bool{start: true}; len(work) > 0; work = work[1:] {
		body := work[0].of.Body
		for in := range body.All() {
			for i, arg := range in.Args {
				switch next := (parameter{in.Func, i}); {
				case !isOwnedPlace(arg) || arg.Outermost() != body.Params[work[0].index]:
				case isMove(in), in.Passes(i) == ir.ByOut && (len(in.Regions()) > 0 || mayCallLambda(in)):
					c.vacancies[start] = in
					return in
				case in.Op == ir.OpCall && in.Passes(i) == ir.ByInOut && mayCallLambda(in) && !isSeen[next]:
					work, isSeen[next] = append(work, next), true
				}
			}
		}
	}
	return nil
}
