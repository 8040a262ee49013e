package slango

import (
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/shader"
)

// gpuPasses takes IR from Raw to Legal for a GPU.
func gpuPasses(_ *shader.Options, level Optimization) []legalize.Pass { return passes(level) }
