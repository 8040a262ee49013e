package slango

import (
	"slices"
	"strings"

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
func kernelPasses(options *shader.Options, level Optimization) []legalize.Pass {
	isOrdinary := func(pass legalize.Pass) bool {
		return strings.HasPrefix(pass.Name, "opt-") || strings.HasPrefix(pass.Name, "late-")
	}
	list := append(slices.DeleteFunc(passes(level), isOrdinary),
		legalize.Pass{Name: "anyvalue", Run: func(m *ir.Module, sink *diag.Sink) { anyvalue.Lower(m, options, sink) }},
		legalize.Pass{Name: "kernel-state", Run: kernel.PassState},
		legalize.Pass{Name: "storage", Run: func(m *ir.Module, sink *diag.Sink) { storage.Lower(m, options, sink) }},
	)
	export := []legalize.Pass{{Name: "kernel-export", Run: kernel.Export}}
	loops := []legalize.Pass{infallible("kernel-loops", kernel.ExpandSpreads)}
	if level == O0 {
		return slices.Concat(list, export, loops)
	}
	return slices.Concat(list, ordinaryPasses("opt-"), export, loops, ordinaryPasses("late-"))
}
