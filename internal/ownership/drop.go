package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A dropper replaces each Drop by what the state in front of it calls for: nothing, a Destroy, or the same
// field by field. Where paths disagree about a leaf, a flag follows its state:
//
//	Drop p    =>    If (Load flag) { Destroy Flagged p }; Store flag, false
type dropper struct {
	*model
	*emitter
	states map[*ir.Inst]state // in front of each reachable Drop
	// mayFlag is false if a Drop that needs a flag is to stay.
	mayFlag    bool
	flags      map[*place]*ir.Inst
	no, yes    *ir.Inst
	out        []*ir.Inst // the region being rewritten
	unresolved bool
}

// resolveDrops rewrites the Drops of e's function, and reports whether any is left for want of a flag.
func resolveDrops(e *emitter, mayFlag bool) (unresolved bool) {
	body := e.f.Body
	d := dropper{model: newModel(e.f), emitter: e, states: map[*ir.Inst]state{}, mayFlag: mayFlag, flags: map[*place]*ir.Inst{}}
	d.walk(&d)
	d.rewrite(body, body.Params)
	if len(d.flags) > 0 {
		body.Insts = append([]*ir.Inst{d.no, d.yes}, body.Insts...)
	}
	return d.unresolved
}

func (d *dropper) ended(*ir.Inst, state) {}
func (d *dropper) left(ir.Op, state)     {}

func (d *dropper) before(in *ir.Inst, s state) {
	if in.Op != ir.OpDrop {
		return
	}
	d.states[in] = s
	if p := d.info[in.Args[0].ID].pointer; d.mayFlag && p.isTracked() {
		for leaf := range d.leaves(p.place) {
			if d.isUncertain(leaf, s) && d.flags[leaf] == nil {
				d.addFlag(leaf)
			}
		}
	}
}

func (d *dropper) isUncertain(leaf *place, s state) bool {
	return d.facts(leaf, s) == mayBeFull|mayBeEmpty
}

func (d *dropper) addFlag(leaf *place) {
	d.span = leaf.root.Span
	if len(d.flags) == 0 {
		d.no, d.yes = d.constant(scalar.Bool, 0), d.constant(scalar.Bool, 1)
	}
	d.flags[leaf] = d.variable(d.no.Type)
}

// rewrite resolves the Drops in r and keeps the flags up to date. params are the function's, if r is its body.
func (d *dropper) rewrite(r *ir.Region, params []*ir.Inst) {
	outer := d.out
	d.out = make([]*ir.Inst, 0, len(r.Insts))
	for i, param := range params {
		d.declareFlags(param, d.model.f.Sig.Params[i].Convention == ir.ByInOut)
	}
	for _, in := range r.Insts {
		for _, child := range in.Regions {
			d.rewrite(child, nil)
		}
		d.span = in.Span
		if in.Op == ir.OpDrop {
			d.resolve(in)
		} else {
			d.out = append(d.out, in)
		}
		d.declareFlags(in, false)
		for p, how := range d.accesses(in) {
			if how > mutate {
				d.setFlags(p.place, how == fill)
			}
		}
	}
	r.Insts, d.out = d.out, outer
}

func (d *dropper) declareFlags(v *ir.Inst, isFull bool) {
	root := d.trackedRoot(v)
	if root == nil {
		return
	}
	for leaf := range d.leaves(root) {
		if flag := d.flags[leaf]; flag != nil {
			d.out = append(d.out, flag)
		}
	}
	d.setFlags(root, isFull)
}

func (d *dropper) setFlags(p *place, isFull bool) {
	value := d.no
	if isFull {
		value = d.yes
	}
	for leaf := range d.leaves(p) {
		if flag := d.flags[leaf]; flag != nil {
			d.out = append(d.out, d.effect(ir.OpStore, flag, value))
		}
	}
}

func (d *dropper) resolve(in *ir.Inst) {
	address := in.Args[0]
	p := d.info[address.ID].pointer
	s, isReachable := d.states[in]
	switch {
	case !isReachable || !isOwnedPlace(address):
	case !p.isTracked():
		d.out = append(d.out, d.destroy(address, ir.Unchecked))
	case d.mayFlag || d.isSettled(p.place, s):
		d.dropPlace(p.place, address, s)
	default:
		d.out = append(d.out, in)
		d.unresolved = true
	}
}

func (d *dropper) isSettled(p *place, s state) bool {
	for leaf := range d.leaves(p) {
		if d.isUncertain(leaf, s) {
			return false
		}
	}
	return true
}

func (d *dropper) dropPlace(p *place, address *ir.Inst, s state) {
	switch facts := d.facts(p, s); {
	case !facts.has(mayBeFull):
	case facts == mayBeFull && !(p.split && p.isBuilding()): // an unfinished `this` gets no __deinit
		d.out = append(d.out, d.destroy(address, 0))
	case !p.split:
		isFull := d.get(d.flags[p])
		test := d.effect(ir.OpIf, isFull)
		test.Regions = []*ir.Region{regionOf(d.destroy(address, ir.Flagged), d.exit(test)), regionOf(d.exit(test))}
		d.out = append(d.out, isFull, test)
	default:
		for i, field := range slices.Backward(p.typ.Fields) {
			if field.Type.Owned && d.facts(p.parts[i], s).has(mayBeFull) {
				part := d.value(ir.OpField, d.types.Pointer(field.Type), address)
				part.Imm = uint64(i)
				d.out = append(d.out, part)
				d.dropPlace(p.parts[i], part, s)
			}
		}
	}
}

func (d *dropper) destroy(address *ir.Inst, flags ir.Flags) *ir.Inst {
	in := d.effect(ir.OpDestroy, address)
	in.Flags = flags
	return in
}
