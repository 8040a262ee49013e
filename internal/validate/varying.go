package validate

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// varying is the parameter or result that a part belongs to.
type varying struct {
	name               string
	at                 source.Span
	isOutput, isResult bool
	// series is the patch, stream or mesh output that the part is in.
	series typed.Series
	depth  int
	// inherited is the system value of the outermost struct that has one, which all that it holds then are.
	inherited string
}

type visit struct {
	t *types.Type
	varying
}

// maxDepth cuts short a type that contains itself, which layout reports.
const maxDepth = 64

// checkVarying looks at a type and at the semantic of the declaration that has it.
func (e *entry) checkVarying(t *types.Type, notes *typed.Annotations, v varying) {
	if v.depth++; v.depth > maxDepth || t.HasError() || !e.checkType(t, v) {
		return
	}
	if series := typed.SeriesOf(t); series != 0 {
		v.series = series
		e.checkVarying(t.Elem(), notes, v)
		return
	}
	for _, semantic := range notes.Semantics {
		switch {
		case !shader.IsSystemSemantic(semantic.Name) || v.inherited != "":
		case isStruct(t):
			v.inherited = semantic.Name
		default:
			e.checkSystemValue(semantic.Name, t, notes.Span, v)
		}
	}
	if v.inherited != "" && !isStruct(t) {
		e.checkSystemValue(v.inherited, t, notes.Span, v)
	}
	for t.Kind == types.Array {
		if t = t.Elem(); !e.checkType(t, v) {
			return
		}
	}
	if !isStruct(t) || e.seen[visit{t, v}] {
		return
	}
	lazy.Put(&e.seen, visit{t, v}, true)
	for _, field := range e.prog.Fields(t) {
		notes := &typed.Annotations{Span: field.Decl.Span}
		if field.Decl.Kind == types.FieldDecl {
			notes = e.prog.Annotations(e.prog.Types().Ref(field.Decl, t.Args))
		}
		if !notes.Has("uniform") {
			e.checkVarying(field.Type, notes, v)
		}
	}
}

func isStruct(t *types.Type) bool {
	return t.Kind == types.Named && t.Decl.Kind == types.StructDecl && !t.Decl.Is(types.Builtin)
}

// checkType reports whether t, leaving aside its parts, may pass between stages.
func (e *entry) checkType(t *types.Type, v varying) bool {
	if _, _, isResource := typed.ResourceOf(t); isResource {
		if v.isResult {
			e.sink.Errorf(diag.EntryPointReturnsResource, v.at, "the entry point '%s' cannot return the resource type '%s'", e.Func.Decl.Name, t)
		}
		return false
	}
	code, reason := diag.InvalidVaryingType, e.fault(t)
	if reason == "" && e.prog.Options().Target == shader.SPIRV && e.hasLocations() {
		code, reason = diag.InvalidVaryingTypeForTarget, faultInSPIRV(t)
	}
	if reason != "" {
		e.sink.Errorf(code, v.at, "%s of the entry point '%s' cannot hold a '%s': %s", v.name, e.Func.Decl.Name, t, reason)
	}
	return reason == ""
}

// hasLocations reports the stages whose inputs and outputs the rasterizing pipeline carries.
func (e *entry) hasLocations() bool { return e.Stage < shader.Compute || e.Stage == shader.Mesh }

func (e *entry) fault(t *types.Type) string {
	switch series := typed.SeriesOf(t); {
	case typed.IsAtomic(t) || t.IsBuiltin("DifferentialPair") || t.IsBuiltin("DifferentialPtrPair"):
		return "that type cannot pass between stages"
	case series.IsStream() && e.Stage != shader.Geometry:
		return "only a geometry shader has streams"
	case series.IsMeshOutput() && e.Stage != shader.Mesh:
		return "only a mesh shader has such outputs"
	case series == typed.OutputIndices && !isIndices(t.Elem()):
		return "indices are a uint, uint2 or uint3"
	case t.Kind == types.Matrix && e.hasLocations() && (t.Args[1].Int > 4 || t.Args[2].Int > 4):
		return "a matrix can have at most four rows and columns here"
	}
	return ""
}

func isIndices(t *types.Type) bool {
	if t.Kind == types.Vector && t.Args[1].Int <= 3 {
		t = t.Elem()
	}
	return t.Kind == types.Scalar && t.Scalar == scalar.Uint32
}

func faultInSPIRV(t *types.Type) string {
	switch {
	case t.Kind == types.Vector && t.Elem().Kind == types.Scalar && t.Elem().Scalar == scalar.Bool:
		return "SPIR-V cannot pass a vector of bools between stages"
	case t.Kind == types.Matrix && !t.Elem().Scalar.IsFloat():
		return "SPIR-V has only matrices of floating-point numbers"
	}
	return ""
}

func (e *entry) checkSystemValue(name string, t *types.Type, at source.Span, v varying) {
	value := shader.ParseSystemValue(name)
	direction, isAllowed := "an input", value.IsInputOf(e.Stage)
	if v.isOutput {
		direction, isAllowed = "an output", value.IsOutputOf(e.Stage)
	} else if v.series != 0 || e.Stage == shader.Geometry && v.depth > 1 {
		isAllowed = isAllowed || value.IsOutputOf(shader.Vertex) // it is what an earlier stage wrote
	}
	switch form, kind, isAbsent := e.formOf(t); {
	case value == 0:
		e.sink.Errorf(diag.UnknownSystemValue, at, "there is no system value '%s'", name)
	case isAbsent:
	case !isAllowed:
		e.sink.Errorf(diag.SystemValueInvalidDirection, at, "'%s' is not %s of the %s stage", value, direction, e.Stage)
	case e.isPerPatch && v.isOutput && value != shader.SVTessFactor && value != shader.SVInsideTessFactor:
		e.sink.Errorf(diag.SystemValueInvalidDirection, at, "'%s' belongs to a control point, not to a patch", value)
	case e.isPerPatch && v.isOutput && form != shader.AnyForm && kind != scalar.Bool:
		// As in slangc, the factors may be written as any numbers, in a vector too.
	case !value.Accepts(form, kind):
		code := diag.SystemValueInvalidType
		if value == shader.SVDispatchThreadID {
			code = diag.InvalidDispatchThreadIDType
		}
		e.sink.Errorf(code, at, "'%s' cannot have the type '%s'", value, t).Helpf("it takes %s", value.Expected())
	case v.series == typed.OutputVertices && value.Info().PerPrimitive:
		e.sink.Errorf(diag.PerPrimitiveSemanticInVertexOutput, at, "'%s' belongs to a primitive, not to a vertex", value).Helpf("put it in the OutputPrimitives")
	case v.isOutput && value.IsDepth() && slices.ContainsFunc(e.outputs, shader.SystemValue.IsDepth):
		e.sink.Errorf(diag.MultipleDepthOutputs, at, "the entry point '%s' already has a depth output", e.Func.Decl.Name)
	case v.isOutput:
		e.outputs = append(e.outputs, value)
	}
}

// formOf gives the shape and scalar of a system value's type, or says that it is a Conditional with no value.
func (e *entry) formOf(t *types.Type) (form shader.Form, kind scalar.Kind, isAbsent bool) {
	form = shader.ScalarForm
	switch {
	case t.IsBuiltin("Conditional"):
		form, kind, _ = e.formOf(t.Elem())
		return form, kind, t.Args[1].Int == 0
	case t.Kind == types.Named && t.Decl.Kind == types.EnumDecl:
		t = e.prog.TagType(t)
	case t.Kind == types.Vector:
		form, t = shader.VectorForm, t.Elem()
	case t.Kind == types.Array:
		form, t = shader.ArrayForm, t.Elem()
	}
	if t.Kind != types.Scalar {
		return shader.AnyForm, kind, false
	}
	return form, t.Scalar, false
}
