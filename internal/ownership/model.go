package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A model is what the analysis knows of a function regardless of the path taken.
type model struct {
	f    *ir.Func
	info []instInfo // by ID
	// cells holds the place that each cell belongs to; nil for a loan or a value.
	cells []*place
	// values gives the cell of each owned value. Only the verifier fills it.
	values      map[*ir.Inst]int
	invalidated map[*ir.Inst][]*loan
	purpose     purpose
	// captured gives the places that a call reaches through `[&]` lambdas. Only the check fills it.
	captured map[*ir.Inst][]*ir.Inst
	// holders is nil unless the function has non-escaping values, and the purpose is to look at those.
	holders *holders
	// pointsInto memoizes mayPointInto.
	pointsInto map[[2]*ir.Type]bool
}

// A purpose decides how much of a function a model covers.
type purpose uint8

const (
	expanding purpose = iota // owned variables and parameters
	verifying                // and the lifetimes of non-escaping values
	checking                 // and every rule that only source code is held to
)

type instInfo struct {
	pointer
	inst *ir.Inst
	// order counts instructions as they are written; a Result follows its instruction's regions.
	order int32
	// deferred and loop are the innermost Defer and Loop around the instruction.
	deferred, loop *ir.Inst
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
	clock int32
	// These are the innermost Loop, Defer, and either of the two.
	loop, deferred, repeated *ir.Inst
	roots                    []*place // of the places that may be tracked
	// outsiders holds the root of each global and capture, which many instructions may name.
	outsiders map[outsider]*place
	// followsDependence is true if non-escaping values need the places of plain type too.
	followsDependence bool
	closures          closures
	// raw marks the variables that an Unchecked Take empties, and managed those that a checked operation fills or empties.
	raw, managed map[*place]bool
	// timeline holds, in order, the definitions of loans and the instructions that may invalidate one.
	timeline []*ir.Inst
	open     []*loan // defined in the regions being scanned
	hasLoans bool
}

// An outsider is a global, or a field of a lambda.
type outsider struct {
	global *ir.Global
	lambda *ir.Type
	field  uint64
}

func newModel(f *ir.Func, why purpose) *model {
	b := modeler{
		model: &model{f: f, purpose: why, info: make([]instInfo, f.InstCount)},
		raw:   map[*place]bool{}, managed: map[*place]bool{}, outsiders: map[outsider]*place{},
		followsDependence: why != expanding && hasNonEscaping(f),
	}
	for i, param := range f.Body.Params {
		switch c := f.Sig.Params[i].Convention; {
		case c > ir.ByBorrow && isOwnedPlace(param):
			b.roots = append(b.roots, b.declare(param, param.Text()))
		case c >= ir.ByBorrow && b.wants(param):
			b.declare(param, param.Text())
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
	if b.followsDependence {
		b.holders = findHolders(b.model)
	}
	return b.model
}

// hasNonEscaping reports whether f has a non-escaping value, or a place for one.
func hasNonEscaping(f *ir.Func) bool {
	return slices.ContainsFunc(f.Body.Params, IsNonEscaping) || f.Body.Contains(func(in *ir.Inst) bool {
		return IsNonEscaping(in) || slices.ContainsFunc(in.Args, IsNonEscaping)
	})
}

// wants reports whether the model needs a place for root, although it cannot be tracked.
func (b *modeler) wants(root *ir.Inst) bool {
	return b.followsDependence || b.purpose == checking && isOwnedPlace(root)
}

func (b *modeler) declare(root *ir.Inst, name string) *place {
	p := &place{root: root, typ: root.Type.Elem}
	if root.Flags&ir.Temporary == 0 {
		p.label = name
	}
	b.info[root.ID].place = p
	return p
}

// declareOutsider gives a place to a global or a capture. Only source code is held to rules about
// those: once calls are inlined, a change through another name would look like one through the same.
func (b *modeler) declareOutsider(in *ir.Inst, key outsider, name string) {
	if b.purpose != checking || !b.wants(in) {
		return
	}
	if b.outsiders[key] == nil {
		b.outsiders[key] = b.declare(in, name)
	}
	b.info[in.ID].place = b.outsiders[key]
}

func (b *modeler) record(in *ir.Inst) {
	b.clock++
	info := &b.info[in.ID]
	info.inst, info.order, info.deferred, info.loop = in, b.clock, b.deferred, b.loop
}

func (b *modeler) region(r *ir.Region) {
	base := len(b.open)
	for _, param := range r.Params {
		b.record(param)
	}
	for _, in := range r.Insts {
		b.record(in)
		b.followLambdas(in)
		b.use(in)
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
	loop, deferred, repeated := b.loop, b.deferred, b.repeated
	switch in.Op {
	case ir.OpDefer:
		b.deferred, b.repeated = in, in
	case ir.OpLoop:
		b.loop, b.repeated = in, in
	}
	for _, r := range in.Regions() {
		b.region(r)
	}
	b.loop, b.deferred, b.repeated = loop, deferred, repeated
	for _, result := range in.Results() {
		b.record(result)
		if l := b.loanDefinedBy(result); l != nil {
			b.openLoan(l)
			b.timeline = append(b.timeline, result)
		}
	}
}

func (b *modeler) use(in *ir.Inst) {
	if in.Op == ir.OpExit {
		for i, arg := range in.Args {
			b.lend(in.Target.Results()[i], arg, lender{indirect: true})
		}
	}
	changes := false
	for arg, how := range b.operands(in) {
		p := b.info[arg.ID].pointer
		changes = changes || how >= mutate
		if l := p.loan; l != nil {
			l.lastUse = b.clock
			l.usedLate = l.usedLate || l.loop != b.repeated
		}
		switch {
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
			b.roots = append(b.roots, b.declare(in, in.Text()))
		} else if b.wants(in) {
			b.declare(in, in.Text())
		}
	case ir.OpGlobal:
		b.declareOutsider(in, outsider{global: in.Global}, in.Global.Name)
	case ir.OpLoad, ir.OpExtract:
		if lambda, field := CaptureRead(in); lambda != nil {
			b.declareOutsider(in, outsider{lambda: lambda, field: field}, lambda.Fields[field].Name)
		}
	case ir.OpObject:
		b.project(in, stepObject)
		b.lend(in, in.Args[0], lender{indirect: true})
	case ir.OpField:
		b.project(in, int(in.Imm))
	case ir.OpElement:
		b.project(in, stepElement)
	case ir.OpPayload:
		b.project(in, stepPayload)
		b.lend(in, in.Args[0], lender{indirect: true, isUnion: true})
	case ir.OpBorrow:
		b.info[in.ID].pointer = b.info[in.Args[0].ID].pointer
		b.lend(in, in.Args[0], lender{indirect: b.holdsFast(in)})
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

// isWalked reports whether def names the sequence of a for-in loop.
func isWalked(def *ir.Inst) bool { return def.Op == ir.OpBorrow && def.Flags&ir.Temporary != 0 }

// holdsFast reports whether a Borrow forbids any change to its place. A loop finds each element anew and so is safe
// whatever happens; it forbids only the changes that surely resize what it walks, not those to `rows[j]` in a walk of `rows[i]`.
func (b *modeler) holdsFast(borrow *ir.Inst) bool {
	for p := b.info[borrow.ID].place; p != nil; p = p.parent {
		if p.step == stepElement || p.step == stepLent {
			return false
		}
	}
	return b.purpose == checking && isWalked(borrow) && borrow.Type.Elem.Kind != ir.Array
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
		b.lend(call, arg, lender{indirect: true})
	}
}

func (b *modeler) lend(def, from *ir.Inst, how lender) {
	if p := b.info[from.ID].pointer; p != (pointer{}) {
		b.loanFor(def).dependOn(p, how)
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
	l.loop = b.repeated
	b.open = append(b.open, l)
	b.hasLoans = true
}
