package slango

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/simd"
)

// fittingPasses take optimized code on lanes to the instructions that the options allow. Only shaders have relaxed arithmetic.
func fittingPasses(o Options, relaxed bool) []legalize.Pass {
	return []legalize.Pass{
		infallible("accesses", simd.Accesses),
		infallible("fit", func(m *ir.Module) { simd.Fit(m, simd.Options{Levels: o.levels(), Relaxed: relaxed}) }),
	}
}

// levels returns those that native code chooses among, the best first.
func (o Options) levels() []isa.Level {
	if level, ok := isa.Parse(strings.ToLower(o.Arch)); ok {
		return []isa.Level{level}
	}
	return isa.Portable()
}

func (o Options) checkArch(sink *diag.Sink) {
	if _, ok := isa.Parse(strings.ToLower(o.Arch)); !ok && o.Arch != "" {
		sink.Errorf(diag.UnknownCommandLineValue, nowhere, "unknown level of instructions '%s'", o.Arch).Helpf("the levels are %s", isa.Choices)
	}
}
