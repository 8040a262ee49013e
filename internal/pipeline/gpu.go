package pipeline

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

// GPU returns the passes for SPIR-V. They are the same at every level, which only says how much is inlined.
func GPU(options *shader.Options, optimize bool) []Pass {
	return append(first(), []Pass{
		Infallible("show", func(m *ir.Module) {
			if options.Debug > 1 && !options.Obfuscate {
				gpu.ShowValues(m)
			}
		}),
		Infallible("prune", gpu.Begin),
		{"reach", gpu.CheckReach},
		{"sizes", legalize.CheckDeviceSizes},
		Infallible("plain", gpu.MakePlain),
		{"anyvalue", func(m *ir.Module, sink *diag.Sink) { anyvalue.Lower(m, options, sink) }},
		Infallible("unions", gpu.LowerUnions),
		{"bytes", gpu.LowerBytes},
		Infallible("expose", varying.Expose),
		Infallible("expose-queries", gpu.ExposeRayQueries),
		{"expand", func(m *ir.Module, sink *diag.Sink) { gpu.Expand(m, optimize, sink) }},
		{"varyings", varying.Split},
		{"queries", gpu.PinRayQueries},
		Infallible("settle", gpu.SettleBranches),
		{"stages", varying.Complete},
		{"literals", gpu.LowerLiterals},
		Infallible("flatten", gpu.Flatten),
		{"storage", func(m *ir.Module, sink *diag.Sink) { storage.Lower(m, options, sink) }},
		{"operations", gpu.LowerOperations},
		Infallible("shapes", gpu.ReplaceShapes),
		Infallible("tidy", pruning(opt.Tidy)),
		Infallible("atomic-images", gpu.FormatAtomicImages),
		{"built-ins", gpu.CheckBuiltIns},
		{"declarations", gpu.CheckDeclarations},
		Infallible("deep-structs", gpu.BreakDeepStructs),
		{"entry-points", varying.Check},
		{"structure", gpu.Structure},
	}...)
}
