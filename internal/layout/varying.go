package layout

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// flow is what the layout of a varying type depends on, besides the type.
type flow struct {
	stage shader.Stage
	// units are Input, Output or both; or the one that a ray-tracing stage has instead.
	units []Unit
	// semantic is that of the outermost declaration that has one, or nil.
	semantic *semanticCounter
}

// semanticCounter numbers the scalars and vectors that share a semantic.
type semanticCounter struct {
	name string
	next int64
}

// maxVaryingParts bounds the fields of one varying parameter, which can be exponential in the size of the source.
const maxVaryingParts = 1 << 16

// layVarying lays out a parameter or result that passes between stages. Its own offsets are left to locate.
func (b *builder) layVarying(v *Var, t *types.Type, stage shader.Stage, mode types.Mode) {
	b.varyingParts = 0
	b.varyingVar(v, t, flow{stage: stage, units: b.unitsOf(stage, mode)})
}

// layGlobalVarying lays out a global `in` or `out` variable, which belongs to the first entry point's stage.
func (b *builder) layGlobalVarying(v *Var, t *types.Type) {
	stage, mode := shader.Vertex, types.In
	if entries := b.prog.EntryPoints(); len(entries) > 0 && !entries[0].Stage.IsRayTracing() {
		stage = entries[0].Stage
	}
	if v.Annotations.Has("out") {
		mode = types.Out
	}
	b.layVarying(v, t, stage, mode)
}

func (b *builder) unitsOf(stage shader.Stage, mode types.Mode) []Unit {
	isOutput := mode == types.Out || mode == types.InOut || mode == types.ByRef
	switch {
	case !stage.IsRayTracing() && mode == types.Out:
		return []Unit{Output}
	case !stage.IsRayTracing() && isOutput:
		return []Unit{Input, Output}
	case !stage.IsRayTracing():
		return []Unit{Input}
	case !b.onGPU():
		b.sink.Errorf(diag.TargetDoesNotSupportRayTracingParameters, b.at, "the CPU has no ray payloads or hit attributes")
	case isOutput && (stage == shader.RayGeneration || stage == shader.Intersection):
		b.sink.Errorf(diag.DontExpectOutParametersForStage, b.at, "a %s shader has no 'out' or 'inout' parameters, and no result", stage)
	case isOutput && stage == shader.Callable:
		return []Unit{CallablePayload}
	case isOutput:
		return []Unit{RayPayload}
	case stage == shader.AnyHit || stage == shader.ClosestHit:
		return []Unit{HitAttributes}
	default:
		b.sink.Errorf(diag.DontExpectInParametersForStage, b.at, "a %s shader has no varying 'in' parameters", stage)
	}
	return nil
}

func (b *builder) varyingVar(v *Var, t *types.Type, f flow) {
	if f.semantic == nil && !f.stage.IsRayTracing() {
		if s := plainSemantic(v.Annotations); s != "" {
			name, index := shader.SplitSemantic(s)
			f.semantic = &semanticCounter{strings.ToUpper(name), int64(index)}
		}
	}
	if v.Stage = f.stage; f.semantic != nil {
		v.Semantic, v.SemanticIndex = f.semantic.name, int(f.semantic.next)
	}
	v.Type = b.varyingType(t, f)
}

// plainSemantic returns the first semantic that is only a name.
func plainSemantic(a *typed.Annotations) string {
	for _, s := range a.Semantics {
		if len(s.Args) == 0 {
			return s.Name
		}
	}
	return ""
}

// statedLocation returns v's [vk::location], and sets its Index.
func (b *builder) statedLocation(v *Var) (int64, bool) {
	location, ok := number(v.Annotations, "vk::location")
	if index, stated := number(v.Annotations, "vk::index"); stated && ok {
		v.Index = int(index)
	} else if stated {
		b.sink.Warnf(diag.VkIndexWithoutVkLocation, v.Annotations.Attribute("vk::index").Span, "[vk::index] is ignored without [vk::location]")
	}
	return location, ok && b.onGPU()
}

func (b *builder) varyingType(source *types.Type, f flow) *Type {
	if b.varyingParts++; b.varyingParts == maxVaryingParts {
		b.sink.Errorf(diag.NotValidVaryingParameter, b.at, "a varying parameter may have at most %d parts", maxVaryingParts)
	}
	if b.varyingParts >= maxVaryingParts || !b.descend(source) {
		return empty(source)
	}
	defer b.ascend()
	t := b.stored(source)
	result := &Type{Source: source, Stored: t, Extent: nothing()}
	_, _, isResource := typed.ResourceOf(t)
	switch {
	case t.Kind == types.Void:
		return result
	case t.Kind == types.Scalar:
		return f.leaf(result, Scalar, 1)
	case t.Kind == types.Pointer:
		return f.leaf(result, Pointer, 1)
	case t.Kind == types.Vector:
		return f.leaf(result, Vector, 1)
	case t.Kind == types.Matrix && b.options.RowMajor: // whatever order the declaration states
		result.RowMajor = true
		return f.leaf(result, Matrix, t.Args[1].Int)
	case t.Kind == types.Matrix:
		return f.leaf(result, Matrix, t.Args[2].Int)
	case t.Kind == types.Array:
		return b.varyingArray(result, f)
	case typed.SeriesOf(t) != 0:
		return b.series(result, f)
	case isResource || t.IsExistential() || t.Kind == types.Func:
		b.sink.Errorf(diag.NotValidVaryingParameter, b.at, "a value of type '%s' cannot pass between stages", source).
			Helpf("write 'uniform' before a parameter that the host supplies")
		return result
	case wrapped(t) != nil:
		return b.wrap(t, b.varyingType(wrapped(t), f))
	}
	return b.varyingStruct(t, f)
}

// leaf finishes a type that takes n locations, unless it is built in.
func (f flow) leaf(result *Type, kind Kind, n int64) *Type {
	result.Kind = kind
	if s := f.semantic; s != nil {
		if kind != Matrix {
			s.next++
		}
		if f.isBuiltIn() {
			return result
		}
	}
	for _, u := range f.units {
		result.Sizes.add(u, n)
	}
	return result
}

// isBuiltIn reports a system value that needs no location. Vulkan has the instance only as a vertex shader's input.
func (f flow) isBuiltIn() bool {
	switch name := f.semantic.name; name {
	case "SV_TARGET":
		return false
	case "SV_INSTANCEID":
		return f.stage == shader.Vertex && slices.Contains(f.units, Input)
	default:
		return shader.IsSystemSemantic(name) || strings.HasPrefix(name, "NV_")
	}
}

func (b *builder) varyingArray(result *Type, f flow) *Type {
	var first int64
	if f.semantic != nil {
		first = f.semantic.next
	}
	result.Kind, result.Len = Array, result.Stored.Args[1].Int
	result.Element = b.varyingType(result.Stored.Elem(), f)
	n := max(result.Len, 0)
	if f.semantic != nil {
		f.semantic.next = first + times(f.semantic.next-first, n)
	}
	for _, a := range result.Element.Sizes {
		result.Sizes.add(a.Unit, times(a.N, n))
	}
	return result
}

func (b *builder) series(result *Type, f flow) *Type {
	switch typed.SeriesOf(result.Stored) {
	case typed.InputPatch, typed.OutputPatch:
		f.units = []Unit{Input}
	case typed.OutputIndices:
		f.units = nil
	default:
		f.units = []Unit{Output}
	}
	result.Kind, result.Element = Series, b.varyingType(result.Stored.Elem(), f)
	result.Sizes = result.Element.Sizes
	return result
}

// varyingStruct places fields in order, or else all at the locations that they state, counted from the struct's.
func (b *builder) varyingStruct(t *types.Type, f flow) *Type {
	r := b.newRecord(t, shader.DefaultRules)
	members, fields := b.partsOf(t)
	r.Fields = fields
	var stated, implied *Var
	outer := b.at
	for _, m := range members {
		if m.Decl != nil && !m.Decl.Is(types.Builtin) {
			b.at = m.Annotations.Span
		}
		b.varyingVar(m.Var, m.source, f)
		location, ok := b.statedLocation(m.Var)
		for _, a := range m.Type.Sizes {
			if ok {
				stated, m.Offsets = m.Var, append(m.Offsets, Amount{Unit: a.Unit, N: location})
				r.Sizes.add(a.Unit, max(0, location+a.N-r.Sizes.Of(a.Unit)))
			} else if implied == nil {
				implied = m.Var
			}
		}
		r.add(m.Var)
	}
	if b.at = outer; stated != nil && implied != nil {
		b.sink.Errorf(diag.MixingImplicitAndExplicitBindingForVaryingParams, implied.Annotations.Span,
			"'%s' needs a [vk::location], since '%s' has one", implied.Name, stated.Name)
	}
	return r.finish()
}
