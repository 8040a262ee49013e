package layout

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// entryPoint lays out an entry point's parameters and result. Its uniforms count from its Var, which bind places.
func (b *builder) entryPoint(e *typed.EntryPoint) *EntryPoint {
	locations := taken{}
	result := b.signature(e, locations)
	if patch := e.PatchConstants(b.prog); patch != nil {
		// Its inputs are the entry point's own, and its outputs come after those of a control point.
		delete(locations, rangeKey{unit: Input})
		result.Patch = b.signature(patch, locations)
	}
	return result
}

func (b *builder) signature(e *typed.EntryPoint, locations taken) *EntryPoint {
	result := &EntryPoint{EntryPoint: e}
	signature, annotations := b.prog.Signature(e.Func.Decl), b.prog.ParamAnnotations(e.Func)
	substitute := func(t *types.Type) *types.Type { return b.prog.Types().Subst(t, types.Subst{Args: e.Func.Args()}) }
	var varyings []*Var
	uniformTypes := make([]*types.Type, len(signature.Params))
	for i, p := range signature.Params {
		v, t := &Var{Name: p.Name, Annotations: annotations[i]}, substitute(p.Type)
		result.Params = append(result.Params, v)
		if b.at = v.Annotations.Span; b.isUniform(v, t, e.Stage) {
			uniformTypes[i] = t
		} else {
			b.layVarying(v, t, e.Stage, p.Mode)
			varyings = append(varyings, v)
		}
	}
	if t := substitute(signature.Result); t.Kind != types.Void {
		result.Result = &Var{Annotations: b.prog.Annotations(e.Func)}
		b.at = result.Result.Annotations.Span
		b.layVarying(result.Result, t, e.Stage, types.Out)
		varyings = append(varyings, result.Result)
	}
	b.locate(varyings, locations)
	b.layUniforms(result, uniformTypes)
	return result
}

// layUniforms lays out the parameters that have a type in the list. Their Bytes are push constants, or a shader record.
func (b *builder) layUniforms(e *EntryPoint, list []*types.Type) {
	rules := b.options.PushRules(shader.DefaultRules)
	if rules == shader.D3DConstantRules && slices.ContainsFunc(list, func(t *types.Type) bool { return t != nil }) {
		rules = b.either(shader.Std430, shader.D3DStructuredRules)
	}
	all, unit := b.newRecord(nil, rules), PushConstant
	for i, t := range list {
		if v := e.Params[i]; t != nil {
			b.at = v.Annotations.Span
			v.Type = b.typeOf(t, b.within(rules).declaring(v.Annotations))
			all.add(v)
		}
	}
	if e.Stage.IsRayTracing() {
		unit = ShaderRecord
	}
	e.Var = b.scopeVar(all, e.Params, unit)
}

// reserveUniforms returns the Vars of an entry point that need offsets in the whole program. That is the one for all
// its parameters, unless any states a binding: then each is placed as a global is, and counts from zero.
func (b *builder) reserveUniforms(e *EntryPoint) []*Var {
	isBound := func(v *Var) bool {
		a, sizes := v.Annotations, v.Type.Sizes
		return a.Attribute("vk::binding") != nil && (sizes.Has(Slot) || sizes.Has(Sets)) ||
			a.Attribute("vk::input_attachment_index") != nil && sizes.Has(InputAttachment)
	}
	// Each entry point has its push constants or shader record to itself.
	if e.Var.Type.Kind == Block {
		e.Var.Offsets = slices.Clone(e.Var.Type.Container.Offsets)
	}
	if !slices.ContainsFunc(e.Params, isBound) {
		return []*Var{e.Var}
	}
	var uniforms []*Var
	for _, v := range e.Params {
		if v.Stage == 0 {
			v.Offsets = slices.DeleteFunc(v.Offsets, func(a Amount) bool { return a.Unit != Bytes })
			b.reserveNumbers(v)
			b.reserveBinding(v)
			uniforms = append(uniforms, v)
		}
	}
	return uniforms
}

// isUniform reports a parameter that the host supplies, and no earlier stage.
func (b *builder) isUniform(v *Var, t *types.Type, stage shader.Stage) bool {
	if v.Annotations.Has("uniform") || isHandle(t) {
		return true
	}
	switch stage {
	case shader.Compute, shader.Amplification, shader.RayGeneration, shader.Intersection:
		if b.hasSemantic(v.Annotations, t, 0) {
			return false
		}
		b.sink.Warnf(diag.NonUniformEntryPointParameterTreatedAsUniform, b.at, "'%s' is treated as uniform, since a %s shader has only system values as inputs", v.Name, stage).
			Helpf("write 'uniform', or give it a semantic")
		return true
	}
	return false
}

// isHandle reports a resource or pointer, or an array of them.
func isHandle(t *types.Type) bool {
	for t.Kind == types.Array {
		t = t.Elem()
	}
	_, _, isResource := typed.ResourceOf(t)
	return isResource || t.Kind == types.Pointer
}

// hasSemantic reports a declaration with a semantic, or of a struct whose fields all have one.
func (b *builder) hasSemantic(a *typed.Annotations, t *types.Type, depth int) bool {
	if len(a.Semantics) > 0 {
		return true
	}
	if t.Kind != types.Named || t.Decl.Kind != types.StructDecl || depth > maxDepth {
		return false
	}
	members, _ := b.fieldsOf(t)
	return len(members) > 0 && !slices.ContainsFunc(members, func(m part) bool { return !b.hasSemantic(m.Annotations, m.source, depth+1) })
}

// locate gives an entry point's varying parameters their offsets: first those with [vk::location], then the others.
func (b *builder) locate(varyings []*Var, locations taken) {
	for _, v := range varyings {
		if n, ok := b.statedLocation(v); ok {
			for _, a := range v.Type.Sizes {
				v.Offsets = append(v.Offsets, Amount{Unit: a.Unit, N: n})
				locations.of(a.Unit, 0).take(v, n, a.N)
			}
		}
	}
	for _, v := range varyings {
		for _, a := range v.Type.Sizes {
			if !v.Offsets.Has(a.Unit) {
				v.Offsets = append(v.Offsets, Amount{Unit: a.Unit, N: locations.of(a.Unit, 0).allocate(v, a.N)})
			}
		}
	}
}
