package lower

import (
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/anyvalue"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/kernel"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// kernelState is what the lowerer knows of CPU kernels.
type kernelState struct {
	// uniforms has the global of each shader parameter that code has named.
	uniforms map[*types.Decl]*ir.Global
	// kernelThreads has the one for each thread's function.
	kernelThreads map[*instance]kernelThread
	threadInputs  []threadInput
	namedInputs   map[string]*ir.Global
	packedSizes   anyvalue.Sizes
	// reordered has, for a type of matrices, a struct of them in the order that is not the default.
	reordered map[*ir.Type]*ir.Type
}

// A kernelThread builds the function that runs one thread of a compute entry point on the CPU.
// That takes the ids of package kernel, in order. That package adds the rest of the calling convention.
type kernelThread struct {
	*function
	entry     *ir.EntryPoint
	groupSize []uint32
	source    types.Ref
}

// kernelEntryPoint adds entry point i of the program to the module.
func (l *lowerer) kernelEntryPoint(i int, e *typed.EntryPoint) {
	d := e.Func.Decl
	if e.Stage != shader.Compute {
		l.fatalf(diag.Unsupported, d.Span, "'%s' is for the %s stage, and only compute shaders run on the CPU", d.Name, e.Stage)
	}
	size, wave := l.groupSizeOf(e.Func), l.waveSizeOf(e.Func)
	if wave > ir.MaxLanes {
		l.fatalf(diag.Unsupported, d.Span, "a wave on the CPU has at most %d lanes, not %d", ir.MaxLanes, wave)
	}
	entry := &ir.EntryPoint{Name: d.Name, Stage: e.Stage, Modes: []ir.Mode{
		{Mode: spv.ExecutionModeLocalSize, Words: size}, {Mode: spv.ExecutionModeSubgroupSize, Words: []uint32{uint32(wave)}},
	}}
	if l.checkQuads(e, size) {
		entry.Modes = append(entry.Modes, ir.Mode{Mode: spv.ExecutionModeDerivativeGroupQuadsKHR})
	}
	id := parameter{typ: l.table.Of(types.Vector, l.table.Scalar(scalar.Uint32), l.table.Const(3))}
	index := parameter{typ: l.table.Scalar(scalar.Uint32)}
	entry.Func = l.thread("thread "+d.Name, d.Span, []parameter{id, id, id, index}, func(f *function) {
		k, scope := kernelThread{f, entry, size, e.Func}, &l.layout.EntryPoints[i].Scope
		lazy.Put(&l.kernelThreads, f.inst, k)
		var arguments []*place
		for j, param := range f.prog.Signature(d).Params {
			arguments = append(arguments, k.argument(scope.Param(j), f.table.Apply(param.Type, e.Func.Args())))
		}
		f.callEntryPoint(e.Func, arguments)
	})
	l.mod.EntryPoints = append(l.mod.EntryPoints, entry)
}

// A threadInput is a static variable for what any function may ask about its thread. Each thread starts by setting it.
type threadInput struct {
	global *ir.Global
	value  func(kernelThread) *ir.Inst
}

func (f *function) newThreadInput(name string, t *ir.Type, value func(kernelThread) *ir.Inst) *ir.Global {
	g := f.newGlobal(name, t, f.b.Span)
	f.threadInputs = append(f.threadInputs, threadInput{g, value})
	return g
}

func (f *function) setThreadInputs() {
	for _, input := range f.threadInputs {
		f.b.Store(f.b.Global(input.global), input.value(f.kernelThreads[f.inst]))
	}
}

// threadInput gives the one that has a name, which it makes on first use.
func (f *function) threadInput(name string, t *ir.Type, value func(kernelThread) *ir.Inst) *ir.Inst {
	if f.namedInputs[name] == nil {
		lazy.Put(&f.namedInputs, name, f.newThreadInput(name, t, value))
	}
	return f.b.Load(f.b.Global(f.namedInputs[name]))
}

// kernelGroupSize gives WorkgroupSize(), of type t.
func (f *function) kernelGroupSize(t *ir.Type) *ir.Inst {
	return f.threadInput("WorkgroupSize", t, func(k kernelThread) *ir.Inst { return k.size(t) })
}

// size gives that of the group as a vector of type t.
func (k kernelThread) size(t *ir.Type) *ir.Inst {
	return k.b.MakeEach(t, func(axis int) *ir.Inst { return k.b.Int(t.Scalar, int64(k.groupSize[axis])) })
}

// groupSizeOf reads [numthreads]. The loops over a group are fixed, so a specialization constant has its default.
func (l *lowerer) groupSizeOf(entry types.Ref) []uint32 {
	size := []uint32{1, 1, 1}
	if attribute := l.prog.Annotations(entry).Attribute("numthreads"); attribute != nil {
		for i, arg := range attribute.Args {
			if arg.Kind != typed.RefArgument {
				size[i] = uint32(arg.Int)
			} else if data := l.global(arg.Ref).data; data != nil {
				size[i] = uint32(data.Bits)
			}
		}
		if threads := float64(size[0]) * float64(size[1]) * float64(size[2]); threads < 1 || threads > math.MaxInt32 {
			l.fatalf(diag.NonPositiveNumThreads, attribute.Span, "on the CPU the defaults of its constants decide a group, which must have from 1 to %d threads", math.MaxInt32)
		}
	}
	return size
}

func (k kernelThread) argument(where layout.Place, t *types.Type) *place {
	if where.Var.Stage != 0 {
		return k.hold(k.varying(where.Var, t), t)
	}
	g := k.hostGlobal(where, t, ir.PushConstant)
	k.entry.Interface = append(k.entry.Interface, g)
	return k.placeOfHostGlobal(g, t, where.Var)
}

// varying gives a system value, or a struct of them.
func (k kernelThread) varying(v *layout.Var, t *types.Type) *ir.Inst {
	if r := k.laidOut(t); isStruct(t) {
		parts := make([]*ir.Inst, len(r.fields))
		for i, field := range r.fields {
			parts[i] = k.varying(v.Type.Fields[i], field.Type)
		}
		return k.assemble(t, parts)
	}
	if x := k.systemValue(shader.ParseSystemValue(v.Semantic)); x != nil && k.irType(t).IsNumeric() {
		return k.convert(x, k.irType(t))
	}
	k.inst.errorf(inCode, diag.Unsupported, v.Annotations.Span, "a CPU kernel has no value for the varying input '%s'", v.Name).
		Helpf("declare it 'uniform', or use SV_DispatchThreadID, SV_GroupID, SV_GroupThreadID or SV_GroupIndex")
	return k.placeholder(t)
}

// systemValue returns nil for one that the CPU lacks.
func (k kernelThread) systemValue(which shader.SystemValue) *ir.Inst {
	switch which {
	case shader.SVGroupID:
		return k.params[kernel.GroupID]
	case shader.SVGroupThreadID:
		return k.params[kernel.ThreadID]
	case shader.SVDispatchThreadID:
		return k.params[kernel.DispatchID]
	case shader.SVGroupIndex:
		return k.params[kernel.ThreadIndex]
	}
	return nil
}

// kernelParameter returns the place of a global shader parameter.
func (f *function) kernelParameter(ref types.Ref) *place {
	d, t := ref.Decl, f.prototype(ref).result
	i, ok := f.globalParamIndex(d)
	if !ok {
		f.errorf(whenRun, diag.Unsupported, "the host of a CPU kernel cannot supply '%s'", d.Name).Notef(d.Span, "it is declared here")
		return f.hold(f.placeholder(t), t)
	}
	declared := f.layout.Globals.Params[i]
	switch {
	case f.uniforms[d] != nil:
	case declared.Annotations.Has("in") || declared.Annotations.Has("out"):
		lazy.Put(&f.uniforms, d, f.newThreadInput(d.Name, f.irType(t), func(k kernelThread) *ir.Inst { return k.varying(declared, t) }))
	default:
		lazy.Put(&f.uniforms, d, f.hostGlobal(f.layout.Globals.Param(i), t, ir.Parameter))
	}
	return f.placeOfHostGlobal(f.uniforms[d], t, declared)
}

// hostGlobal makes the global for a parameter, decorated with its place in the block that the host passes.
func (l *lowerer) hostGlobal(where layout.Place, t *types.Type, space ir.Space) *ir.Global {
	g := l.newGlobal(where.Var.Name, l.storedType(t), where.Var.Annotations.Span)
	g.Space, g.Decorations = space, []ir.Decoration{decoration(spv.DecorationOffset, where.Offset(layout.Bytes))}
	inner := where.Type
	for inner.Kind == layout.Array {
		inner = inner.Element
	}
	switch {
	case inner.Kind != layout.Matrix:
	case inner.RowMajor:
		g.Decorations = append(g.Decorations, ir.Decoration{Kind: spv.DecorationRowMajor})
	default:
		g.Decorations = append(g.Decorations, ir.Decoration{Kind: spv.DecorationColMajor})
	}
	return g
}

func (f *function) placeOfHostGlobal(g *ir.Global, t *types.Type, declared *layout.Var) *place {
	address := f.b.Global(g)
	if f.isView(t) {
		address = f.viewed(f.b.Load(address), t)
	}
	p := f.borrowed(address, t, declared.Name)
	p.root.elementOrder = statedOrder(declared.Annotations)
	return p
}

// entryConstant gives a uint fact about the running entry point, which is a constant unless the entry points disagree.
func (f *function) entryConstant(name string, of func(entry types.Ref) int) *ir.Inst {
	entries := f.prog.EntryPoints()
	if len(entries) == 0 || slices.ContainsFunc(entries, func(e *typed.EntryPoint) bool { return of(e.Func) != of(entries[0].Func) }) {
		return f.threadInput(name, f.b.Types.Scalar(scalar.Uint32), func(k kernelThread) *ir.Inst { return k.number(of(k.source)) })
	}
	return f.number(of(entries[0].Func))
}

func (l *lowerer) waveSizeOf(entry types.Ref) int {
	if attribute := l.prog.Annotations(entry).Attribute("WaveSize"); attribute != nil {
		return int(attribute.Args[0].Int)
	}
	return kernel.DefaultWaveSize
}
