package slango

import (
	"github.com/slango-lang/slango/internal/anyvalue"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/gpu"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/storage"
	"github.com/slango-lang/slango/internal/varying"
)

// gpuPasses takes IR from Raw to Legal for a GPU. They are the same at every level, which only says how much is inlined.
func gpuPasses(options *shader.Options, level Optimization) []legalize.Pass {
	return append(firstPasses(), []legalize.Pass{
		infallible("show", func(m *ir.Module) {
			if options.Debug > 1 && !options.Obfuscate {
				gpu.ShowValues(m)
			}
		}),
		infallible("prune", gpu.Begin),
		{Name: "reach", Run: gpu.CheckReach},
		{Name: "sizes", Run: legalize.CheckDeviceSizes},
		{Name: "plain", Run: gpu.MakePlain},
		{Name: "anyvalue", Run: func(m *ir.Module, sink *diag.Sink) { anyvalue.Lower(m, options, sink) }},
		infallible("unions", gpu.LowerUnions),
		{Name: "bytes", Run: gpu.LowerBytes},
		infallible("expose", varying.Expose),
		infallible("expose-queries", gpu.ExposeRayQueries),
		{Name: "expand", Run: func(m *ir.Module, sink *diag.Sink) { gpu.Expand(m, level != O0, sink) }},
		{Name: "varyings", Run: varying.Split},
		{Name: "queries", Run: gpu.PinRayQueries},
		infallible("settle", gpu.SettleBranches),
		{Name: "stages", Run: varying.Complete},
		{Name: "literals", Run: gpu.LowerLiterals},
		infallible("flatten", gpu.Flatten),
		{Name: "storage", Run: func(m *ir.Module, sink *diag.Sink) { storage.Lower(m, options, sink) }},
		{Name: "operations", Run: gpu.LowerOperations},
		infallible("shapes", gpu.ReplaceShapes),
		infallible("tidy", pruning(opt.Tidy)),
		{Name: "built-ins", Run: gpu.CheckBuiltIns},
		{Name: "declarations", Run: gpu.CheckDeclarations},
		{Name: "entry-points", Run: varying.Check},
		{Name: "structure", Run: gpu.Structure},
	}...)
}
