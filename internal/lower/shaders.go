package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Shaders is Program for the entry points of a Kernel or GPU target.
func Shaders(p typed.Shaders, where *layout.Program, sink *diag.Sink) *ir.Module {
	return lower(p, where, sink, (*lowerer).shaderRoots)
}

func (l *lowerer) shaderRoots() []*instance {
	for i, e := range l.prog.EntryPoints() {
		l.sharedAt = e.Func.Decl.Span
		l.shareParameters(l.prototype(e.Func))
		if l.options.Target == shader.Kernel {
			l.kernelEntryPoint(i, e)
		} else {
			l.gpuEntryPoint(i, e)
		}
		l.drain()
	}
	for _, c := range l.prog.Conformances() {
		if c.HasID && l.interfaceAttribute(c.Interface, "anyValueSize") != nil {
			l.shareWithHost(c.Interface) // its types must fit, even if no code takes them yet
		}
	}
	if l.isForGPU() {
		l.preserveParameters()
	}
	roots := l.exportLibrary(l.plainFunctions())
	scheduler := l.newScheduler()
	for _, f := range l.threads {
		f.resume(func() { f.endThread(scheduler.schedule(f.inst)) })
		roots = append(roots, f.inst)
	}
	l.drain()
	return roots
}

// shareParameters is for a function that the host calls.
func (l *lowerer) shareParameters(proto *prototype) {
	l.shareWithHost(proto.result)
	for _, param := range proto.params {
		l.shareWithHost(param.typ)
	}
}

// thread defines the function that one thread of an entry point runs, which gives no result. build emits its work at once, and
// leaves the region open. The static globals that it reaches are built before that work, and destroyed after it.
func (l *lowerer) thread(name string, at source.Span, params []parameter, build func(*function)) *ir.Func {
	in := l.newInstance(instanceKey{role: programEntry}, name, at, false)
	l.complete(l.define(in, &prototype{params: params, result: l.table.Void}, func(f *function) {
		l.threads = append(l.threads, f)
		f.inScope(nil, func() { f.fullStatement(func() { build(f) }) })
	}))
	return in.fn
}

// endThread completes a thread's function, now that all that it reaches is known.
func (f *function) endThread(s *schedule) {
	globals, localStatics := slices.DeleteFunc(s.globals, (*global).isProcessWide), slices.DeleteFunc(s.localStatics, (*global).isProcessWide)
	f.insertAt(mark{}, func() {
		f.setThreadInputs()
		f.buildGlobals(globals)
	})
	if !f.b.Terminated() {
		f.destroyGlobals(globals, localStatics)
		f.b.Return(nil)
	}
}

// callEntryPoint calls the user's function with a place for each of its parameters, and gives the place of its result.
func (f *function) callEntryPoint(ref types.Ref, arguments []*place) *place {
	r := request{callee: ref, args: f.expressions(arguments...), result: f.prototype(ref).result}
	return f.hold(f.orUnit(f.invoke(r)), r.result)
}

// shaderParameter returns the place of a global that the host supplies.
func (f *function) shaderParameter(ref types.Ref) *place {
	f.rejectMixedDirection(ref)
	f.shareWithHost(f.prototype(ref).result)
	if f.options.Target == shader.Kernel {
		return f.kernelParameter(ref)
	}
	return f.gpuParameter(ref)
}

func (l *lowerer) globalParamIndex(d *types.Decl) (int, bool) {
	if l.globalParams == nil {
		for i, v := range l.layout.Globals.Params {
			lazy.Put(&l.globalParams, v.Decl, i)
		}
	}
	i, ok := l.globalParams[d]
	return i, ok
}

// rejectMixedDirection refuses a global that would both pass between stages and be the host's.
func (f *function) rejectMixedDirection(ref types.Ref) {
	a := f.prog.Annotations(ref)
	if !a.Has("in") && !a.Has("out") {
		return
	}
	t, _ := f.prog.Global(ref.Decl)
	if a.Attribute("vk::push_constant") != nil || a.Attribute("vk::shader_record") != nil || ref.Decl.Is(types.Specialized) || t.IsUnsized() {
		f.fatalf(diag.ModifierNotAllowed, ref.Decl.Span, "'%s' is supplied by the host, so it cannot be 'in' or 'out'", ref.Decl.Name)
	}
}
