package lower

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// A library has no main to build its globals. Those that outlast a kernel's thread are built when it is loaded.

// isDeclaredProcessWide reports a variable of a CPU kernel that is declared to be one for all threads.
func (l *lowerer) isDeclaredProcessWide(ref types.Ref) bool {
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

// exportLibrary marks what the exported roots reach as running, and its globals as process-wide
// unless they are variables of a kernel's threads. It returns roots with what that adds.
func (l *lowerer) exportLibrary(roots []*instance) []*instance {
	used := append(l.linkedVariables(), slices.DeleteFunc(slices.Clone(roots), func(in *instance) bool { return in.fn.Symbol == "" })...)
	isThreads, scheduler := map[*global]bool{}, l.newScheduler()
	for _, f := range l.threads {
		for _, g := range scheduler.schedule(f.inst).all() {
			if isThreads[g] = !g.isConstant(); g.isProcessWide() {
				used = append(used, g.init)
			}
		}
	}
	s := scheduler.schedule(used...)
	for _, g := range s.all() {
		if l.options.Target == shader.Kernel && g.ir.Space == ir.Static && !isThreads[g] {
			g.shareWithProcess()
		}
	}
	built := slices.DeleteFunc(s.globals, func(g *global) bool { return g.data != nil || isThreads[g] && !g.isProcessWide() })
	roots = append(roots, used...)
	if len(built) == 0 {
		return roots
	}
	startup := l.newInstance(instanceKey{role: programEntry}, "startup", built[0].ir.Span, false)
	startup.fn.Startup = true
	l.complete(l.define(startup, &prototype{result: l.table.Void}, func(f *function) {
		f.buildGlobals(built)
		f.b.Return(nil)
	}))
	return append(roots, startup)
}

func (g *global) shareWithProcess() {
	if g.ir.Space = ir.Process; g.ready != nil {
		g.ready.Space = ir.Process
	}
}

func (g *global) isProcessWide() bool { return g.ir.Space == ir.Process }

func (l *lowerer) isExported(d *types.Decl) bool {
	isFree := d.Kind == types.FuncDecl && (d.Parent == nil || d.Parent.Kind == types.NamespaceDecl)
	isLinked := l.options.Target == shader.Host || l.options.Target == shader.Kernel && d.Is(types.CLinkage)
	return d.Is(types.Exported) && isFree && isLinked && d != l.prog.Main()
}

// exportedSymbol keeps a name without C linkage apart from its overloads and from the C library's.
func (l *lowerer) exportedSymbol(d *types.Decl) string {
	if d.Is(types.CLinkage) {
		return l.prog.Linkage(d).Symbol
	}
	return strings.Map(func(c rune) rune {
		if c < utf8.RuneSelf && (unicode.IsLetter(c) || unicode.IsDigit(c)) {
			return c
		}
		return '_'
	}, l.unique(exportedNames, "slang_"+d.Name))
}
