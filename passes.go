package slango

import (
	"slices"

	"github.com/slango-lang/slango/internal/autodiff"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/kernel"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/lifetime"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/ownership"
	"github.com/slango-lang/slango/internal/spmd"
)

// lowering names the step that makes the IR, which the passes then rewrite.
const lowering = "lower"

// firstPasses are those that every target starts with.
func firstPasses() []legalize.Pass {
	return []legalize.Pass{
		{Name: "ownership", Run: eachBody(ownership.Check)},
		{Name: "cleanups", Run: eachBody(func(m *ir.Module, f *ir.Func, _ *diag.Sink) { ownership.ExpandCleanups(m, f) })},
		{Name: "autodiff", Run: autodiff.Differentiate},
	}
}

// passes takes IR from Raw to Legal for the CPU.
func passes(o Options) []legalize.Pass {
	early, rest := cpuPasses(o.Optimize)
	rest = append(rest, infallible("ordinary-loops", spmd.KeepOrdinary))
	// Legal code shows the hooks of owned values as calls, and their fields as plain data, so there is more to do then.
	return slices.Concat(early, ordinaryPasses("opt-", o.Optimize), rest, lastPasses(o), fittingPasses(o, false))
}

// cpuPasses returns the passes that make IR Legal for the CPU, in two parts, between which the ordinary optimizations may run.
func cpuPasses(level Optimization) (early, rest []legalize.Pass) {
	early = firstPasses()
	// What may report an error comes before the optimizer, so that errors are the same at every level.
	for _, pass := range legalize.CPUPasses() {
		named := legalize.Pass{Name: "legalize-" + pass.Name, Run: pass.Run}
		switch pass.Name {
		case "prune", "sizes", "printf":
			early = append(early, named)
		default:
			rest = append(rest, named)
		}
	}
	if level == O0 {
		return early, rest
	}
	// These need the calls of built-in code, not yet inlined, to know what is trusted.
	early = append(early, infallible("lifetime-inline", pruning(func(m *ir.Module) { opt.InlineEarly(m, lifetime.HandsOverReferences) })))
	for _, pass := range lifetime.Passes() {
		early = append(early, infallible("lifetime-"+pass.Name, pass.Run))
	}
	return early, rest
}

// lastPasses take Legal IR to the back ends, for programs and kernels alike.
func lastPasses(o Options) []legalize.Pass {
	lanes := spmd.Options{Width: o.Lanes, Report: o.ReportLanes, Levels: o.levels()}
	if o.Lanes == 0 && o.Optimize == O0 {
		lanes.Width = 1
	}
	return slices.Concat([]legalize.Pass{
		{Name: "lanes", Run: func(m *ir.Module, sink *diag.Sink) { spmd.Vectorize(m, lanes, sink) }},
		infallible("loops", kernel.ExpandSpreads),
	}, ordinaryPasses("late-", o.Optimize))
}

// ordinaryPasses returns those of package opt. Functions are dropped as soon as inlining, and then folding, leaves them unused.
func ordinaryPasses(prefix string, level Optimization) (list []legalize.Pass) {
	if level == O0 {
		return nil
	}
	for _, pass := range opt.Passes() {
		run := pass.Run
		if pass.OrphansFunctions {
			run = pruning(run)
		}
		list = append(list, infallible(prefix+pass.Name, run))
	}
	return list
}

func pruning(run func(*ir.Module)) func(*ir.Module) {
	return func(m *ir.Module) {
		run(m)
		legalize.Prune(m)
	}
}

func infallible(name string, run func(*ir.Module)) legalize.Pass {
	return legalize.Pass{Name: name, Run: func(m *ir.Module, _ *diag.Sink) { run(m) }}
}

func eachBody(run func(*ir.Module, *ir.Func, *diag.Sink)) func(*ir.Module, *diag.Sink) {
	return func(m *ir.Module, sink *diag.Sink) {
		for _, f := range m.Funcs {
			if f.Body != nil {
				run(m, f, sink)
			}
		}
	}
}
