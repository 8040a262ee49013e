package ownership

import "github.com/slango-lang/slango/internal/ir"

// A model is what the analysis knows of a function regardless of the path taken.
type model struct {
	f    *ir.Func
	info []instInfo // by ID
	// cells holds the place that each cell belongs to; nil for a loan or a value.
	cells []*place
	// values gives the cell of each owned value. Only the verifier fills it.
	values      map[*ir.Inst]int
	invalidated map[*ir.Inst][]*loan
}

type instInfo struct {
	pointer
	inst *ir.Inst
	// order counts instructions as they are written; a Result follows its instruction's regions.
	order int32
	// deferred is the innermost Defer around the instruction.
	deferred *ir.Inst
}

func (m *model) newCell() int {
	m.cells = append(m.cells, nil)
	return len(m.cells) - 1
}

// trackedRoot returns the place that v declares, if v is a tracked variable or parameter.
func (m *model) trackedRoot(v *ir.Inst) *place {
	if p := m.info[v.ID].pointer; p.isTracked() && p.place.root == v {
		return p.place
	}
	return nil
}

// modeler builds a model in one pass over the function.
type modeler struct {
	*model
	clock          int32
	loop, deferred *ir.Inst // the innermost Loop or Defer, and the innermost Defer
	roots          []*place
	// raw marks the variables that an Unchecked Take empties, and managed those that a checked operation fills or empties.
	raw, managed map[*place]bool
	// timeline holds, in order, the definitions of loans and the instructions that may invalidate one.
	timeline []*ir.Inst
	open     []*loan // defined in the regions being scanned
	hasLoans bool
}

func newModel(f *ir.Func) *model {
	b := modeler{
		model: &model{f: f, info: make([]instInfo, f.InstCount)},
		raw:   map[*place]bool{}, managed: map[*place]bool{},
	}
	for i, param := range f.Body.Params {
		if c := f.Sig.Params[i].Convention; (c == ir.ByInOut || c == ir.ByOut) && isOwnedPlace(param) {
			b.declare(param)
		}
	}
	b.region(f.Body)
	for _, root := range b.roots {
		if !b.raw[root] || b.managed[root] {
			b.number(root)
		}
	}
	if b.hasLoans {
		b.findInvalidations(b.timeline)
	}
	return b.model
}

func (b *modeler) declare(root *ir.Inst) {
	p := &place{root: root, typ: root.Type.Elem}
	b.info[root.ID].place = p
	b.roots = append(b.roots, p)
}

func (b *modeler) record(in *ir.Inst) {
	b.clock++
	info := &b.info[in.ID]
	info.inst, info.order, info.deferred = in, b.clock, b.deferred
}

func (b *modeler) region(r *ir.Region) {
	base := len(b.open)
	for _, param := range r.Params {
		b.record(param)
	}
	for _, in := range r.Insts {
		b.record(in)
		b.operands(in)
		b.children(in)
		b.define(in)
	}
	for _, l := range b.open[base:] {
		if l.usedLate {
			l.lastUse = b.clock + 1
		}
	}
	b.open = b.open[:base]
}

func (b *modeler) children(in *ir.Inst) {
	loop, deferred := b.loop, b.deferred
	switch in.Op {
	case ir.OpDefer:
		b.loop, b.deferred = in, in
	case ir.OpLoop:
		b.loop = in
	}
	for _, r := range in.Regions {
		b.region(r)
	}
	b.loop, b.deferred = loop, deferred
	for _, result := range in.Results {
		b.record(result)
		if l := b.loanDefinedBy(result); l != nil {
			b.openLoan(l)
			b.timeline = append(b.timeline, result)
		}
	}
}

func (b *modeler) operands(in *ir.Inst) {
	changes := false
	for i, arg := range in.Args {
		p := b.info[arg.ID].pointer
		if p == (pointer{}) {
			continue
		}
		how := intent(in, i)
		changes = changes || how >= mutate
		if l := p.loan; l != nil {
			l.lastUse = b.clock
			l.usedLate = l.usedLate || l.loop != b.loop
		}
		switch {
		case in.Op == ir.OpExit:
			b.loanFor(in.Target.Results[i]).dependOn(p, true)
		case how == write && p.place != nil:
			p.place.separate()
		case p.loan != nil:
		case how > mutate:
			p.place.separate()
			b.managed[p.place] = true
		case in.Op == ir.OpTake && arg.Op == ir.OpVar:
			b.raw[p.place] = true
		}
	}
	if changes {
		b.timeline = append(b.timeline, in)
	}
}

// define works out where the pointer that in makes leads.
func (b *modeler) define(in *ir.Inst) {
	switch in.Op {
	case ir.OpVar:
		if isOwnedPlace(in) {
			b.declare(in)
		}
	case ir.OpField:
		b.project(in, int(in.Imm))
	case ir.OpElement:
		b.project(in, stepElement)
	case ir.OpPayload:
		b.project(in, stepPayload)
		b.lend(in, in.Args[0], true)
	case ir.OpBorrow:
		b.info[in.ID].pointer = b.info[in.Args[0].ID].pointer
		b.lend(in, in.Args[0], false)
	case ir.OpCall, ir.OpCallValue:
		b.defineLent(in)
	}
	if l := b.loanDefinedBy(in); l != nil {
		b.openLoan(l)
		if n := len(b.timeline); n == 0 || b.timeline[n-1] != in {
			b.timeline = append(b.timeline, in)
		}
	}
}

func (b *modeler) project(in *ir.Inst, step int) {
	p := b.info[in.Args[0].ID].pointer
	if p.place != nil {
		typ := in.Type.Elem
		// Accessors and cases of different types share a step, so a field under one needs its own.
		if step >= 0 && p.place.typ != in.Args[0].Type.Elem {
			step = stepPayload
		}
		p.place = p.place.part(step, typ)
	}
	b.info[in.ID].pointer = p
}

// defineLent makes the result of a `ref` accessor a part of its base. The other arguments lend
// too, except temporaries: a key made for the call does not outlive the expression.
func (b *modeler) defineLent(call *ir.Inst) {
	sig, args := call.Callee()
	if !sig.Lends {
		return
	}
	for i, arg := range args {
		from := b.info[arg.ID].place
		if i > 0 && from != nil && from.root.Flags&ir.Temporary != 0 {
			continue
		}
		if i == 0 && from != nil {
			b.info[call.ID].place = from.part(stepLent, call.Type.Elem)
		}
		b.lend(call, arg, true)
	}
}

func (b *modeler) lend(def, from *ir.Inst, indirect bool) {
	if p := b.info[from.ID].pointer; p != (pointer{}) {
		b.loanFor(def).dependOn(p, indirect)
	}
}

func (b *modeler) loanFor(def *ir.Inst) *loan {
	l := b.loanDefinedBy(def)
	if l == nil {
		l = &loan{def: def, cell: noCell}
		b.info[def.ID].loan = l
	}
	return l
}

func (b *modeler) openLoan(l *loan) {
	l.loop = b.loop
	b.open = append(b.open, l)
	b.hasLoans = true
}
