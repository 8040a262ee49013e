package kernel

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spmd"
)

// maxScratchOnStack leaves room in the small stacks that some hosts give their threads.
const maxScratchOnStack = 128 << 10

// maxTinyThread is a count of instructions that take about as long as setting up a gang.
const maxTinyThread = 40

// stripWidth is the usual count of lanes, and that of the words in a line of the cache.
const stripWidth = 16

// The fields of the varying input: the range of groups, or for one thread its group and its id in that.
const (
	firstID = iota
	secondID
)

// Export replaces each entry point, after [PassState], with four exported functions. Each takes the varying input,
// the entry point's uniforms and the global ones. NAME runs a range of groups, NAME_Parallel the same on all
// cores, NAME_Group the first, and NAME_Thread one thread.
func Export(m *ir.Module, sink *diag.Sink) {
	id := m.Types.Vector(scalar.Uint32, 3)
	input := m.Types.NewNamed(ir.Struct, "kernel varying_input")
	input.Fields = []ir.Field{firstID: {Name: "first", Type: id}, secondID: {Name: "second", Type: id}}
	symbols := map[string]bool{}
	for _, f := range m.Funcs {
		symbols[f.Symbol] = true
	}
	if len(m.EntryPoints) == 0 {
		return
	}
	groupBlock := m.EntryPoints[0].Func.Sig.Params[idCount+groupVariables].Type
	markExclusiveAtomics(m, groupBlock)
	fields := reachIn(m, ir.OpField, func(in *ir.Inst) (int, bool) { return int(in.Imm), in.Args[0].Type == groupBlock })
	waves, barriers := reaching(m, ir.OpWave), reaching(m, ir.OpBarrier)
	for _, e := range m.EntryPoints {
		x := exporter{m: m, b: ir.NewBuilder(m, nil), entry: e, shape: shapeOf(e, waves[e.Func]), input: input, name: e.Name, groupFields: fields.From(e.Func)}
		if e.Name == "main" { // which C keeps for programs
			x.name = "main_0"
			sink.Warnf(diag.MainEntryPointRenamed, e.Func.Span, "the entry point 'main' is exported as '%s'", x.name)
		}
		var lifted *ir.Func
		if x.hasBarriers = barriers[e.Func]; x.hasBarriers {
			lifted = liftBarriers(m, e.Func, x.shape, barriers, sink)
		}
		box := x.box(lifted)
		for _, f := range [...]*ir.Func{x.groups(box), x.group(box), x.thread(), x.parallel(box)} {
			if symbols[f.Symbol] {
				sink.Errorf(diag.Unsupported, f.Span, "the library would export two functions called '%s'", f.Symbol)
				break
			}
			symbols[f.Symbol] = true
		}
	}
	m.EntryPoints = nil
}

type exporter struct {
	shape
	m     *ir.Module
	b     *ir.Builder
	entry *ir.EntryPoint
	input *ir.Type
	name  string

	hasBarriers bool
	// groupFields are the variables of a group that this entry point uses, of those that all have.
	groupFields []int
}

// blockParam returns the parameter by which the thread's function takes a block.
func (x *exporter) blockParam(block int) ir.Param {
	return x.entry.Func.Sig.Params[idCount+block]
}

// begin starts an exported function, and returns its varying input and its two blocks of uniforms.
func (x *exporter) begin(suffix string) (f *ir.Func, input *ir.Inst, blocks []*ir.Inst) {
	sig := &ir.Signature{
		Params: []ir.Param{{Type: x.m.Types.Pointer(x.input)}, x.blockParam(entryUniforms), x.blockParam(uniforms)},
		Result: x.m.Types.Void(),
	}
	f = x.m.NewFunc("export "+x.entry.Func.Name+suffix, sig, x.entry.Func.Span)
	f.Symbol, f.Stage = x.name+suffix, x.entry.Func.Stage
	params := x.b.Begin(f)
	params[0].SetText("input")
	b := x.b
	input = b.MakeEach(x.input, func(field int) *ir.Inst { // word by word, as the host has just written it: see box
		id := b.Field(params[0], field)
		return b.MakeEach(id.Type.Elem, func(axis int) *ir.Inst { return b.Load(b.Element(id, number(b, axis))) })
	})
	return f, input, nameBlocks(params[1:])
}

func nameBlocks(params []*ir.Inst) []*ir.Inst {
	for block, param := range params {
		param.With(ir.Exclusive).SetText(blockNames[block])
	}
	return params
}

// scratch returns the place of a t, and what emits its end.
func (x *exporter) scratch(t *ir.Type, name string) (place *ir.Inst, free func()) {
	b := x.b
	if t.Size() <= maxScratchOnStack {
		return b.Var(t, name), func() {}
	}
	bytes := b.Runtime(ir.Allocate, b.Int(scalar.Int64, t.Size()))
	return b.Convert(b.Types.Pointer(t), bytes), func() { b.Runtime(ir.Deallocate, bytes) }
}

// withGroupVariables runs body with all the blocks that a thread takes.
func (x *exporter) withGroupVariables(blocks []*ir.Inst, body func(blocks []*ir.Inst)) {
	t := x.blockParam(groupVariables).Type.Elem
	shared, free := x.scratch(t, blockNames[groupVariables])
	for _, field := range x.groupFields {
		x.b.Store(x.b.Field(shared, field), x.b.Zero(t.Part(field)))
	}
	body(append(slices.Clip(blocks), shared))
	free()
}

// box makes the function that runs a range of groups. It takes their ids as scalars: in memory they would be
// written and read in pieces of different sizes, which stalls for longer than a small group runs.
func (x *exporter) box(lifted *ir.Func) *ir.Func {
	b, id := x.b, x.input.Fields[firstID].Type
	sig := &ir.Signature{Params: slices.Repeat([]ir.Param{{Type: id.Elem}}, 2*id.Len), Result: x.m.Types.Void()}
	sig.Params = append(sig.Params, x.blockParam(entryUniforms), x.blockParam(uniforms))
	f := x.m.NewFunc("groups of "+x.entry.Func.Name, sig, x.entry.Func.Span)
	f.Stage, f.Inline = x.entry.Func.Stage, ir.InlineNever
	params := b.Begin(f)
	first, limit, blocks := b.Make(id, params[:id.Len]...), b.Make(id, params[id.Len:2*id.Len]...), nameBlocks(params[2*id.Len:])
	eachGroup := func(body func(group *ir.Inst)) {
		eachID(b, first, limit, 0, func(group [3]*ir.Inst) { body(b.Make(first.Type, group[:]...)) })
	}
	x.withGroupVariables(blocks, func(blocks []*ir.Inst) {
		switch {
		case lifted != nil:
			frame, free := x.scratch(lifted.Sig.Params[1+len(blocks)].Type.Elem, "frame")
			eachGroup(func(group *ir.Inst) { b.Call(lifted, slices.Concat([]*ir.Inst{group}, blocks, []*ir.Inst{frame})...) })
			free()
		case x.ignoresGroups():
			x.spreadAcrossGroups(first, limit, blocks)
		default:
			eachGroup(func(group *ir.Inst) { x.spreadInGroup(group, blocks) })
		}
	})
	b.Return(nil)
	return f
}

// runBox calls what box has made.
func (x *exporter) runBox(box *ir.Func, first, limit *ir.Inst, blocks ...*ir.Inst) {
	var args []*ir.Inst
	for _, id := range [...]*ir.Inst{first, limit} {
		for axis := range id.Type.Len {
			args = append(args, x.b.Extract(id, axis))
		}
	}
	x.b.Call(box, append(args, blocks...)...)
}

func (x *exporter) groups(box *ir.Func) *ir.Func {
	f, input, blocks := x.begin("")
	x.runBox(box, x.b.Extract(input, firstID), x.b.Extract(input, secondID), blocks...)
	x.b.Return(nil)
	return f
}

func (x *exporter) group(box *ir.Func) *ir.Func {
	b := x.b
	f, input, blocks := x.begin("_Group")
	first := b.Extract(input, firstID)
	if x.isTinyGroup() {
		eachID(b, b.Zero(first.Type), x.size.constant(b), 0, func(id [3]*ir.Inst) { x.runThread(first, b.Make(first.Type, id[:]...), blocks) })
	} else {
		limit := b.MakeEach(first.Type, func(axis int) *ir.Inst { return b.Binary(scalar.Add, b.Extract(first, axis), number(b, 1)) })
		x.runBox(box, first, limit, blocks...)
	}
	b.Return(nil)
	return f
}

// isTinyGroup reports a group that one thread after another finishes sooner than gangs that are mostly empty.
func (x *exporter) isTinyGroup() bool {
	thread := x.entry.Func.Body
	if x.hasBarriers || !x.ignoresGroups() || x.size[0] >= rowLanes {
		return false
	}
	return x.size.threads() == 1 || len(slices.Collect(thread.All())) <= maxTinyThread && !thread.Has(ir.OpLoop, ir.OpCall)
}

func (x *exporter) runThread(group, thread *ir.Inst, blocks []*ir.Inst) {
	ids := x.size.idsInGroup(x.b, group, thread)
	x.withGroupVariables(blocks, func(blocks []*ir.Inst) { x.b.Call(x.entry.Func, append(ids[:], blocks...)...) })
}

func (x *exporter) thread() *ir.Func {
	f, input, blocks := x.begin("_Thread")
	x.runThread(x.b.Extract(input, firstID), x.b.Extract(input, secondID), blocks)
	x.b.Return(nil)
	return f
}

// ignoresGroups reports whether the threads can run with no regard to the groups that they are in, and gain by it.
func (x *exporter) ignoresGroups() bool {
	thread := x.entry.Func.Body
	if x.wave != 0 {
		return false
	}
	var usesIDs bool
	for in := range thread.All() {
		for _, arg := range in.Args {
			if arg == thread.Params[idCount+groupVariables] {
				return false
			}
			usesIDs = usesIDs || arg.Op == ir.OpParam && arg != thread.Params[DispatchID] && slices.Contains(thread.Params[:idCount], arg)
		}
	}
	return !usesIDs || x.size[0] == 1 && x.size.threads() < 2*rowLanes || x.size.threads() < rowLanes
}

// spreadAcrossGroups runs a range of groups, with the lanes along each row of the dispatch.
// A kernel that transposes is run in strips from top to bottom, so that it fills each line of the cache while it has it.
func (x *exporter) spreadAcrossGroups(first, limit *ir.Inst, blocks []*ir.Inst) {
	b, size, thread := x.b, x.size.constant(x.b), x.entry.Func
	first, limit = b.Binary(scalar.Mul, first, size), b.Binary(scalar.Mul, limit, size)
	rows := func(left, right *ir.Inst) {
		eachID(b, first, limit, 1, func(row [3]*ir.Inst) {
			w := newWorker(x.m, thread, "row of ")
			ids := x.size.idsInDispatch(w.b, w.b.Make(size.Type, w.index, w.take(row[1]), w.take(row[2])))
			w.runThread(thread, ids, blocks)
			b.Spread(w.f, 0, left, right, w.args...)
		})
	}
	left, right := b.Extract(first, 0), b.Extract(limit, 0)
	if x.size.threads() == int(x.size[0]) || !spmd.WalksDownColumns(thread, thread.Body.Params[DispatchID]) {
		rows(left, right)
		return
	}
	loop := b.Loop([]*ir.Inst{left})
	b.In(loop.Regions()[0], func() {
		left := b.Region.Params[0]
		b.When(b.Binary(scalar.Ge, left, right), func() { b.Exit(loop) })
		next := b.Binary(scalar.Add, left, b.Math(scalar.Min, b.Binary(scalar.Sub, right, left), number(b, stripWidth)))
		rows(left, next)
		b.Continue(loop, next)
	})
}

// spreadInGroup runs one group that has no barriers.
func (x *exporter) spreadInGroup(group *ir.Inst, blocks []*ir.Inst) {
	w := x.newWorker(x.m, x.entry.Func, "threads of ")
	ids := x.size.idsInGroup(w.b, w.take(group), w.thread)
	ids[ThreadIndex] = w.index
	w.runThread(x.entry.Func, ids, blocks)
	x.spread(x.b, w, nil)
}
