package lower

import (
	"slices"
	"sort"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// builtInVariable returns the entry point's one variable for a built-in. The first to ask gives its type.
func (e *gpuEntry) builtInVariable(builtIn spv.BuiltIn, t *ir.Type, r route) *ir.Global {
	key := variableKey{space: r.space, isBuiltIn: true, number: int64(builtIn)}
	declare := func() *ir.Global {
		g := e.newVariable(builtIn.String(), t, r)
		g.Decorations = slices.Insert(g.Decorations, 0, decoration(spv.DecorationBuiltIn, key.number))
		return g
	}
	// An entry point may yet change the length of an array, or how its barycentrics are sampled.
	isPlainInput := r.space == ir.Input && r.dims == nil && t.Kind != ir.Array && !r.perPrimitive &&
		builtIn != spv.BuiltInBaryCoordKHR && builtIn != spv.BuiltInBaryCoordNoPerspKHR
	switch {
	case e.variables[key] != nil:
	case isPlainInput:
		lazy.Put(&e.variables, key, e.sharedInStage(stageKey{e.stage, key.number, t}, declare))
	default:
		lazy.Put(&e.variables, key, declare())
	}
	return e.variables[key]
}

// wireSystemValue wires a value of type t that is a built-in, and gives nil for any other.
func (e *gpuEntry) wireSystemValue(t *ir.Type, where layout.Place, r route) *ir.Wiring {
	value := shader.ParseSystemValue(where.Var.Semantic)
	info, ts := value.Info(), e.b.Types
	if info.Form == 0 || where.Takes(r.unit()) {
		return nil
	}
	if r.isLacking != nil && (r.space == ir.Input && !value.IsInputOf(e.stage) || r.space == ir.Output && !value.IsOutputOf(e.stage)) {
		*r.isLacking = true
		return &ir.Wiring{}
	}
	held := ts.Scalar(info.Scalar)
	switch info.Form {
	case shader.VectorForm:
		held = ts.Vector(info.Scalar, info.Len)
	case shader.ArrayForm:
		held = ts.Array(held, info.Len)
	}
	if t.Kind == ir.Matrix || t.Kind == ir.Array && t.Elem.Kind != ir.Scalar {
		e.sink.Errorf(diag.NotValidVaryingParameter, e.spanOf(where), "'%s' must be %s", value, value.Expected())
		return &ir.Wiring{}
	}
	w := &ir.Wiring{}
	if !r.perVertex || !isPartOfVertex(value) && e.stage != shader.Mesh {
		w.Shared, r.dims = true, nil
	} else if len(r.dims) > 1 {
		e.sink.Errorf(diag.NotValidVaryingParameter, e.spanOf(where), "'%s' cannot be in an array within a vertex", value)
	}
	r.perPatch = value == shader.SVTessFactor || value == shader.SVInsideTessFactor
	w.Variable = e.builtInVariable(e.builtInOf(value, r), held, r)
	e.adjust(w, value, t, where, r)
	return w
}

// isPartOfVertex reports the system values that each vertex of a patch or an input primitive has its own of.
func isPartOfVertex(v shader.SystemValue) bool {
	return v == shader.SVPosition || v == shader.SVPointSize || v == shader.SVClipDistance || v == shader.SVCullDistance
}

func (e *gpuEntry) builtInOf(value shader.SystemValue, r route) spv.BuiltIn {
	switch {
	case e.stage != shader.Fragment || r.space != ir.Input:
	case value == shader.SVPosition:
		return spv.BuiltInFragCoord
	case value == shader.SVShadingRate:
		return spv.BuiltInShadingRateKHR
	case value == shader.SVBarycentrics && slices.Contains(r.interpolation, spv.DecorationNoPerspective):
		return spv.BuiltInBaryCoordNoPerspKHR
	}
	return value.Info().BuiltIn
}

// adjust makes up for the differences between a system value, declared as a t, and its built-in.
func (e *gpuEntry) adjust(w *ir.Wiring, value shader.SystemValue, t *ir.Type, where layout.Place, r route) {
	switch value {
	case shader.SVVertexID:
		w.Base = e.builtInVariable(spv.BuiltInBaseVertex, w.Variable.Type, r)
	case shader.SVInstanceID:
		w.Base = e.builtInVariable(spv.BuiltInBaseInstance, w.Variable.Type, r)
	case shader.SVPosition:
		w.InvertY = e.options.InvertY && r.space == ir.Output && e.stage != shader.Hull
		w.InvertW = e.options.InvertW && e.stage == shader.Fragment
	case shader.SVBarycentrics:
		for _, kind := range r.interpolation {
			if kind == spv.DecorationCentroid || kind == spv.DecorationSample {
				markOnce(w.Variable, kind)
			}
		}
	case shader.SVClipDistance, shader.SVCullDistance:
		e.distances = append(e.distances, distance{w, where.Var.SemanticIndex, max(t.Len, 1), r})
	case shader.SVTessFactor, shader.SVInsideTessFactor:
		w.Offset = where.Var.SemanticIndex
	case shader.SVDepth:
		e.addMode(spv.ExecutionModeDepthReplacing)
	case shader.SVDepthGreaterEqual:
		e.addMode(spv.ExecutionModeDepthReplacing)
		e.addMode(spv.ExecutionModeDepthGreater)
	case shader.SVDepthLessEqual:
		e.addMode(spv.ExecutionModeDepthReplacing)
		e.addMode(spv.ExecutionModeDepthLess)
	case shader.SVStencilRef:
		e.addMode(spv.ExecutionModeStencilRefReplacingEXT)
	}
}

// A distance is some clip or cull distances, which share one array with the others.
type distance struct {
	wiring       *ir.Wiring
	index, count int
	route        route
}

// packDistances places the distances so far in the order of their semantics. None starts before its
// own index, so that a later stage may declare only some.
func (e *gpuEntry) packDistances() {
	sort.SliceStable(e.distances, func(i, j int) bool { return e.distances[i].index < e.distances[j].index })
	for i, d := range e.distances {
		d.wiring.Offset = d.index
		end := 0
		for _, earlier := range e.distances[:i] {
			if earlier.wiring.Variable != d.wiring.Variable {
				continue
			}
			end = max(end, earlier.wiring.Offset+earlier.count)
			if earlier.index == d.index {
				d.wiring.Offset = earlier.wiring.Offset
			} else {
				d.wiring.Offset = max(d.wiring.Offset, end)
			}
		}
		ts := e.b.Types
		d.wiring.Variable.Type = e.arrayed(ts.Array(ts.Scalar(d.wiring.Variable.Type.Scalar), max(end, d.wiring.Offset+d.count)), d.route)
	}
}
