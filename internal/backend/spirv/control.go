package spirv

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// construct is a Block, If, Loop or Switch that is being written.
type construct struct {
	inst        *ir.Inst
	merge, next junction
}

// junction is a block at which branches meet.
type junction struct {
	label id
	edges []edge
}

type edge struct {
	from   id
	values []id
}

func (f *function) label(label id) {
	f.block = f.define(&f.body, spv.OpLabel, 0, label)
	f.debug.forgetPlace()
}

func (f *function) region(r *ir.Region) {
	mark := len(f.borrowed)
	for _, in := range r.Insts {
		if in.Op < ir.OpBlock {
			f.inst(in)
			continue
		}
		f.locate(in)
		if in.Op.IsTerminator() {
			f.terminator(in)
		} else if !f.construct(in) {
			f.do(spv.OpUnreachable)
			break
		}
	}
	for _, n := range f.borrowed[mark:] {
		f.values[n].id = 0
	}
	f.borrowed = f.borrowed[:mark]
}

// construct reports whether control can come out at the end.
func (f *function) construct(in *ir.Inst) bool {
	c := &construct{inst: in, merge: junction{label: f.newID()}}
	f.open = append(f.open, c)
	f.limit("levels of nested control flow", len(f.open), spv.MaxNesting)
	switch in.Op {
	case ir.OpIf:
		f.conditional(c)
	case ir.OpLoop:
		f.loop(c)
	case ir.OpSwitch:
		f.selection(c, f.value(in.Args[0]))
	default:
		f.selection(c, f.uint(0))
	}
	f.open = f.open[:len(f.open)-1]
	for i, result := range f.join(&c.merge, in.Results()) {
		f.values[in.Results()[i].ID].id = result
	}
	return len(c.merge.edges) > 0
}

// join starts the block of a junction, and returns the values that arrive for params, if any branch does.
func (f *function) join(j *junction, params []*ir.Inst) []id {
	f.label(j.label)
	if len(j.edges) == 0 {
		return nil
	}
	results := slices.Clone(j.edges[0].values)
	operands := make([]id, 0, 2*len(j.edges))
	for i, p := range params {
		operands = operands[:0]
		differ := false
		for _, e := range j.edges {
			operands = append(operands, e.values[i], e.from)
			differ = differ || e.values[i] != results[i]
		}
		if differ {
			results[i] = f.op(spv.OpPhi, p.Type, operands...)
		}
	}
	return results
}

// arrive records that the current block branches to j with some values.
func (f *function) arrive(j *junction, args []*ir.Inst) id {
	values := f.valuesOf(args)
	j.edges = append(j.edges, edge{f.block, values})
	return j.label
}

func (f *function) conditional(c *construct) {
	condition := f.value(c.inst.Args[0])
	var labels [2]id
	for i, r := range c.inst.Regions() {
		// One arm that does nothing needs no block.
		if exit := r.Insts[0]; exit.Op == ir.OpExit && exit.Target == c.inst && len(c.merge.edges) == 0 {
			labels[i] = f.arrive(&c.merge, exit.Args)
		} else {
			labels[i] = f.newID()
		}
	}
	f.selectionMerge(c)
	f.do(spv.OpBranchConditional, condition, labels[0], labels[1])
	f.arms(c, labels[:])
}

// selection writes a Switch, or a Block as a switch with only a default.
func (f *function) selection(c *construct, selector id) {
	regions := c.inst.Regions()
	labels := make([]id, len(regions))
	for i := range labels {
		labels[i] = f.newID()
	}
	operands, cases := []uint32{selector, labels[len(labels)-1]}, 0
	for i, r := range regions[:len(regions)-1] {
		for _, bits := range r.Cases {
			operands = append(appendLiteral(operands, c.inst.Args[0].Type.Scalar, scalar.Bits(bits)), labels[i])
		}
		if cases += len(r.Cases); len(r.Cases) == 0 {
			labels[i] = c.merge.label
		}
	}
	f.limit("cases in a switch", cases, maxCases)
	f.selectionMerge(c)
	f.do(spv.OpSwitch, operands...)
	f.arms(c, labels)
}

func (f *function) selectionMerge(c *construct) {
	control := spv.SelectionControlNone
	switch c.inst.Hint() {
	case shader.Flatten:
		control = spv.SelectionControlFlatten
	case shader.DontFlatten:
		control = spv.SelectionControlDontFlatten
	}
	f.do(spv.OpSelectionMerge, c.merge.label, uint32(control))
}

// arms writes the regions that have a label of their own.
func (f *function) arms(c *construct, labels []id) {
	for i, r := range c.inst.Regions() {
		if labels[i] != c.merge.label {
			f.label(labels[i])
			f.region(r)
		}
	}
}

func (f *function) loop(c *construct) {
	r := c.inst.Regions()[0]
	initial, before := f.valuesOf(c.inst.Args), f.block
	header, first := f.newID(), f.newID()
	c.next.label = f.newID()
	f.do(spv.OpBranch, header)
	f.label(header)
	// Each phi takes its initial value from the back edge too, until that is written.
	const phiWords, backValue = 7, 5
	phis := len(f.body)
	for i, p := range r.Params {
		f.values[p.ID].id = f.op(spv.OpPhi, p.Type, initial[i], before, initial[i], c.next.label)
	}
	control := spv.LoopControlNone
	switch c.inst.Hint() {
	case shader.Unroll, shader.ForceUnroll:
		control = spv.LoopControlUnroll
	case shader.DontUnroll:
		control = spv.LoopControlDontUnroll
	}
	f.do(spv.OpLoopMerge, c.merge.label, c.next.label, uint32(control))
	f.do(spv.OpBranch, first)
	f.label(first)
	f.region(r)
	for i, next := range f.join(&c.next, r.Params) {
		f.body[phis+i*phiWords+backValue] = next
	}
	f.do(spv.OpBranch, header)
}

func (f *function) terminator(in *ir.Inst) {
	switch in.Op {
	case ir.OpExit:
		f.do(spv.OpBranch, f.arrive(&f.target(in).merge, in.Args))
	case ir.OpContinue:
		f.do(spv.OpBranch, f.arrive(&f.target(in).next, in.Args))
	case ir.OpReturn:
		if len(in.Args) == 0 {
			f.do(spv.OpReturn)
		} else {
			f.do(spv.OpReturnValue, f.value(in.Args[0]))
		}
	case ir.OpKill:
		if f.version >= spv.V1_6 {
			f.do(spv.OpTerminateInvocation)
		} else {
			f.do(spv.OpKill)
		}
	case ir.OpUnreachable:
		f.do(spv.OpUnreachable)
	default:
		f.errorf(diag.Unsupported, "the operation '%v' cannot be compiled to SPIR-V", in.Op)
	}
}

func (f *function) target(in *ir.Inst) *construct {
	i := len(f.open) - 1
	for f.open[i].inst != in.Target {
		i--
	}
	return f.open[i]
}
