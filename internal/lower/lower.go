// Package lower turns a checked program into Raw IR, one instantiation at a time.
//
// An instance is a function of the module: a callable with concrete generic arguments, or glue that
// lowering invents to destroy, copy, default-initialize or dispatch on a type. Instances are made on
// demand and lowered from a worklist. Their errors wait until it is empty, when it is known which
// instances the program needs and which of the user's calls to blame.
//
// An expression is lowered either to a value, which its user must consume if the type is owned, or to
// a place, which describes storage with its indices evaluated but its address not yet found.
//
// Several rules depend on what later code does: a borrowed argument is copied if a later argument changes
// it, and a value is parked in a temporary if a later operand may throw. So a function logs its changes,
// calls and throws as it is lowered, and goes back to a mark to insert what turned out to be needed.
package lower

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// The limits past which lowering gives up.
const (
	maxInstances     = 250_000
	maxInstanceDepth = 4096    // generic instances that demand one another in a row
	maxPackedInChain = 1 << 19 // that depth times the length of the packs, which the work grows with
	maxTypes         = 250_000
	maxTypeDepth     = 1024 // generic arguments inside one another
	maxPartDepth     = 4096 // fields inside one another
	maxBindings      = 250_000
	maxTypeSize      = 1 << 32
)

// lowerer holds what is known of the whole program.
type lowerer struct {
	prog    typed.Shaders
	options *shader.Options
	// layout is nil for the Host.
	layout *layout.Program
	// globalParams gives the index of each global among the layout's.
	globalParams map[*types.Decl]int
	table        *types.Table
	sink         *diag.Sink
	mod          *ir.Module

	kernelState
	stageState
	parameterState
	derivativeState
	hostState

	reprs      map[*types.Type]*repr
	prototypes map[types.Ref]*prototype
	memo       map[instanceKey]*instance
	byFunc     map[*ir.Func]*instance
	globals    map[types.Ref]*global
	names      map[name]int

	instances []*instance
	unions    []*union
	// existentials has the other interface types that each parameter has been specialized to.
	existentials map[*typed.Local][]*types.Type
	classes      []*repr
	localStatics []*global
	strides      []lateStride
	threads      []*function
	repacks      []repack
	// shared marks the types that a host can read or write, and boxed lists those of them that hold unions.
	shared map[*types.Type]bool
	boxed  []*repr
	// sharedAt is the use that shares the type being looked at, outside any function.
	sharedAt source.Span
	// work is a stack, so that endless instantiation meets the depth limit before it has spread.
	work []func()
	// active is the function being lowered, if any.
	active *function

	typeDepth, bindings, instanceWork int
	// instantiated has the generic declarations that have an instance.
	instantiated map[*types.Decl]bool
	// foldedCalls counts the functions that are being lowered early because a constant calls them.
	foldedCalls int
	// watched gives the bit of each global and field of a class that a snapshot copies.
	watched map[*types.Decl]memorySet
	// reaches gives what the `[&]` lambdas inside each type do to the variables that they capture.
	reaches    map[*types.Type][]reach
	fieldPaths map[fieldPath]*fieldPath
	// presumed lists the types found copyable while some type's own answer is still open.
	presumed []*repr
}

// Program lowers the roots of p, its entry, and all that they reach. After an error
// the module is well formed, but may be empty and must not be run.
func Program(p typed.Shaders, sink *diag.Sink) *ir.Module {
	return lower(p, nil, sink, (*lowerer).programRoots)
}

// Check is Program for code that is only to get its errors. If it has entry points, none of it is taken to run on the CPU.
func Check(p typed.Shaders, sink *diag.Sink) *ir.Module {
	if len(p.EntryPoints()) == 0 {
		return Program(p, sink)
	}
	return lower(p, nil, sink, (*lowerer).declaredRoots)
}

// lower builds a module from the instances that findRoots defines.
func lower(p typed.Shaders, where *layout.Program, sink *diag.Sink, findRoots func(*lowerer) []*instance) (m *ir.Module) {
	defer func() {
		if r := recover(); r != nil {
			if _, ok := r.(bailout); !ok {
				panic(r)
			}
			m = &ir.Module{}
		}
	}()
	l := &lowerer{
		prog: p, options: p.Options(), layout: where, table: p.Types(), sink: sink, mod: &ir.Module{},
		reprs:      map[*types.Type]*repr{},
		prototypes: map[types.Ref]*prototype{},
		memo:       map[instanceKey]*instance{},
		byFunc:     map[*ir.Func]*instance{},
		globals:    map[types.Ref]*global{},
		names:      map[name]int{},
	}
	l.mod.ForGPU = l.isForGPU()
	l.rejectOwnedShaderGlobals()
	l.finish(findRoots(l))
	return l.mod
}

// declaredRoots lowers the user's globals, and the input's functions that are not generic.
func (l *lowerer) declaredRoots() (roots []*instance) {
	for _, g := range l.userGlobals() {
		roots = append(roots, g.init)
		t, _ := l.prog.Global(g.ref.Decl)
		l.rejectNonEscaping(g.ref.Decl, t, "a global variable")
	}
	return append(roots, l.plainFunctions()...)
}

func (l *lowerer) programRoots() []*instance {
	roots := l.declaredRoots()
	if main := l.prog.Main(); main != nil {
		roots = append(roots, l.entry(main, roots))
	} else {
		roots = l.exportLibrary(roots)
	}
	l.drain()
	return roots
}

// plainFunctions lowers the input's functions that are not generic, which get their errors even if nothing calls them.
func (l *lowerer) plainFunctions() (list []*instance) {
	for _, d := range slices.Concat(l.prog.Roots(), l.plainLambdas()) {
		if !l.awaitsConstants(d) {
			list = append(list, l.callable(types.Ref{Decl: d}))
			l.drain()
		}
	}
	l.drain()
	return list
}

// finish does what must wait until the worklist is empty.
func (l *lowerer) finish(roots []*instance) {
	l.rejectCyclicUnions()
	l.rejectEmptyUnions()
	l.settleBoxes()
	l.tolerateUnset()
	l.boundReleases()
	l.settleStrides()
	l.settleDescriptions()
	l.withdrawRequests()
	needed := l.reach(roots)
	rejectDiscardingCalls(needed)
	l.report(needed)
	l.compareSharedLayouts()
	l.elideSnapshots(needed)
	l.trapUnsetUses(needed)
	l.publish(needed)
}

// plainLambdas lists the bodies of the lambdas outside generic code.
func (l *lowerer) plainLambdas() (list []*types.Decl) {
	for _, d := range l.prog.Functions() {
		if len(d.Generics) == 0 && d.Parent != nil && d.Parent.Is(types.Synthesized) {
			list = append(list, d)
		}
	}
	return list
}

func (l *lowerer) drain() {
	for len(l.work) > 0 {
		last := len(l.work) - 1
		task := l.work[last]
		l.work = l.work[:last]
		task()
	}
}

// publish puts the needed instances in the module.
func (l *lowerer) publish(needed []*instance) {
	for _, in := range needed {
		if in.global == nil || in.global.data == nil {
			l.mod.Funcs = append(l.mod.Funcs, in.fn)
		}
	}
	for _, in := range l.instances {
		if in.key.role == copyGlue && !in.needed {
			in.fn.Sig.Result.Copy = nil
		}
	}
}

// bailout unwinds lowering after an error that leaves nothing sensible to go on with.
type bailout struct{}

// fatalf reports an error and abandons lowering.
func (l *lowerer) fatalf(code diag.Code, at source.Span, format string, args ...any) {
	l.sink.Errorf(code, cmp.Or(at, l.table.At), format, args...)
	panic(bailout{})
}

// here is the nearest place in the user's code to what is being lowered, or else fallback.
func (l *lowerer) here(fallback source.Span) source.Span {
	switch f := l.active; {
	case f == nil:
		return cmp.Or(fallback, l.sharedAt)
	case f.inst.builtin:
		return f.inst.demandedAt
	default:
		return f.b.Span
	}
}

// name is a name in one of the module's name spaces.
type name struct {
	space nameSpace
	text  string
}

type nameSpace uint8

const (
	funcNames nameSpace = iota
	typeNames
	globalNames
	exportedNames
	exportedSymbols
)

// unique returns text, with a number after it if it has been asked for before.
func (l *lowerer) unique(space nameSpace, text string) string {
	key := name{space, text}
	l.names[key]++
	if n := l.names[key]; n > 1 {
		return l.unique(space, text+"."+strconv.Itoa(n))
	}
	return text
}

func (l *lowerer) isForGPU() bool { return l.options.Target == shader.SPIRV }
