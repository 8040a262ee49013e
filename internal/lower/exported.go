package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// A library has no main to build its globals. Those that outlast a kernel's thread are built when it is loaded.

// isProcessWide reports a variable of a CPU kernel that is declared to be one for all threads.
func (l *lowerer) isProcessWide(ref types.Ref) bool {
	d := ref.Decl
	return l.options.Target == shader.Kernel && !d.Is(types.Builtin) && (isLinkedVariable(d) || l.prog.Annotations(ref).Has("__global"))
}

func isLinkedVariable(d *types.Decl) bool {
	return d.Is(types.Exported) && d.Is(types.CLinkage) && !d.Is(types.ShaderParameter) && len(d.Generics) == 0
}

// linkedVariables lowers those that other code finds by name.
func (l *lowerer) linkedVariables() (list []*instance) {
	for _, d := range l.prog.Globals() {
		if isLinkedVariable(d) && !l.isForGPU() {
			list = append(list, l.global(types.Ref{Decl: d}).init)
		}
	}
	l.drain()
	return list
}

// exportLibrary marks what the exported roots reach as running, and its globals as process-wide.
// It returns roots with what that adds.
func (l *lowerer) exportLibrary(roots []*instance) []*instance {
	used := append(l.linkedVariables(), slices.DeleteFunc(slices.Clone(roots), func(in *instance) bool { return in.fn.Symbol == "" })...)
	for _, f := range l.threads {
		for _, g := range l.schedule(f.inst).globals {
			if g.ir.Space == ir.Process {
				used = append(used, g.init)
			}
		}
	}
	s := l.schedule(used...)
	if l.options.Target == shader.Kernel {
		for _, g := range slices.Concat(s.globals, s.localStatics) {
			g.shareWithProcess()
		}
	}
	roots = append(roots, used...)
	if !slices.ContainsFunc(s.globals, func(g *global) bool { return g.data == nil }) {
		return roots
	}
	startup := l.newInstance(instanceKey{role: programEntry}, "startup", s.globals[0].ir.Span, false)
	startup.fn.Startup = true
	l.complete(l.define(startup, &prototype{result: l.table.Void}, func(f *function) {
		f.buildGlobals(s.globals)
		f.b.Return(nil)
	}))
	return append(roots, startup)
}

func (g *global) shareWithProcess() {
	if g.ir.Space == ir.Static {
		g.ir.Space, g.isExportedState = ir.Process, !g.isConstant()
	}
	if g.ready != nil {
		g.ready.Space = ir.Process
	}
}

// ownGlobals returns those among some that the thread being lowered has for itself.
func (f *function) ownGlobals(reached []*global) []*global {
	return slices.DeleteFunc(reached, func(g *global) bool {
		if d := g.ref.Decl; g.isExportedState {
			f.inst.errorf(inCode, diag.Unsupported, d.Span, "each thread of a kernel has its own '%s', so an exported function cannot use it too", d.Name).
				Helpf("declare it '__global' to have one for the whole process")
		}
		return g.ir.Space == ir.Process
	})
}
