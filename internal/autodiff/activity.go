package autodiff

import "github.com/slango-lang/slango/internal/ir"

// activity says which values of a prepared function have derivatives: they vary with an input that has one,
// and matter to an output. A place or View is active if what it leads to is, at any time; so all that are made from one
// Var or parameter agree, apart from fields that have no tangent. A parameter is active exactly if its variant has it.
// A null pointer or empty View that is a Zero is never active. Nothing is active in a function that has been refused.
type activity struct {
	active   []bool // by ID; and after those, by ID again, whether a call is differentiated
	isLinear bool   // of the variant
}

func (a *activity) has(x *ir.Inst) bool { return a.active[x.ID] }

func (a *activity) runs(call *ir.Inst) bool { return a.active[len(a.active)/2+int(call.ID)] }

// analyze finds the activity of the prepared form of v.f, and reports what in it cannot be differentiated.
func (d *differentiator) analyze(v variant) *activity {
	if v.mayGoUnused = false; d.analyses[v] != nil {
		return d.analyses[v]
	}
	f := d.prepared(v.f)
	a := analysis{differentiator: d, graph: newGraph(2 * f.InstCount), f: f, v: v}
	a.parameters()
	for in := range f.Body.All() {
		a.inst(in)
	}
	a.spread(varied, 0)
	a.spread(useful, 1)
	for i, p := range f.Body.Params {
		if v.has(i) {
			a.mark(p.ID, useful)
		}
	}
	result := &activity{active: make([]bool, len(a.parents)), isLinear: v.isLinear}
	d.analyses[v] = result
	if a.isDifferentiable() && (!v.isLinear || a.isLinear()) {
		for n := range result.active {
			result.active[n] = a.isActive(node(n))
		}
	}
	for i, p := range f.Body.Params {
		result.active[p.ID] = v.has(i)
	}
	return result
}

// An analysis builds the graph of one variant. The node of a value is its ID.
type analysis struct {
	*differentiator
	graph
	f *ir.Func
	v variant
}

func (a *analysis) isActive(n node) bool { return a.is(n, varied|useful) }

// effect returns the node for what an instruction does, apart from giving its value.
func (a *analysis) effect(in *ir.Inst) node { return a.f.InstCount + in.ID }

func (a *analysis) parameters() {
	for i, p := range a.f.Body.Params {
		passed := a.f.Sig.Params[i]
		switch {
		case a.v.has(i) && (isOutput(passed.Convention) || passed.Value().IsView()):
			a.mark(p.ID, varied|useful|shadowed)
		case a.v.has(i):
			a.mark(p.ID, varied|shadowed)
		case a.f.Rules.Params[i] && passed.Value().IsView():
			a.mark(p.ID, bare|owed)
		default:
			a.mark(p.ID, bare)
		}
	}
}

// move records that a value of type t goes from one value or place to another.
func (a *analysis) move(from, to *ir.Inst, t *ir.Type) {
	switch {
	case !a.hasTangent(t) || from.Op == ir.OpZero:
	case t.IsView():
		a.join(from.ID, to.ID)
	default:
		a.connect(from.ID, to.ID)
	}
}

func (a *analysis) moveAll(from, to []*ir.Inst) {
	for i, x := range from {
		a.move(x, to[i], x.Type)
	}
}

// follows reports whether derivatives flow through part i of a t. The primal half of a pair does not depend on tangents.
func (a *analysis) follows(t *ir.Type, i int) bool {
	isPrimalHalf := a.v.isLinear && i == 0 && t.Tangent != nil && t.Tangent.Pair
	return tangentPart(t, i) != ir.NoTangent && !isPrimalHalf
}

// part records that in is a part of its operand, which is of type whole or is the place of one.
func (a *analysis) part(in *ir.Inst, whole *ir.Type) {
	if !a.follows(whole, int(in.Imm)) {
		a.mark(in.ID, bare)
	} else {
		a.move(in.Args[0], in, in.Type)
	}
}

func (a *analysis) inst(in *ir.Inst) {
	switch in.Op {
	case ir.OpConst, ir.OpZero, ir.OpTag, ir.OpDestroy, ir.OpForget, ir.OpPrintf, ir.OpBlock, ir.OpIf, ir.OpSwitch, ir.OpThrow:
	case ir.OpUnary, ir.OpBinary, ir.OpMath, ir.OpSelect, ir.OpSplat:
		for i, x := range in.Args {
			if a.hasTangent(in.Type) && hasPartial(in, i) {
				a.move(x, in, x.Type)
			}
		}
	case ir.OpConvert:
		if keepsTangent(in) {
			a.move(in.Args[0], in, in.Type)
		} else {
			a.mark(in.ID, bare)
		}
	case ir.OpMake, ir.OpPack:
		a.aggregate(in)
	case ir.OpExtract:
		a.part(in, in.Args[0].Type)
	case ir.OpField, ir.OpPayload:
		a.part(in, in.Args[0].Type.Elem)
	case ir.OpVar:
		if a.holdsNumbers(in.Type.Elem) {
			a.mark(in.ID, shadowed)
		}
	case ir.OpElement, ir.OpOffset, ir.OpLoad, ir.OpTake, ir.OpCopy:
		if list := bufferOf(in.Args[0]); list != nil && in.Op == ir.OpLoad {
			a.join(list.ID, in.ID)
		} else {
			a.move(in.Args[0], in, in.Type)
		}
	case ir.OpStore, ir.OpInit:
		a.move(in.Args[1], in.Args[0], in.Args[1].Type)
	case ir.OpLoop:
		a.moveAll(in.Args, in.Regions()[0].Params)
	case ir.OpContinue:
		a.moveAll(in.Args, in.Target.Regions()[0].Params)
	case ir.OpExit:
		a.moveAll(in.Args, in.Target.Results())
	case ir.OpReturn:
		if a.v.result {
			a.mark(in.Args[0].ID, useful)
		}
	case ir.OpCall:
		a.call(in)
	case ir.OpBitcast, ir.OpRepack, ir.OpAsm, ir.OpAtomic, ir.OpWave, ir.OpInterpolate, ir.OpNonUniform:
		a.opaque(in)
	default:
		a.mark(in.ID, bare)
	}
}

// keepsTangent reports a Convert between floats, or from the address of an array to that of its first element.
func keepsTangent(in *ir.Inst) bool {
	from, to := in.Args[0].Type, in.Type
	if from.Kind == ir.Pointer && to.Kind == ir.Pointer {
		return from.Elem.IsSequence() && from.Elem.Elem == to.Elem
	}
	return from.IsNumeric() && from.Scalar.IsFloat()
}

// bufferOf returns the place of the list whose Elements field is the given place, or nil.
func bufferOf(place *ir.Inst) *ir.Inst {
	if place.Op == ir.OpField {
		if t := place.Args[0].Type.Elem.Tangent; t != nil && t.Buffer != nil && t.Buffer.Elements == int(place.Imm) {
			return place.Args[0]
		}
	}
	return nil
}

func (a *analysis) aggregate(in *ir.Inst) {
	if a.holdsNumbers(in.Type) {
		a.mark(in.ID, shadowed)
	}
	for i, x := range in.Args {
		if a.follows(in.Type, partIndex(in, i)) {
			a.move(x, in, x.Type)
		}
	}
}

// partIndex returns the part that operand i of a Make or Pack becomes.
func partIndex(in *ir.Inst, i int) int {
	if in.Op == ir.OpPack {
		return int(in.Imm)
	}
	return i
}

// opaque lets everything that an instruction reads flow to all that it may write, to find whether it must be refused.
func (a *analysis) opaque(in *ir.Inst) {
	for _, x := range in.Args {
		a.operand(in, x, true, x.Type.Kind == ir.Pointer)
	}
	a.result(in)
}

func (a *analysis) operand(in, x *ir.Inst, isRead, isWritten bool) {
	if isRead && a.hasTangent(x.Type) {
		a.connect(x.ID, a.effect(in))
	}
	if isWritten && a.hasTangent(x.Type) && x.Op != ir.OpZero {
		a.connect(a.effect(in), x.ID)
	}
}

func (a *analysis) result(in *ir.Inst) {
	if in.Type.IsView() && !givesOwnView(in) {
		a.mark(in.ID, bare)
	} else if a.hasTangent(in.Type) {
		a.connect(a.effect(in), in.ID)
	}
}

// givesOwnView reports a call whose result is a user's differentiable pointer type, and whose custom derivative gives its tangent.
func givesOwnView(in *ir.Inst) bool {
	rules := rulesAt(in)
	return rules != nil && rules.Forward != nil && in.Type.IsView() && in.Type.Kind != ir.Pointer && !in.Type.NonEscaping
}

// call takes every output of a callee to depend on every input.
func (a *analysis) call(in *ir.Inst) {
	rules := rulesAt(in)
	flows := rules != nil && !rules.Keeps
	for i, p := range in.Func.Sig.Params {
		isView := p.Value().IsView()
		if isView && isOutput(p.Convention) {
			a.mark(in.Args[i].ID, bare)
		}
		if flows && rules.Params[i] {
			a.operand(in, in.Args[i], p.Convention != ir.ByOut, isView || isOutput(p.Convention))
		}
	}
	if flows && rules.Result {
		a.result(in)
	} else {
		a.mark(in.ID, bare)
	}
	if flows && !a.v.isLinear && a.info(in.Func).reachesCustom {
		a.mark(a.effect(in), varied|useful)
	}
	for _, handler := range in.Regions() {
		a.mark(handler.Params[0].ID, bare)
	}
}
