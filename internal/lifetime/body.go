package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A body is a function as it was before a pass, indexed for the pass's questions.
type body struct {
	*program
	graph
	*summary
	users      [][]*ir.Inst // by ID
	dependents [][]edge     // by ID
	// found is the scratch space of interior.
	found set
}

func (p *program) newBody(f *ir.Func) *body {
	b := &body{program: p, graph: newGraph(f), summary: p.summaries[f], found: newSet(f)}
	b.users = make([][]*ir.Inst, f.InstCount)
	for _, in := range b.insts {
		for _, arg := range in.Args {
			if users := b.users[arg.ID]; len(users) == 0 || users[len(users)-1] != in {
				b.users[arg.ID] = append(users, in)
			}
		}
	}
	b.findDependents()
	return b
}

// A variable is an owned Var that is only ever full or empty as a whole, with the instructions that make it so.
type variable struct {
	place *ir.Inst
	typ   *ir.Type
	// fills are Inits, and calls that take the variable ByOut.
	fills, takes, destroys []*ir.Inst
}

// variableOf returns nil unless place is such a variable.
func (b *body) variableOf(place *ir.Inst) *variable {
	if !isOwnedVar(place) || place.Flags&(ir.Building|ir.Flagged) != 0 {
		return nil
	}
	v := &variable{place: place, typ: place.Type.Elem}
	for _, in := range b.users[place.ID] {
		switch {
		case in.Op == ir.OpField && !b.staysFull(in), changesState(in, place) && !isChecked(in):
			return nil
		case in.Op == ir.OpTake:
			v.takes = append(v.takes, in)
		case in.Op == ir.OpDestroy:
			v.destroys = append(v.destroys, in)
		case changesState(in, place):
			v.fills = append(v.fills, in)
		}
	}
	return v
}

// changesState reports whether in fills or empties its operand place.
func changesState(in, place *ir.Inst) bool {
	for i, arg := range in.Args {
		if arg == place && in.FillsOrEmpties(i) {
			return true
		}
	}
	return false
}

// staysFull reports whether a field, and each field of it, is emptied only to be filled again at once.
func (b *body) staysFull(field *ir.Inst) bool {
	if !field.Type.Elem.Owned {
		return true
	}
	users := b.users[field.ID]
	for i := 0; i < len(users); i++ {
		switch in := users[i]; {
		case in.Op == ir.OpField && !b.staysFull(in):
			return false
		case !changesState(in, field):
		case in.Op == ir.OpDestroy && b.next[in.ID].Op == ir.OpInit && b.next[in.ID].Args[0] == field:
			i++
		default:
			return false
		}
	}
	return true
}

func (v *variable) isTemporary() bool { return v.place.Flags&ir.Temporary != 0 }

// hasFlaggedDestroy reports whether v is destroyed where only a flag says that it is full.
func (v *variable) hasFlaggedDestroy() bool {
	return slices.ContainsFunc(v.destroys, func(in *ir.Inst) bool { return in.Flags&ir.Flagged != 0 })
}

// movedTo returns the value or the place that user moves the owned value x into, or nil if it does something else.
func movedTo(user, x *ir.Inst) *ir.Inst {
	switch user.Op {
	case ir.OpInit:
		return user.Args[0].Outermost()
	case ir.OpMake, ir.OpPack:
		return user
	case ir.OpExit, ir.OpContinue, ir.OpLoop:
		return user.Receivers()[slices.Index(user.Args, x)]
	}
	return nil
}

// soleUser returns the one instruction that uses x, or nil.
func (b *body) soleUser(x *ir.Inst) *ir.Inst {
	if users := b.users[x.ID]; len(users) == 1 {
		return users[0]
	}
	return nil
}
