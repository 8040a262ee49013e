package slango

import (
	"slices"

	"github.com/slango-lang/slango/internal/anyvalue"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/kernel"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/storage"
)

// kernelPasses takes IR from Raw to Legal for compute entry points on the CPU. They are a program's,
// but the ordinary optimizations wait until the passes that work on plain data have reported their errors.
func kernelPasses(options *shader.Options, o Options) []legalize.Pass {
	early, rest := cpuPasses(o.Optimize)
	plain := []legalize.Pass{
		{Name: "anyvalue", Run: func(m *ir.Module, sink *diag.Sink) { anyvalue.Lower(m, options, sink) }},
		{Name: "kernel-state", Run: kernel.PassState},
		{Name: "storage", Run: func(m *ir.Module, sink *diag.Sink) { storage.Lower(m, options, sink) }},
	}
	export := []legalize.Pass{
		infallible("kernel-math", kernel.ReplaceMath),
		{Name: "kernel-export", Run: kernel.Export},
	}
	return slices.Concat(early, rest, plain, ordinaryPasses("opt-", o.Optimize), export, lastPasses(o), fittingPasses(o, true))
}
