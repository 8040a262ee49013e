package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Patches, streams and mesh outputs are empty values. Their type names a Varying global, whose elements their subscripts lend.

// seriesGlobal returns the Varying global for a type of series: the next vertex of a stream, or an array.
func (l *lowerer) seriesGlobal(t *types.Type) *ir.Global {
	held := l.irType(t.Args[0])
	if !typed.SeriesOf(t).IsStream() {
		held = l.mod.Types.Array(held, length(t))
	}
	return l.ambient(ambientKey{series: t}, t.String(), held, nil)
}

func (e *gpuEntry) isLinked(g *ir.Global) bool {
	return slices.ContainsFunc(e.entry.Links, func(link ir.Link) bool { return link.Global == g })
}

// seriesArgument wires a parameter that is a series, and gives its empty value.
func (e *gpuEntry) seriesArgument(p *entryParameter) *place {
	if g := e.seriesGlobal(p.typ); !e.isLinked(g) {
		e.link(g, e.wireSeries(p))
	}
	return e.hold(e.placeholder(p.typ), p.typ)
}

// meshTopologies are in order of the vertices in a primitive.
var meshTopologies = [...]struct {
	mode    spv.ExecutionMode
	indices spv.BuiltIn
}{
	{spv.ExecutionModeOutputPoints, spv.BuiltInPrimitivePointIndicesEXT},
	{spv.ExecutionModeOutputLinesEXT, spv.BuiltInPrimitiveLineIndicesEXT},
	{spv.ExecutionModeOutputTrianglesEXT, spv.BuiltInPrimitiveTriangleIndicesEXT},
}

func (e *gpuEntry) wireSeries(p *entryParameter) *ir.Wiring {
	series := typed.SeriesOf(p.typ)
	switch {
	case series.IsStream():
		return e.wireParameter(elementOf(p), route{space: ir.Output})
	case series.IsPatch():
		// Control points come first, as in the stage that writes them.
		return e.wireEach(p, ir.Input, length(p.typ), route{shift: -p.where.Offset(layout.Input)})
	case series == typed.OutputIndices:
		t := e.irType(p.typ.Args[0])
		topology := meshTopologies[min(max(t.Len, 1), len(meshTopologies))-1]
		if !e.hasMode(topology.mode) {
			e.sink.Errorf(diag.NotValidVaryingParameter, e.spanOf(p.where), "indices of type '%s' do not suit the [outputtopology]", p.typ.Args[0])
		}
		r := route{space: ir.Output, dims: []int{length(p.typ)}}
		return &ir.Wiring{Each: &ir.Wiring{Variable: e.builtInVariable(topology.indices, e.b.Types.WithScalar(t, scalar.Uint32), r)}}
	}
	return e.wireEach(p, ir.Output, length(p.typ), route{perPrimitive: series == typed.OutputPrimitives})
}

// elementOf returns a parameter that is an array or a series, as one of its elements.
func elementOf(p *entryParameter) *entryParameter {
	element := *p
	element.typ, element.where = p.typ.Args[0], p.where.Element(0)
	return &element
}

// wireEach wires a parameter that has an element for each of n vertices or primitives, all at the same locations.
func (e *gpuEntry) wireEach(p *entryParameter, space ir.Space, n int, r route) *ir.Wiring {
	if n == 0 || e.repr(p.typ).hasCount {
		e.rejectVarying(p.where, p.typ)
	}
	r.space, r.dims, r.perVertex = space, []int{n}, true
	return &ir.Wiring{Each: e.wireParameter(elementOf(p), r)}
}

// patchConstantRoute is for an input of a domain shader. Its locations follow the control points', as in the hull shader.
func (e *gpuEntry) patchConstantRoute(p *entryParameter) route {
	r := route{perPatch: true}
	for _, later := range e.where.Params[p.position:] {
		if later.Type.Kind == layout.Series {
			r.shift += later.Type.Sizes.Of(layout.Input)
		}
	}
	return r
}

// wrapHull makes one control point on each thread. When all are made, the first thread computes the patch constants.
func (e *gpuEntry) wrapHull(params []*entryParameter) {
	b, count := e.b, int(e.intAttribute("outputcontrolpoints", 1))
	thread := b.Load(e.builtInInput(spv.BuiltInInvocationId, b.Types.Scalar(scalar.Int32)))
	var points *entryParameter
	var pointWiring *ir.Wiring
	e.callWithVaryings(e.where, params, e.argument, func(p *entryParameter, value *place) {
		w := &ir.Wiring{Each: e.wireParameter(p, route{space: ir.Output, dims: []int{count}, perVertex: true})}
		g := e.varyingGlobal(p.name, b.Types.Array(e.irType(p.typ), count))
		e.link(g, w)
		e.assign(e.pointee(b.Element(b.Global(g), thread), p.typ), e.consume(value))
		if points == nil {
			points, pointWiring = p, w
		}
	})
	patch := e.where.Patch
	if patch == nil {
		return
	}
	argument := func(p *entryParameter) *place {
		switch series := typed.SeriesOf(p.typ); {
		case series == typed.OutputPatch && points != nil && points.typ == p.typ.Args[0] && length(p.typ) == count:
			e.link(e.seriesGlobal(p.typ), pointWiring)
			return e.seriesArgument(p)
		case series == typed.InputPatch, shader.ParseSystemValue(p.where.Var.Semantic) != 0:
			return e.argument(p)
		}
		e.sink.Errorf(diag.UnknownPatchConstantParameter, e.spanOf(p.where),
			"a patch constant function takes only an 'InputPatch', an 'OutputPatch' of what the hull shader returns, and system values")
		return e.hold(e.placeholder(p.typ), p.typ)
	}
	e.awaitControlPoints()
	b.When(b.Binary(scalar.Eq, thread, b.Zero(thread.Type)), func() {
		e.fullStatement(func() {
			e.callWithVaryings(patch, e.parametersOf(patch), argument, func(p *entryParameter, value *place) {
				e.assign(e.varying(p, ir.Output, route{perPatch: true}), e.consume(value))
			})
		})
	})
}

// awaitControlPoints emits a barrier. In this stage one orders the outputs with no memory semantics of its own.
func (e *gpuEntry) awaitControlPoints() {
	e.assembler().perform(spv.OpControlBarrier, asmConstant(spv.ScopeWorkgroup), asmConstant(spv.ScopeInvocation), semantics(0))
}
