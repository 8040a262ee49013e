package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// meshOutputs pairs each of HLSL's modifiers with the core type that it stands for.
var meshOutputs = [...]struct{ modifier, typ string }{
	{"vertices", "OutputVertices"}, {"indices", "OutputIndices"}, {"primitives", "OutputPrimitives"},
}

// meshOutput turns `out vertices T x[N]` into `OutputVertices<T, N> x`. That is a handle, so it is passed by value.
func (c *Checker) meshOutput(d *syntax.Param, p typed.Param) typed.Param {
	for _, output := range meshOutputs {
		modifier := findModifier(d.Modifiers, output.modifier)
		switch {
		case c.isCoreType(p.Type, output.typ):
			if p.Mode = types.In; modifier != nil {
				c.sink.Warnf(diag.UnnecessaryMeshOutputModifier, modifier.Name.At, "'%s' adds nothing to the type '%s'", output.modifier, p.Type)
			}
		case modifier == nil || p.Type.HasError():
		case p.Type.Kind != types.Array:
			p.Type = c.errorf(diag.MeshOutputMustBeArray, d.Name.At, "'%s' must be an array, since it is marked '%s'", p.Name, output.modifier).typ
		case p.Type.IsUnsized():
			p.Type = c.errorf(diag.MeshOutputArrayMustHaveSize, d.Name.At, "the mesh output '%s' needs a length", p.Name).typ
		default:
			if p.Mode != types.Out {
				c.sink.Warnf(diag.MeshOutputMustBeOut, d.Name.At, "the mesh output '%s' should be marked 'out'", p.Name)
			}
			return typed.Param{Name: p.Name, Type: c.coreType(output.typ, p.Type.Args...)}
		}
	}
	return p
}
