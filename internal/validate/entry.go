// Package validate checks that the signature and attributes of each entry point suit its stage.
package validate

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// EntryPoints reports the faults of those of p, which must have been checked without errors.
func EntryPoints(p typed.Shaders, sink *diag.Sink) {
	for _, point := range p.EntryPoints() {
		e := &entry{EntryPoint: point, prog: p, sink: sink, notes: p.Annotations(point.Func)}
		e.check()
		if patch := point.PatchConstants(p); patch != nil {
			(&entry{EntryPoint: patch, prog: p, sink: sink, notes: p.Annotations(patch.Func), isPerPatch: true}).checkSignature()
		}
	}
}

type entry struct {
	*typed.EntryPoint
	prog  typed.Shaders
	sink  *diag.Sink
	notes *typed.Annotations
	// isPerPatch marks a patch constant function.
	isPerPatch bool

	// series lists the kinds of patch, stream and mesh output among the parameters.
	series []typed.Series
	// outputs lists the system values that it writes.
	outputs []shader.SystemValue
	// seen holds the structs that have been looked into, since one may occur any number of times in another.
	seen map[visit]bool
}

func (e *entry) check() {
	before := e.sink.Errors()
	e.checkSignature()
	e.checkStage()
	hasResult := e.prog.Signature(e.Func.Decl).Result.Kind != types.Void
	if e.sink.Errors() == before && e.Stage == shader.Vertex && hasResult && !slices.Contains(e.outputs, shader.SVPosition) {
		e.sink.Warnf(diag.VertexShaderMissingPosition, e.notes.Span, "the vertex shader '%s' has no output marked SV_Position", e.Func.Decl.Name).
			Helpf("it needs one unless a tessellation or geometry shader follows")
	}
}

func (e *entry) checkSignature() {
	sig, subst := e.prog.Signature(e.Func.Decl), types.Subst{Args: e.Func.Args()}
	for i, notes := range e.prog.ParamAnnotations(e.Func) {
		p := sig.Params[i]
		if e.checkIgnored(p.Name, notes); notes.Has("uniform") || notes.Has("payload") {
			continue
		}
		t := e.prog.Types().Subst(p.Type, subst)
		e.series = append(e.series, typed.SeriesOf(t))
		isFilled := typed.SeriesOf(t).IsStream() || typed.SeriesOf(t).IsMeshOutput()
		v := varying{name: "the parameter '" + p.Name + "'", at: notes.Span}
		if !isFilled && p.Mode != types.Out {
			e.checkVarying(t, notes, v)
		}
		if v.isOutput = true; isFilled || p.Mode == types.Out || p.Mode == types.InOut {
			e.checkVarying(t, notes, v)
		}
	}
	e.checkResult(e.prog.Types().Subst(sig.Result, subst))
}

// checkIgnored reports what places a global, and says nothing of an entry point's parameter.
func (e *entry) checkIgnored(name string, notes *typed.Annotations) {
	if e.prog.Options().Target != shader.SPIRV {
		return
	}
	ignore := func(what string) {
		e.sink.Warnf(diag.UnhandledModifierOnEntryPointParameter, notes.Span, "%s is ignored on '%s', a parameter of an entry point", what, name)
	}
	isVarying := false
	for _, s := range notes.Semantics {
		if s.Name == "register" || s.Name == "packoffset" {
			ignore("'" + s.Name + "'")
		} else {
			isVarying = !notes.Has("uniform")
		}
	}
	if notes.Attribute("vk::push_constant") != nil {
		ignore("[vk::push_constant]")
	} else if notes.Attribute("vk::binding") != nil && isVarying {
		ignore("[vk::binding]")
	}
}

func (e *entry) checkResult(t *types.Type) {
	switch t.Kind {
	case types.Void:
	case types.Array:
		e.sink.Errorf(diag.EntryPointReturnsArray, e.notes.Span, "the entry point '%s' cannot return the array type '%s'", e.Func.Decl.Name, t)
	default:
		e.checkVarying(t, e.notes, varying{name: "the result", at: e.notes.Span, isOutput: true, isResult: true})
	}
}

func (e *entry) checkStage() {
	lacks := func(code diag.Code, what string) {
		e.sink.Errorf(code, e.notes.Span, "the %s shader '%s' needs %s", e.Stage, e.Func.Decl.Name, what)
	}
	e.checkGroupSize()
	switch e.Stage {
	case shader.Geometry:
		if !slices.ContainsFunc(e.series, typed.Series.IsStream) {
			lacks(diag.GeometryShaderMissingStream, "a PointStream, LineStream or TriangleStream parameter")
		}
		if e.notes.Attribute("maxvertexcount") == nil {
			lacks(diag.GeometryShaderMissingVertexCount, "a [maxvertexcount] attribute")
		}
	case shader.Mesh:
		if e.notes.Attribute("outputtopology") == nil {
			lacks(diag.MeshShaderMissingTopology, "an [outputtopology] attribute")
		}
		if !slices.Contains(e.series, typed.OutputVertices) || !slices.Contains(e.series, typed.OutputIndices) {
			lacks(diag.MeshShaderMissingOutputs, "both an OutputVertices and an OutputIndices parameter")
		}
		e.checkTopology(diag.InvalidMeshTopology, "point", "line", "triangle")
	case shader.Hull, shader.Domain:
		e.checkTopology(diag.InvalidStageTopology, "point", "line", "triangle_cw", "triangle_ccw")
		e.checkPartitioning()
	}
}

func (e *entry) checkGroupSize() {
	a := e.notes.Attribute("numthreads")
	if a == nil {
		return
	}
	for _, arg := range a.Args {
		if arg.Kind != typed.RefArgument {
			continue
		}
		t, _ := e.prog.Global(arg.Ref.Decl)
		if form, kind, _ := e.formOf(t); form != shader.ScalarForm || !kind.IsInteger() {
			e.sink.Errorf(diag.NonPositiveNumThreads, a.Span, "'%s' counts threads, so it must be an integer, not a '%s'", arg.Ref.Decl.Name, t)
		}
	}
}

func (e *entry) checkTopology(code diag.Code, allowed ...string) {
	if a := e.notes.Attribute("outputtopology"); a != nil && !slices.Contains(allowed, a.Args[0].Text) {
		e.sink.Errorf(code, a.Span, "a %s shader cannot have the topology '%s'", e.Stage, a.Args[0].Text).Helpf("the choices are %s", strings.Join(allowed, ", "))
	}
}

func (e *entry) checkPartitioning() {
	allowed := []string{"integer", "pow2", "fractional_even", "fractional_odd"}
	if a := e.notes.Attribute("partitioning"); a != nil && !slices.Contains(allowed, strings.ToLower(a.Args[0].Text)) {
		e.sink.Errorf(diag.UnknownTessPartitioning, e.notes.Span, "there is no partitioning '%s'", a.Args[0].Text).
			Helpf("the choices are %s", strings.Join(allowed, ", "))
	}
}
