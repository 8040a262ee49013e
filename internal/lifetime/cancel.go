package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// cancelRetains makes an alias of each variable whose references are kept alive by others for as long as it holds
// them. An alias neither retains nor releases, unless its value is moved on:
//
//	%x = copy %owner          %x = copy %owner [unchecked]
//	init %v, %x               init %v, %x
//	...                 =>    ...
//	destroy %v                forget (take %v)
//	%y = take %v              %y = copy %v; forget (take %v)
//
// Variables that are read from one another, as in `next = n.next; n = next`, become aliases together or not at all.
func cancelRetains(m *ir.Module) {
	funcs := candidates(m, ir.OpCopy, func(in *ir.Inst) bool { return isRealCopy(in) && isReferences(in.Type) })
	if len(funcs) == 0 {
		return
	}
	p, b := analyze(m), ir.NewBuilder(m, nil)
	for _, f := range funcs {
		c := newCanceller(p.newBody(f))
		for _, in := range c.insts {
			if a := c.aliasOf(in); a != nil && !c.cancelled.has(in) {
				c.budget.nextVariable()
				c.cancel(a)
			}
		}
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst { return c.rewrite(b, in) })
	}
}

// An alias is a variable that could do without counting: it is filled with copies of references and nothing else.
type alias struct {
	*variable
	copies []*ir.Inst
	// keepers are those of the places that the copies are read from.
	keepers []keeper
}

type canceller struct {
	*body
	aliases map[*ir.Inst]*alias // nil for a variable that cannot be one
	exits   map[*ir.Inst][]*ir.Inst
	// cancelled holds the aliases that are settled, with their copies, takes and destroys.
	cancelled set
	ends      set
}

func newCanceller(b *body) *canceller {
	c := &canceller{body: b, aliases: map[*ir.Inst]*alias{}, exits: map[*ir.Inst][]*ir.Inst{}, cancelled: newSet(b.f), ends: newSet(b.f)}
	for _, in := range b.insts {
		for i, arg := range in.Args {
			if in.Op == ir.OpExit && arg.Type.Owned {
				c.exits[in.Receivers()[i]] = append(c.exits[in.Receivers()[i]], arg)
			}
		}
	}
	return c
}

func (c *canceller) aliasOf(place *ir.Inst) *alias {
	if !isOwnedVar(place) {
		return nil
	}
	a, isKnown := c.aliases[place]
	if !isKnown {
		c.budget.nextVariable()
		a = c.newAlias(place)
		c.aliases[place] = a
	}
	return a
}

func (c *canceller) newAlias(place *ir.Inst) *alias {
	v := c.variableOf(place)
	if v == nil || !isReferences(v.typ) || !c.copyIsSilent(v.typ) || v.hasFlaggedDestroy() || !c.keepsToItself(v) {
		return nil
	}
	a := &alias{variable: v}
	for _, fill := range v.fills {
		if fill.Op != ir.OpInit || !c.addSource(a, fill.Args[1]) {
			return nil
		}
	}
	if len(a.copies) == 0 || len(v.destroys) == 0 || len(v.takes) > 0 && v.typ.Copy == nil {
		return nil
	}
	return a
}

// keepsToItself reports whether references leave v only by its own takes and destroys.
func (b *body) keepsToItself(v *variable) bool {
	changes, ok := b.changesOf(v.place)
	return ok && len(changes) == len(v.takes)+len(v.destroys) && b.families.factsOf(v.place)&exposed == 0
}

// addSource finds the copies that x is made of, and reports whether it owns nothing else and goes nowhere else.
func (c *canceller) addSource(a *alias, x *ir.Inst) bool {
	parts := x.Args
	switch {
	case !x.Type.Owned || x.Op == ir.OpZero && x.Type.Nullable:
		return true
	case c.soleUser(x) == nil:
		return false
	case isRealCopy(x):
		a.copies, a.keepers = append(a.copies, x), append(a.keepers, c.keeperOf(x.Args[0]))
		return true
	case x.Op == ir.OpResult:
		parts = c.exits[x]
	case x.Op != ir.OpMake && x.Op != ir.OpPack:
		return false
	}
	return !slices.ContainsFunc(parts, func(part *ir.Inst) bool { return !c.addSource(a, part) })
}

// maxGroup is how many variables may become aliases together.
const maxGroup = 8

// cancel settles a as an alias if it can. An owner that changes too soon is tried as an alias along with it.
func (c *canceller) cancel(a *alias) {
	for group := []*alias{a}; len(group) <= maxGroup; {
		culprit, ok := c.outlived(group)
		if ok {
			for _, member := range group {
				for _, in := range slices.Concat([]*ir.Inst{member.place}, member.copies, member.takes, member.destroys) {
					c.cancelled.add(in)
				}
			}
			return
		}
		if culprit == nil || c.aliasOf(culprit) == nil {
			return
		}
		group = append(group, c.aliasOf(culprit))
	}
}

// outlived reports whether nothing that the group was copied from can end while a member holds a value.
// If an owner can, it is the culprit.
func (c *canceller) outlived(group []*alias) (culprit *ir.Inst, ok bool) {
	var threats effect
	for _, a := range group {
		for _, k := range a.keepers {
			threats |= k.threats
		}
	}
	changed, ok := c.changedOwners(group)
	for _, a := range group {
		ok = ok && c.whileHeld(a, func(in *ir.Inst) bool {
			if culprit = changed[in]; culprit != nil {
				return false
			}
			// The release of an alias is not the last, and does nothing.
			isIdle := in.Op == ir.OpDestroy && (c.cancelled.has(in) || isMember(group, in.Args[0]))
			return isIdle || !c.mayDo(in, threats)
		})
	}
	return culprit, ok
}

func isMember(group []*alias, place *ir.Inst) bool {
	return slices.ContainsFunc(group, func(a *alias) bool { return a.place == place })
}

// changedOwners maps the changes of the owners outside the group to those owners.
func (c *canceller) changedOwners(group []*alias) (changed map[*ir.Inst]*ir.Inst, ok bool) {
	changed = map[*ir.Inst]*ir.Inst{}
	isDone := map[*ir.Inst]bool{}
	for _, a := range group {
		for _, k := range a.keepers {
			owner := k.owner
			if owner == nil || isDone[owner] || isMember(group, owner) {
				continue
			}
			isDone[owner] = true
			changes, ok := c.changesOf(owner)
			if !ok {
				return nil, false
			}
			for _, in := range changes {
				changed[in] = owner
			}
		}
	}
	return changed, true
}

// whileHeld reports whether isSafe holds of each instruction from a's copies up to its takes and destroys.
func (c *canceller) whileHeld(a *alias, isSafe func(*ir.Inst) bool) bool {
	until := func(starts []*ir.Inst, ends ...[]*ir.Inst) bool {
		c.ends.reset(ends...)
		return c.walk(c.following(starts), c.successors, func(in *ir.Inst) verdict {
			switch {
			case c.ends.has(in):
				return stop
			case isSafe(in):
				return goOn
			}
			return abandon
		})
	}
	return until(a.copies, a.fills) && until(a.fills, a.takes, a.destroys)
}

func (c *canceller) rewrite(b *ir.Builder, in *ir.Inst) *ir.Inst {
	if !c.cancelled.has(in) {
		return in
	}
	var out *ir.Inst
	switch in.Op {
	case ir.OpCopy:
		return in.With(ir.Unchecked)
	case ir.OpTake:
		out = b.Copy(in.Args[0])
	case ir.OpVar:
		return in
	}
	b.Forget(b.Take(in.Args[0]))
	return out
}
