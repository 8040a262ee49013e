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
	b       *ir.Builder
	reached []bool             // by ID
	states  map[*ir.Inst]state // in front of each reachable Drop and terminator
	flags   map[*place]*ir.Inst
	no, yes *ir.Inst
	// mayFlag is false if a Drop that needs a flag is to stay, which sets unresolved.
	mayFlag, unresolved bool
}

// resolveDrops rewrites the Drops of b's function.
func resolveDrops(b *ir.Builder, mayFlag bool) *dropper {
	f := b.Func
	d := &dropper{
		model: newModel(f, expanding), b: b, mayFlag: mayFlag,
		reached: make([]bool, f.InstCount), states: map[*ir.Inst]state{}, flags: map[*place]*ir.Inst{},
	}
	d.walk(d)
	entry := new(ir.Region)
	if len(d.flags) > 0 {
		b.Region, b.Span = entry, f.Span
		d.no, d.yes = b.Bool(false), b.Bool(true)
		for p, passed := range d.parameters {
			d.declareFlags(p, passed == ir.ByInOut)
		}
	}
	b.Rewrite(f, d.rewrite)
	f.Body.Insts = slices.Insert(f.Body.Insts, 0, entry.Insts...)
	return d
}

// isMovedAt reports whether code is just a Drop that is left, of a place that is empty when exit is taken.
func (d *dropper) isMovedAt(exit *ir.Inst, code []*ir.Inst) bool {
	s, isKnown := d.states[exit]
	return isKnown && isLoneDrop(code) && d.isEmpty(code[0].Args[0], s)
}

// sizeOf estimates how many instructions in will be. A Drop that is left may come to destroy each field by itself.
func (d *dropper) sizeOf(in *ir.Inst) int {
	if in.Op != ir.OpDrop || int(in.Args[0].ID) >= len(d.info) {
		return 1
	}
	p := d.info[in.Args[0].ID].place
	return max(p.hi-p.lo-1, 1)
}

func isLoneDrop(code []*ir.Inst) bool { return len(code) == 1 && code[0].Op == ir.OpDrop }

const maxFieldsPassed = 64

func (d *dropper) isEmpty(address *ir.Inst, s state) bool {
	if int(address.ID) >= len(d.info) {
		return false
	}
	p := d.info[address.ID].place
	// A search of all the fields at each exit could cost their product.
	return p.hi-p.lo <= maxFieldsPassed && !d.facts(p, s).has(mayBeFull)
}

func (d *dropper) ended(*ir.Inst, state) {}
func (d *dropper) left(ir.Op, state)     {}

func (d *dropper) before(in *ir.Inst, s state) {
	d.reached[in.ID] = true
	if in.Op == ir.OpDrop || in.Op.IsTerminator() && !d.mayFlag {
		d.states[in] = s
	}
	if in.Op != ir.OpDrop {
		return
	}
	if p := d.info[in.Args[0].ID].pointer; d.mayFlag && p.isTracked() {
		for leaf := range d.leaves(p.place) {
			if d.isUncertain(leaf, s) && d.flags[leaf] == nil {
				d.flags[leaf] = d.b.New(ir.OpVar, d.b.Types.Pointer(d.b.Types.Scalar(scalar.Bool))).With(ir.Temporary)
			}
		}
	}
}

func (d *dropper) isUncertain(leaf *place, s state) bool {
	return d.facts(leaf, s) == mayBeFull|mayBeEmpty
}

// rewrite resolves in if it is a Drop, and keeps the flags up to date. It removes code
// that never runs: an exit there would look possible once it shared cleanup code with others.
func (d *dropper) rewrite(in *ir.Inst) *ir.Inst {
	if !d.reached[in.ID] {
		if in.Op.IsTerminator() {
			d.b.Unreachable()
		}
		return nil
	}
	if in.Op == ir.OpDrop {
		d.resolve(in)
	} else {
		d.b.Append(in)
	}
	if root := d.trackedRoot(in); root != nil {
		d.declareFlags(root, false)
	}
	for p, how := range d.accesses(in) {
		if how > mutate {
			d.setFlags(p.place, how == fill)
		}
	}
	return nil
}

func (d *dropper) declareFlags(root *place, isFull bool) {
	for leaf := range d.leaves(root) {
		if flag := d.flags[leaf]; flag != nil {
			d.b.Append(flag)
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
			d.b.Store(flag, value)
		}
	}
}

func (d *dropper) resolve(in *ir.Inst) {
	address := in.Args[0]
	p := d.info[address.ID].pointer
	s := d.states[in]
	switch {
	case !isOwnedPlace(address):
	case !p.isTracked():
		d.b.Destroy(address).With(ir.Unchecked)
	case d.mayFlag || d.isSettled(p.place, s):
		d.dropPlace(p.place, address, s)
	default:
		d.b.Append(in)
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
	isUnfinished := p.split && p.isBuilding() // and so gets no __deinit
	switch facts := d.facts(p, s); {
	case !facts.has(mayBeFull):
	case facts == mayBeFull && !isUnfinished:
		d.b.Destroy(address)
	case !p.split:
		d.b.When(d.b.Load(d.flags[p]), func() { d.b.Destroy(address).With(ir.Flagged) })
	default:
		for i, field := range slices.Backward(p.typ.Fields) {
			if field.Type.Owned && d.facts(p.parts[i], s).has(mayBeFull) {
				d.dropPlace(p.parts[i], d.b.Field(address, i), s)
			}
		}
	}
}
