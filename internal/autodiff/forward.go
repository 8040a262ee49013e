package autodiff

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A forwarder writes the forward derivative of one variant: a copy of the prepared function, with a tangent beside
// each active value. That of a place is a place, its shadow.
//
// A tangent of an owned type lives in a slot: a variable that holds a zero from the start of the function and is
// destroyed at its end. So it is destroyed exactly once, however its primal is moved, built by parts or dropped behind a flag.
type forwarder struct {
	*differentiator
	*activity
	b      *ir.Builder
	primal *ir.Func
	v      variant

	copies, tangents []*ir.Inst // by the ID of the primal's value
	entry            *ir.Region // declares the slots
	slots            []*ir.Inst
	outputs          []output
}

// An output is a ByOut parameter for an owned tangent, which is filled from the primal's slot on return.
type output struct{ param, primal *ir.Inst }

func (d *differentiator) buildForward(f *ir.Func, v variant) {
	primal := d.prepared(v.f)
	w := forwarder{
		differentiator: d, activity: d.analyze(v), b: ir.NewBuilder(d.m, nil), primal: primal, v: v,
		copies: make([]*ir.Inst, primal.InstCount), tangents: make([]*ir.Inst, primal.InstCount),
	}
	params := w.b.Begin(f)
	body := &ir.Region{}
	w.entry, w.b.Region = f.Body, body
	for i, p := range primal.Body.Params {
		params[0].Imitate(p)
		w.copies[p.ID], params = params[0], params[1:]
		if v.has(i) {
			w.receive(p, params[0], primal.Sig.Params[i].Convention)
			params = params[1:]
		}
	}
	w.insts(primal.Body.Insts)
	w.b.Region, w.b.Span, w.b.Inlined = f.Body, f.Span, nil
	w.enclose(body)
}

func (w *forwarder) receive(p, tangent *ir.Inst, passed ir.Convention) {
	if p.Text() != "" {
		tangent.SetText("d" + p.Text())
	}
	switch {
	case passed != ir.ByOut:
		w.set(p, tangent)
	case tangent.Type.Elem.Owned:
		w.tangents[p.ID] = w.newSlot(p.Type.Elem)
		w.outputs = append(w.outputs, output{tangent, p})
	default:
		w.tangents[p.ID] = tangent
		w.reset(p)
	}
}

// enclose appends the body to the declarations of the slots, so that each way out of it destroys them.
func (w *forwarder) enclose(body *ir.Region) {
	if len(w.slots) > 0 {
		sig := w.b.Func.Sig
		body = w.intercept(body, ir.OpThrow, sig.Throws)
		body = w.intercept(body, ir.OpReturn, sig.Result)
	}
	w.entry.Insts = append(w.entry.Insts, body.Insts...)
}

// intercept returns a region that runs body, and destroys the slots before it leaves by op with a value of type t.
func (w *forwarder) intercept(body *ir.Region, op ir.Op, t *ir.Type) *ir.Region {
	if t == nil {
		return body
	}
	b, outer := w.b, &ir.Region{}
	b.In(outer, func() {
		block := b.Block()
		if block.Regions()[0] = body; t.Kind != ir.Void {
			b.AddResult(block, t)
		}
		for in := range body.All() {
			if in.Op == op {
				in.Op, in.Target = ir.OpExit, block
			}
		}
		for i := range w.slots {
			b.Destroy(w.slots[len(w.slots)-1-i])
		}
		b.Emit(op, b.Types.Void(), block.Results()...)
	})
	return outer
}

// newSlot returns a slot for the tangent of a t.
func (w *forwarder) newSlot(t *ir.Type) (slot *ir.Inst) {
	w.b.In(w.entry, func() { slot = spill(w.b, w.zero(w.b, t)) })
	w.slots = append(w.slots, slot)
	return slot
}

// isInSlot reports whether the tangent of an active value is owned.
func (w *forwarder) isInSlot(x *ir.Inst) bool { return w.tangentOf(x.Type).Owned }

func (w *forwarder) slot(x *ir.Inst) *ir.Inst {
	if w.tangents[x.ID] == nil {
		w.tangents[x.ID] = w.newSlot(x.Type)
	}
	return w.tangents[x.ID]
}

// set gives an active value its tangent.
func (w *forwarder) set(x, tangent *ir.Inst) {
	if w.isInSlot(x) {
		assign(w.b, w.slot(x), tangent)
	} else {
		w.tangents[x.ID] = tangent
	}
}

// tangent returns that of x for one use, which must consume it if it is owned.
func (w *forwarder) tangent(x *ir.Inst) *ir.Inst {
	switch {
	case !w.has(x):
		return w.zero(w.b, x.Type)
	case !w.isInSlot(x):
		return w.tangents[x.ID]
	case x.Type.Owned:
		return w.moveFrom(w.slot(x), x.Type)
	}
	return w.copyOf(w.b, x.Type, w.slot(x))
}

// moveFrom returns the tangent of a t that a place holds, which has no more use for it.
func (w *forwarder) moveFrom(place *ir.Inst, t *ir.Type) *ir.Inst {
	if place.Type.Elem.Owned {
		return exchange(w.b, place, w.zero(w.b, t))
	}
	return w.b.Load(place)
}

// reset makes what an active place holds a constant.
func (w *forwarder) reset(place *ir.Inst) {
	assign(w.b, w.tangents[place.ID], w.zero(w.b, place.Type.Elem))
}

func (w *forwarder) copied(x *ir.Inst) *ir.Inst { return w.copies[x.ID] }

// copy returns an instruction like in, with no regions, that is in no region.
func (w *forwarder) copy(in *ir.Inst) *ir.Inst {
	out := newLike(w.b, in, in.Args)
	for i, x := range in.Args {
		out.Args[i] = w.copied(x)
	}
	if in.Target != nil {
		out.Target = w.copied(in.Target)
	}
	w.copies[in.ID] = out
	return out
}

func (w *forwarder) insts(list []*ir.Inst) {
	for _, in := range list {
		w.b.StandAt(in)
		switch out := w.copy(in); {
		case in.IsCall():
			w.call(in, out)
		case in.Op.HasLabel():
			w.structure(in, out)
		case in.Op.IsTerminator():
			w.leave(in, out)
		default:
			w.b.Append(out)
			w.operation(in)
		}
	}
}

func (w *forwarder) structure(in, out *ir.Inst) {
	if in.Op == ir.OpLoop {
		w.pass(in, out, in.Regions()[0].Params)
	}
	w.b.Append(out)
	out.SetResults(w.merged(in.Results()))
	w.regions(in, out)
}

func (w *forwarder) regions(in, out *ir.Inst) {
	for _, r := range in.Regions() {
		child := out.AddRegion(r.Cases...)
		child.Params = w.merged(r.Params)
		w.b.In(child, func() { w.insts(r.Insts) })
	}
	w.b.StandAt(in)
}

// merged returns copies of results or parameters, and after them the tangents that are not in slots.
func (w *forwarder) merged(values []*ir.Inst) (list []*ir.Inst) {
	for _, x := range values {
		list = append(list, w.copy(x))
	}
	for _, x := range values {
		if w.has(x) && !w.isInSlot(x) {
			w.tangents[x.ID] = w.b.New(x.Op, w.tangentOf(x.Type))
			list = append(list, w.tangents[x.ID])
		}
	}
	return list
}

// pass hands the tangents of the operands of in to the values that merged has copied.
func (w *forwarder) pass(in, out *ir.Inst, to []*ir.Inst) {
	tangents := make([]*ir.Inst, len(to))
	for i, x := range to {
		if w.has(x) {
			tangents[i] = w.tangent(in.Args[i])
		}
	}
	for i, x := range to {
		if w.has(x) && w.isInSlot(x) {
			w.set(x, tangents[i])
		} else if w.has(x) {
			out.Args = append(out.Args, tangents[i])
		}
	}
}

func (w *forwarder) leave(in, out *ir.Inst) {
	switch in.Op {
	case ir.OpExit:
		w.pass(in, out, in.Target.Results())
	case ir.OpContinue:
		w.pass(in, out, in.Target.Regions()[0].Params)
	case ir.OpReturn:
		for _, o := range w.outputs {
			fill(w.b, o.param, w.moveFrom(w.tangents[o.primal.ID], o.primal.Type.Elem))
		}
		if params := w.entry.Params; w.v.result {
			fill(w.b, params[len(params)-1], w.tangent(in.Args[0]))
		}
	}
	w.b.Append(out)
}

// operation emits the tangent of an instruction that has no regions, after its copy.
func (w *forwarder) operation(in *ir.Inst) {
	switch {
	case in.Op == ir.OpStore, in.Op == ir.OpInit:
		if place := in.Args[0]; w.has(place) {
			assign(w.b, w.tangents[place.ID], w.tangent(in.Args[1]))
		}
	case !w.has(in):
	case in.Op == ir.OpVar:
		w.variable(in)
	default:
		w.set(in, w.derive(in))
	}
}

func (w *forwarder) variable(in *ir.Inst) {
	t := in.Type.Elem
	if w.tangentOf(t).Owned {
		w.tangents[in.ID] = w.newSlot(t)
		return
	}
	name := ""
	if in.Text() != "" {
		name = "d" + in.Text()
	}
	w.tangents[in.ID] = w.b.Var(w.tangentOf(t), name)
	w.reset(in)
}

// derive returns the tangent of an active value.
func (w *forwarder) derive(in *ir.Inst) *ir.Inst {
	b, t := w.b, w.tangentOf(in.Type)
	switch in.Op {
	case ir.OpMake, ir.OpPack:
		return w.aggregate(in)
	case ir.OpSelect:
		return w.selection(in)
	case ir.OpUnary, ir.OpBinary, ir.OpMath:
		return w.arithmetic(in)
	}
	x := in.Args[0]
	switch in.Op {
	case ir.OpConvert:
		return b.Convert(t, w.tangent(x))
	case ir.OpSplat:
		return b.Splat(t, w.tangent(x))
	case ir.OpExtract:
		if w.has(x) && w.isInSlot(x) {
			return w.copyOf(b, in.Type, w.partOf(b, x.Type, w.slot(x), int(in.Imm)))
		}
		return b.Extract(w.tangent(x), tangentPart(x.Type, int(in.Imm)))
	case ir.OpField, ir.OpPayload:
		return w.partOf(b, x.Type.Elem, w.tangent(x), int(in.Imm))
	case ir.OpElement:
		return b.Element(w.tangent(x), w.copied(in.Args[1]))
	case ir.OpOffset:
		return b.Emit(ir.OpOffset, t, w.tangent(x), w.copied(in.Args[1]))
	case ir.OpTake:
		return w.moveFrom(w.tangent(x), in.Type)
	}
	if list := bufferOf(x); list != nil {
		buffer := list.Type.Elem.Tangent.Buffer
		return b.Call(buffer.Reach, w.tangent(list), b.Load(b.Field(w.copied(list), buffer.Capacity)))
	}
	return w.copyOf(b, in.Type, w.tangent(x))
}

func (w *forwarder) arithmetic(in *ir.Inst) (total *ir.Inst) {
	for i, x := range in.Args {
		if !w.has(x) {
			continue
		}
		if term := chain(w.b, in, i, w.tangent(x), w.copied); total == nil {
			total = term
		} else {
			total = w.b.Binary(scalar.Add, total, term)
		}
	}
	return total
}

func (w *forwarder) selection(in *ir.Inst) *ir.Inst {
	b, cond := w.b, w.copied(in.Args[0])
	if !w.isInSlot(in) {
		return b.Select(cond, w.tangent(in.Args[1]), w.tangent(in.Args[2]))
	}
	choice := b.If(cond, w.tangentOf(in.Type))
	for i, r := range choice.Regions() {
		b.In(r, func() { b.Exit(choice, w.tangent(in.Args[1+i])) })
	}
	return choice.Results()[0]
}

func (w *forwarder) aggregate(in *ir.Inst) *ir.Inst {
	b, t, tangent := w.b, in.Type, w.tangentOf(in.Type)
	switch {
	case tangent.Kind == ir.Union && in.Op == ir.OpPack:
		if j := tangentPart(t, int(in.Imm)); j != ir.NoTangent {
			return b.Pack(tangent, j, w.tangent(in.Args[0]))
		}
		return b.Zero(tangent)
	case in.Op == ir.OpMake && (t.Tangent == nil || t.Tangent.Zero == nil && !tangent.HasDeinit):
		return w.assemble(b, t, func(i int) *ir.Inst { return w.tangent(in.Args[i]) })
	}
	// Only its own dzero knows how to begin such a value.
	place := spill(b, w.zero(b, t))
	for i, x := range in.Args {
		if i = partIndex(in, i); w.has(x) && tangentPart(t, i) != ir.NoTangent {
			assign(b, w.partOf(b, t, place, i), w.tangent(x))
		}
	}
	return empty(b, place)
}
