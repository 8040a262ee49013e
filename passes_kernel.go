package slango

import (
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/shader"
)

// kernelPasses takes IR from Raw to Legal for compute entry points on the CPU.
func kernelPasses(_ *shader.Options, level Optimization) []legalize.Pass { return passes(level) }
