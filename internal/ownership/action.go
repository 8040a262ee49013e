package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// scan fills in the actions of the instructions in r.
func (hs *holders) scan(r *ir.Region) {
	for _, in := range r.Insts {
		if p := hs.info[in.ID].place; p != nil && p.root == in && p.parent == nil {
			hs.declare(p)
		}
		hs.declareReceivers(in)
		hs.noteReads(in)
		hs.noteWrites(in)
		for _, child := range in.Regions() {
			hs.scan(child)
		}
	}
	for _, in := range r.Insts {
		if p := hs.info[in.ID].place; in.Op == ir.OpVar && !p.tracked && p.isSource {
			hs.untracked[r] = append(hs.untracked[r], in)
		}
	}
}

// declareReceivers makes holders for the values that in defines.
func (hs *holders) declareReceivers(in *ir.Inst) {
	if in.Type.NonEscaping {
		hs.carriers[in.ID] = hs.newValue(in, in)
	}
	receivers := in.Results()
	for _, r := range in.Regions() {
		receivers = append(slices.Clip(receivers), r.Params...)
	}
	for _, v := range receivers {
		if v.Type.NonEscaping || isPlace(v) && hs.purpose == checking {
			hs.carriers[v.ID] = hs.newHolder(in, "", v.Type)
		}
	}
}

func (hs *holders) noteReads(in *ir.Inst) {
	a := &hs.actions[in.ID]
	for i, arg := range in.Args {
		h := hs.carriers[arg.ID]
		switch {
		case namesPart(in):
		case !overwrites(in, i):
			a.reads = append(a.reads, hs.holding(arg)...)
		case h != nil:
			a.reads = append(a.reads, h)
		}
	}
	for _, place := range hs.captured[in] {
		a.reads = append(a.reads, hs.holding(place)...)
	}
}

// overwrites reports whether in needs no value in its operand i, a place.
func overwrites(in *ir.Inst, i int) bool {
	if in.IsCall() {
		return in.Passes(i) == ir.ByOut
	}
	return i == 0 && (in.Op == ir.OpStore || in.Op == ir.OpInit)
}

func (hs *holders) noteWrites(in *ir.Inst) {
	for d := range dependences(in, hs.captured[in]) {
		for _, v := range hs.written(in, d) {
			hs.link(v, d)
		}
	}
	switch in.Op {
	case ir.OpReturn, ir.OpThrow:
		if len(in.Args) > 0 && hs.carriers[in.Args[0].ID] != nil {
			v := hs.write(in, hs.result)
			v.inputs = append(v.inputs, hs.carriers[in.Args[0].ID])
		}
	case ir.OpTake, ir.OpDestroy, ir.OpDrop:
		if held, isWhole := hs.heldAt(hs.info[in.Args[0].ID].place); isWhole {
			for _, h := range held {
				hs.write(in, h)
			}
		}
	case ir.OpInit:
		hs.noteRetain(in)
	case ir.OpCall, ir.OpCallValue:
		hs.noteHandedBack(in)
	}
}

// noteHandedBack gives a new version to what a call hands back, even if that depends on nothing.
func (hs *holders) noteHandedBack(call *ir.Inst) {
	sig, args := call.Callee()
	for i, arg := range args {
		if isHandedBack(sig, i) {
			hs.stored(call, arg)
		}
	}
	for _, handler := range call.Regions() {
		if h := hs.carriers[handler.Params[0].ID]; h != nil {
			hs.write(call, h)
		}
	}
}

// written returns the versions that a dependence is about.
func (hs *holders) written(in *ir.Inst, d Dependence) []*version {
	h := hs.carriers[d.Dependent.ID]
	switch {
	case d.Stored:
		return hs.stored(in, d.Dependent)
	case h != nil:
	case !in.IsCall() && d.Dependent == in && d.Link == Inside:
		hs.carriers[in.ID] = hs.carriers[d.On.ID]
		return nil
	case in.IsCall() && (d.Link == Shares || hs.carriers[d.On.ID] != nil):
		h = hs.newValue(in, in)
		hs.carriers[in.ID] = h
	default:
		return nil
	}
	return []*version{hs.write(in, h)}
}

// stored returns the versions that in makes by putting a value at address.
func (hs *holders) stored(in, address *ir.Inst) (versions []*version) {
	if isAddressOf(address) {
		address = address.Args[0]
	}
	p := hs.info[address.ID].place
	held, isWhole := hs.heldAt(p)
	if held == nil || !isOwnPart(p) {
		hs.escapes = append(hs.escapes, escape{in, address})
		return nil
	}
	for _, h := range held {
		v := hs.write(in, h)
		switch {
		case isWhole:
		case hs.purpose == verifying:
			// Inlining may turn a parameter into an element. Not knowing which, assume the best.
			continue
		case !slices.Contains(v.inputs, h):
			v.inputs = append(v.inputs, h)
			hs.actions[in.ID].reads = append(hs.actions[in.ID].reads, h)
		}
		versions = append(versions, v)
	}
	return versions
}

// isAddressOf reports whether pointer is `&x`, through which `swap` stores.
func isAddressOf(pointer *ir.Inst) bool {
	return pointer.Op == ir.OpOffset && pointer.Args[1].Op == ir.OpConst && pointer.Args[1].Imm == 0
}

// link makes v depend as d says.
func (hs *holders) link(v *version, d Dependence) {
	if d.Link == Shares {
		v.inputs = append(v.inputs, hs.holding(d.On)...)
		return
	}
	if h := hs.carriers[d.On.ID]; h != nil {
		v.inputs = append(v.inputs, h)
	}
	if d.Link == Inside {
		return // the model's loans follow an address to its place
	}
	var all loan
	all.dependOn(hs.info[d.On.ID].pointer, lender{})
	for _, l := range all.lenders {
		if p := hs.original(l.place); p != nil && (!l.indirect || !p.isView()) {
			hs.addSource(v, sourceKey{p, d.Link})
		}
	}
}

func (hs *holders) addSource(v *version, key sourceKey) {
	s := hs.sourceAt[key]
	if s == nil {
		s = &referent{place: key.place, link: key.link}
		hs.sourceAt[key], hs.sources = s, append(hs.sources, s)
		key.place.top().isSource = true
	}
	s.versions, v.sources = append(s.versions, v), append(v.sources, s)
}

// noteRetain recognizes a reference that is copied into a temporary for the length of a call.
func (hs *holders) noteRetain(init *ir.Inst) {
	to, x := init.Args[0], init.Args[1]
	if to.Op == ir.OpVar && to.Flags&ir.Temporary != 0 && x.Op == ir.OpCopy && x.Type.Reference {
		hs.retained[hs.info[to.ID].place] = hs.original(hs.info[x.Args[0].ID].place)
	}
}

// original returns p as the programmer named it, before any retain; nil if that was through a raw pointer.
func (hs *holders) original(p *place) *place {
	switch {
	case p == nil || len(hs.retained) == 0:
		return p
	case p.parent == nil:
		if from, isRetained := hs.retained[p]; isRetained {
			return from
		}
		return p
	}
	if parent := hs.original(p.parent); parent != nil {
		return parent.part(p.step, p.typ)
	}
	return nil
}
