package lower

import "github.com/slango-lang/slango/internal/types"

// parameterState is what the lowerer knows of the shader parameters on a GPU.
type parameterState struct{}

// gpuParameter returns the place of a global shader parameter.
func (f *function) gpuParameter(ref types.Ref) *place {
	g := f.global(ref)
	return f.borrowed(f.b.Global(g.ir), g.typ, ref.Decl.Name)
}

// gpuUniform returns the place of a uniform parameter, of type t, given its index and that of its entry point.
func (f *function) gpuUniform(_, _ int, t *types.Type) *place { return f.hold(f.placeholder(t), t) }
