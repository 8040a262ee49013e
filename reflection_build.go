package slango

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
)

// reflector turns a layout into public values.
type reflector struct {
	program typed.Shaders
	types   map[*layout.Type]*Type
}

// newReflection describes a layout.
func newReflection(program typed.Shaders, placed *layout.Program, files *source.Set) *Reflection {
	placed = placed.Reported()
	r := reflector{program, make(map[*layout.Type]*Type, 32)}
	result := &Reflection{Globals: r.scope(&placed.Globals), BindlessSpace: placed.BindlessSpace, files: files}
	for _, e := range placed.EntryPoints {
		result.EntryPoints = append(result.EntryPoints, r.entryPoint(e))
	}
	for _, text := range program.HashedStrings() {
		result.HashedStrings = append(result.HashedStrings, HashedString{text, shader.HashString(text)})
	}
	return result
}

// withUses adds what the code that was made refers to, if that is SPIR-V for one entry point that the options name.
func (r *Reflection) withUses(module *ir.Module, options *shader.Options) *Reflection {
	if module == nil || options.Target != shader.SPIRV || len(options.Entries) != 1 {
		return r
	}
	used := map[usage]bool{}
	for _, g := range module.Globals {
		u := usage{index: -1}
		for _, d := range g.Decorations {
			switch d.Kind {
			case spv.DecorationDescriptorSet:
				u.space = int64(d.Words[0])
			case spv.DecorationBinding, spv.DecorationSpecId:
				u.constant, u.index = d.Kind == spv.DecorationSpecId, int64(d.Words[0])
			}
		}
		used[u] = true
	}
	r.EntryPoints[0].used = used
	return r
}

func (r reflector) scope(s *layout.Scope) Scope {
	result := Scope{Parameters: make([]*Variable, len(s.Params))}
	for i, v := range s.Params {
		result.Parameters[i] = r.variable(v)
	}
	if whole := s.Var.Type; whole.Kind == layout.Block {
		own := whole.Container.Type.Sizes[0]
		result.Buffer = &Binding{Kind: bindingKinds[own.Unit], Count: own.N}
	}
	return result
}

func (r reflector) entryPoint(e *layout.EntryPoint) EntryPointLayout {
	annotations := r.program.Annotations(e.Func)
	result := EntryPointLayout{Name: e.Func.Decl.Name, Stage: e.Stage, Scope: r.scope(&e.Scope), Attributes: userAttributes(annotations)}
	if e.Result != nil {
		result.Result = r.variable(e.Result)
		result.Result.Attributes = nil
	}
	if e.Stage.HasGroups() {
		result.ThreadGroupSize = [3]int{1, 1, 1}
		if stated := annotations.Attribute("numthreads"); stated != nil {
			for i, size := range stated.Args {
				result.ThreadGroupSize[i] = int(size.Int)
			}
		}
	}
	result.PerSample = e.Stage == Fragment && slices.ContainsFunc(e.Params, isPerSample)
	return result
}

func isPerSample(v *layout.Var) bool {
	return v.Stage != 0 && (v.Annotations.Has("sample") || v.Semantic == "SV_SAMPLEINDEX" || slices.ContainsFunc(v.Type.Innermost().Members, isPerSample))
}

var bindingKinds = [...]BindingKind{
	layout.Input: InputBinding, layout.Output: OutputBinding, layout.Bytes: UniformBinding, layout.Slot: DescriptorBinding,
	layout.SpecializationConstant: SpecializationConstantBinding, layout.PushConstant: PushConstantBinding,
	layout.RayPayload: RayPayloadBinding, layout.HitAttributes: HitAttributesBinding, layout.CallablePayload: CallablePayloadBinding,
	layout.ShaderRecord: ShaderRecordBinding, layout.Sets: SetBinding, layout.InputAttachment: InputAttachmentBinding,
	layout.ExistentialType: ExistentialTypeBinding, layout.ExistentialObject: ExistentialObjectBinding,
	layout.ConstantRegister: ConstantBufferBinding, layout.ResourceRegister: ShaderResourceBinding,
	layout.UnorderedRegister: UnorderedAccessBinding, layout.SamplerRegister: SamplerBinding,
}

func bounded(n int64) int64 {
	if n >= shader.Unbounded {
		return Unbounded
	}
	return n
}

func (r reflector) variable(v *layout.Var) *Variable {
	result := &Variable{
		Name: v.Name, Type: r.typeOf(v.Type), Bindings: bindingsOf(v), Semantic: v.Semantic, SemanticIndex: v.SemanticIndex,
		Format: formatOf(v), Shared: v.Annotations.Has("shared"), Attributes: userAttributes(v.Annotations), at: v.Annotations.Span,
	}
	if v.Type.Sizes.Has(layout.Input) || v.Type.Sizes.Has(layout.Output) {
		result.Stage = v.Stage
	}
	return result
}

func bindingsOf(v *layout.Var) []Binding {
	var list []Binding
	for _, size := range v.Type.Sizes {
		b := Binding{Kind: bindingKinds[size.Unit], Space: int64(v.Index), Count: bounded(size.N)}
		if offset := v.Offsets.Find(size.Unit); offset != nil {
			b.Space, b.Index = b.Space+int64(offset.Space), bounded(offset.N)
		}
		list = append(list, b)
	}
	return list
}

// formatOf returns the format that a texture states, or else the one that its integers or halves imply.
func formatOf(v *layout.Var) string {
	if stated := v.Annotations.Attribute("format"); stated != nil {
		if format, ok := shader.ParseImageFormat(stated.Args[0].Text); ok && format != 0 {
			return format.String()
		}
		return ""
	}
	r, texel, _ := typed.ResourceOf(v.Type.Innermost().Source)
	if r.Kind != shader.Texture || r.Shape == shader.ShapeSubpass || v.Annotations.Has("unorm") || v.Annotations.Has("snorm") {
		return ""
	}
	format := typed.FormatOf(texel, v.Annotations)
	if format == 0 || strings.HasSuffix(format.String(), "32f") {
		return ""
	}
	return format.String()
}

func userAttributes(a *typed.Annotations) []Attribute {
	var list []Attribute
	for _, attribute := range a.Attributes {
		if attribute.Decl == nil {
			continue
		}
		result := Attribute{Name: strings.TrimSuffix(attribute.Decl.Name, "Attribute")}
		for _, arg := range attribute.Args {
			kind := IntArgument
			switch arg.Kind {
			case typed.FloatArgument:
				kind = FloatArgument
			case typed.TextArgument:
				kind = TextArgument
			}
			result.Arguments = append(result.Arguments, Argument{kind, arg.Int, arg.Float, arg.Text})
		}
		list = append(list, result)
	}
	return list
}
