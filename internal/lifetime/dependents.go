package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/ownership"
)

// An edge leads from a value or place to one that depends on it.
type edge struct {
	to *ir.Inst
	at *ir.Inst // the instruction that makes it so
}

// findDependents indexes the dependences of package ownership, and adds that
// an alias, or a pointer that is only printed, depends on what it was read from.
func (b *body) findDependents() {
	b.dependents = make([][]edge, b.f.InstCount)
	isAlias := newSet(b.f)
	add := func(on, dependent, at *ir.Inst) {
		b.dependents[on.ID] = append(b.dependents[on.ID], edge{dependent, at})
	}
	for _, in := range b.insts {
		for d := range ownership.Dependences(in) {
			if d.Stored {
				d.Dependent = d.Dependent.Outermost()
			}
			add(d.On, d.Dependent, in)
		}
		if in.Op == ir.OpCopy && !isChecked(in) {
			add(in.Args[0], in, in)
			isAlias.add(in)
		}
		for _, arg := range in.Args {
			if b.printed[in] {
				add(arg, in, in)
			}
			if !isAlias.has(arg) || !arg.Type.Owned {
				continue
			}
			if to := movedTo(in, arg); to != nil {
				add(arg, to, in)
				isAlias.add(to)
			}
		}
	}
}

// interior shows visit each use of place and of all that depends on it, with the operand that is used. It passes over
// the dependents that follow rejects, and returns the others. It reports whether the budget allowed it to finish.
func (b *body) interior(place *ir.Inst, follow func(*ir.Inst) bool, visit func(user, operand *ir.Inst)) (dependents []*ir.Inst, ok bool) {
	b.found.reset()
	b.found.add(place)
	var pending []edge
	use := func(x *ir.Inst, users []*ir.Inst, edges []edge) bool {
		if !b.budget.spend(len(users) + len(edges)) {
			return false
		}
		for _, user := range users {
			visit(user, x)
		}
		pending = append(pending, edges...)
		return true
	}
	for ok = use(place, b.users[place.ID], b.dependents[place.ID]); ok && len(pending) > 0; {
		e := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch x := e.to; {
		case b.found.has(x) || !follow(x):
		case overwrites(e.at, x) && b.namesOf(x) != nil:
			if b.found.add(e.at) {
				dependents, ok = append(dependents, x), b.untilOverwritten(e.at, use)
			}
		default:
			b.found.add(x)
			dependents, ok = append(dependents, x), use(x, b.users[x.ID], b.dependents[x.ID])
		}
	}
	return dependents, ok
}

func everything(*ir.Inst) bool { return true }

func overwrites(in, place *ir.Inst) bool { return in.Op == ir.OpStore && in.Args[0] == place }

// namesOf returns a variable that holds different values in turn, as a span's may, with the addresses that are
// derived from it. It returns nil for any other place, and if something keeps one of those addresses.
func (b *body) namesOf(place *ir.Inst) []*ir.Inst {
	if place.Op != ir.OpVar {
		return nil
	}
	names, stores := []*ir.Inst{place}, 0
	for i := 0; i < len(names); i++ {
		if !b.budget.spend(len(b.users[names[i].ID])) {
			return nil
		}
		for _, in := range b.users[names[i].ID] {
			switch {
			case overwrites(in, place):
				stores++
			case in.IsProjection():
				names = append(names, in)
			case in.Op != ir.OpLoad && (!in.IsCall() || in.Type.Kind == ir.Pointer && ownership.IsNonEscaping(in)):
				return nil
			}
		}
	}
	if stores < 2 {
		return nil
	}
	return names
}

// untilOverwritten gives use those of a reused variable's users and dependents that can see what store left in it.
func (b *body) untilOverwritten(store *ir.Inst, use func(x *ir.Inst, users []*ir.Inst, edges []edge) bool) bool {
	place := store.Args[0]
	names := b.namesOf(place)
	ok := names != nil && b.walk(b.successors[store.ID], b.successors, func(in *ir.Inst) verdict {
		if in == place || overwrites(in, place) {
			return stop
		}
		return goOn
	})
	isBlind := func(in *ir.Inst) bool { return !b.visited.has(in) || overwrites(in, place) }
	for _, name := range names {
		users := slices.DeleteFunc(slices.Clone(b.users[name.ID]), isBlind)
		edges := slices.DeleteFunc(slices.Clone(b.dependents[name.ID]), func(e edge) bool { return isBlind(e.at) || e.at.IsProjection() })
		ok = ok && use(name, users, edges)
	}
	return ok
}

// changesOf returns the instructions that may take a reference out of the variable place, by its name or
// through what depends on it. They do not include those that reach it through a raw pointer.
func (b *body) changesOf(place *ir.Inst) (changes []*ir.Inst, ok bool) {
	mayChangeIt := func(x *ir.Inst) bool {
		return x.Type.NonEscaping || x.Op != ir.OpObject && x.Op != ir.OpCopy && !b.isReadOnlyCapture(x)
	}
	_, ok = b.interior(place, mayChangeIt, func(user, operand *ir.Inst) {
		if b.mayUnlink(user, operand) {
			changes = append(changes, user)
		}
	})
	return changes, ok
}

// isReadOnlyCapture reports the address of a place that a `[&]` lambda names but leaves alone, whatever else it changes.
func (b *body) isReadOnlyCapture(x *ir.Inst) bool {
	if x.Op != ir.OpBorrow || x.Flags&ir.Mutable != 0 || ownership.IsNonEscaping(x) {
		return false
	}
	user := b.soleUser(x)
	return user != nil && user.Op == ir.OpMake && user.Type.Closure
}

// mayUnlink reports whether user may take a reference out of what its operand leads to.
func (b *body) mayUnlink(user, operand *ir.Inst) bool {
	if ownership.IsNonEscaping(operand) {
		return b.mayDo(user, unlinksPlace)
	}
	if operand.Type.Kind != ir.Pointer || !b.holdsReferences(operand.Type.Elem) {
		return false
	}
	for i, arg := range user.Args {
		if arg == operand && user.Passes(i) == ir.ByInOut && b.mayDo(user, unlinksPlace) {
			return true
		}
	}
	return user.Op == ir.OpTake || user.Op == ir.OpDestroy
}
