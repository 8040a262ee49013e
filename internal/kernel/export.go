package kernel

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxInlinedThread is the size of the largest thread function that is copied into the loops.
// A call costs little beside a larger one, which the C compiler would have to optimize twice.
const maxInlinedThread = 2000

// The fields of the varying input: the range of groups, or for one thread its group and its id in that.
const (
	firstID = iota
	secondID
)

// Export replaces each entry point, after [PassState], with three exported functions. Each takes the varying input,
// the entry point's uniforms and the global ones. NAME runs a range of groups, NAME_Group the first, and NAME_Thread one thread.
func Export(m *ir.Module, sink *diag.Sink) {
	id := m.Types.Vector(scalar.Uint32, 3)
	input := m.Types.NewNamed(ir.Struct, "kernel varying_input")
	input.Fields = []ir.Field{firstID: {Name: "first", Type: id}, secondID: {Name: "second", Type: id}}
	symbols := map[string]bool{}
	for _, f := range m.Funcs {
		symbols[f.Symbol] = true
	}
	for _, e := range m.EntryPoints {
		x := exporter{m: m, b: ir.NewBuilder(m, nil), entry: e, input: input, name: e.Name}
		if e.Name == "main" { // which C keeps for programs
			x.name = "main_0"
			sink.Warnf(diag.MainEntryPointRenamed, e.Func.Span, "the entry point 'main' is exported as '%s'", x.name)
		}
		groups := x.groups()
		for _, f := range [...]*ir.Func{groups, x.group(groups), x.thread()} {
			if symbols[f.Symbol] {
				sink.Errorf(diag.Unsupported, f.Span, "the library would export two functions called '%s'", f.Symbol)
				break
			}
			symbols[f.Symbol] = true
		}
		if instructionsIn(e.Func) <= maxInlinedThread {
			e.Func.Inline = ir.InlineAlways
		}
	}
	m.EntryPoints = nil
}

func instructionsIn(f *ir.Func) (n int) {
	for range f.Body.All() {
		n++
	}
	return n
}

type exporter struct {
	m     *ir.Module
	b     *ir.Builder
	entry *ir.EntryPoint
	input *ir.Type
	name  string
}

// blockParam returns the parameter by which the thread's function takes a block.
func (x *exporter) blockParam(block int) ir.Param {
	const ids = 2
	return x.entry.Func.Sig.Params[ids+block]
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
	params[0].Text = "input"
	for block, param := range params[1:] {
		param.With(ir.Exclusive).Text = blockNames[block]
	}
	return f, x.b.Load(params[0]), params[1:]
}

// runner makes the variables of a group, and returns what emits the call of one thread.
func (x *exporter) runner(blocks []*ir.Inst) func(group, thread *ir.Inst) {
	t := x.blockParam(groupVariables).Type.Elem
	shared := x.b.Var(t, blockNames[groupVariables])
	x.b.Store(shared, x.b.Zero(t))
	return func(group, thread *ir.Inst) {
		x.b.Call(x.entry.Func, group, thread, blocks[entryUniforms], blocks[uniforms], shared)
	}
}

func (x *exporter) groups() *ir.Func {
	b := x.b
	f, input, blocks := x.begin("")
	f.Inline = ir.InlineNever
	run, start := x.runner(blocks), b.Extract(input, firstID)
	var size []*ir.Inst
	for _, n := range x.entry.Modes[0].Words {
		size = append(size, b.Int(scalar.Uint32, int64(n)))
	}
	x.eachID(start, b.Extract(input, secondID), func(group *ir.Inst) {
		x.eachID(b.Zero(start.Type), b.Make(start.Type, size...), func(thread *ir.Inst) { run(group, thread) })
	})
	b.Return(nil)
	return f
}

func (x *exporter) group(groups *ir.Func) *ir.Func {
	b := x.b
	f, input, blocks := x.begin("_Group")
	start, one := b.Extract(input, firstID), b.Var(x.input, "range")
	b.Store(one, b.Make(x.input, start, b.Binary(scalar.Add, start, b.Splat(start.Type, b.Int(scalar.Uint32, 1)))))
	b.Call(groups, one, blocks[entryUniforms], blocks[uniforms])
	b.Return(nil)
	return f
}

func (x *exporter) thread() *ir.Func {
	f, input, blocks := x.begin("_Thread")
	x.runner(blocks)(x.b.Extract(input, firstID), x.b.Extract(input, secondID))
	x.b.Return(nil)
	return f
}

// eachID emits body for each id from begin up to end, with x changing fastest.
func (x *exporter) eachID(begin, end *ir.Inst, body func(id *ir.Inst)) {
	b := x.b
	var id [3]*ir.Inst
	var along func(axis int)
	along = func(axis int) {
		if axis < 0 {
			body(b.Make(begin.Type, id[:]...))
			return
		}
		first, limit := b.Extract(begin, axis), b.Extract(end, axis)
		if n, isFixed := limit.Bits(); isFixed && n == 1 && first.Op == ir.OpConst {
			id[axis] = first
			along(axis - 1)
			return
		}
		loop := b.Loop([]*ir.Inst{first})
		b.In(loop.Regions[0], func() {
			i := b.Region.Params[0]
			b.When(b.Binary(scalar.Ge, i, limit), func() { b.Exit(loop) })
			id[axis] = i
			along(axis - 1)
			b.Continue(loop, b.Binary(scalar.Add, i, b.Int(scalar.Uint32, 1)))
		})
	}
	along(len(id) - 1)
}
