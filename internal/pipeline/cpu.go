package pipeline

import (
	"slices"

	"github.com/slango-lang/slango/internal/anyvalue"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/embedded"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/kernel"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/lifetime"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/simd"
	"github.com/slango-lang/slango/internal/spmd"
	"github.com/slango-lang/slango/internal/storage"
)

// CPU says how to compile for the CPU.
type CPU struct {
	Optimize bool
	Lanes    spmd.Options
}

// Program returns the passes for a program or a library.
func (o CPU) Program() []Pass {
	return slices.Concat(
		first(),
		checks(),
		o.lifetimes(),
		o.ordinary("opt-"),
		legalizing(),
		[]Pass{{"ordinary-loops", func(m *ir.Module, sink *diag.Sink) { spmd.KeepOrdinary(m, o.Lanes, sink) }}},
		o.last(false),
	)
}

// Kernel returns the passes for compute entry points.
func (o CPU) Kernel(target *shader.Options) []Pass {
	return o.kernel(target, nil, nil)
}

// DispatchedKernel returns the passes for a compute entry point that is then linked into the program that dispatches it.
func (o CPU) DispatchedKernel(target *shader.Options) []Pass {
	return o.kernel(target, []Pass{{"isolate", embedded.Isolate}}, []Pass{Infallible("serial-exports", embedded.DropSerialExports)})
}

// kernel differs from Program in that the ordinary optimizations wait for the errors of the passes that work on plain data.
func (o CPU) kernel(target *shader.Options, atStart, afterExport []Pass) []Pass {
	return slices.Concat(
		atStart,
		first(),
		checks(),
		[]Pass{Infallible("kernel-precise", kernel.PropagatePrecise)},
		o.lifetimes(),
		legalizing(),
		[]Pass{
			{"anyvalue", func(m *ir.Module, sink *diag.Sink) { anyvalue.Lower(m, target, sink) }},
			{"kernel-state", kernel.PassState},
			{"storage", func(m *ir.Module, sink *diag.Sink) { storage.Lower(m, target, sink) }},
		},
		o.ordinary("opt-"),
		[]Pass{
			Infallible("kernel-math", kernel.ReplaceMath),
			{"kernel-export", kernel.Export},
		},
		afterExport,
		o.last(target.Floats != shader.PreciseFloats),
	)
}

// Legalize takes Expanded IR to the C back end or the interpreter by the shortest way.
func Legalize(m *ir.Module, sink *diag.Sink) {
	for _, pass := range slices.Concat(checks(), legalizing()) {
		pass.Run(m, sink)
	}
}

// checks returns the part of legalizing that may report errors.
func checks() []Pass {
	return []Pass{
		Infallible("legalize-prune", legalize.Prune),
		{"legalize-sizes", legalize.CheckSizes},
		{"legalize-printf", legalize.LowerPrintf},
	}
}

func legalizing() []Pass {
	return []Pass{
		Infallible("legalize-objects", legalize.LowerObjects),
		Infallible("legalize-ownership", legalize.EraseOwnership),
		Infallible("legalize-throws", legalize.LowerThrows), // stores errors and results, which must be plain by now
		Infallible("legalize-division", legalize.GuardDivisions),
		Infallible("legalize-legal", legalize.MarkLegal),
	}
}

// lifetimes must come while built-in code is not yet inlined, since its calls say what is trusted.
func (o CPU) lifetimes() []Pass {
	if !o.Optimize {
		return nil
	}
	list := []Pass{Infallible("lifetime-inline", pruning(func(m *ir.Module) { opt.InlineEarly(m, lifetime.HandsOverReferences) }))}
	for _, pass := range lifetime.Passes() {
		list = append(list, Infallible("lifetime-"+pass.Name, pass.Run))
	}
	return list
}

// ordinary returns the passes of package opt. Functions are dropped as soon as inlining, and then folding, leaves them unused.
func (o CPU) ordinary(prefix string) (list []Pass) {
	if !o.Optimize {
		return nil
	}
	for _, pass := range opt.Passes() {
		run := pass.Run
		if pass.OrphansFunctions {
			run = pruning(run)
		}
		list = append(list, Infallible(prefix+pass.Name, run))
	}
	return list
}

// last optimizes again, since Legal code shows the hooks of owned values as calls, and their fields as plain data.
func (o CPU) last(isRelaxed bool) []Pass {
	fitting := simd.Options{Levels: o.Lanes.Levels, Relaxed: isRelaxed, Report: o.Lanes.Report}
	return slices.Concat(
		[]Pass{
			{"lanes", func(m *ir.Module, sink *diag.Sink) { spmd.Vectorize(m, o.Lanes, sink) }},
			Infallible("loops", kernel.ExpandSpreads),
		},
		o.ordinary("late-"),
		[]Pass{
			Infallible("accesses", simd.Accesses),
			{"fit", func(m *ir.Module, sink *diag.Sink) { simd.Fit(m, fitting, sink) }},
		},
	)
}
