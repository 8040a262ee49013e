package ir

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// The text form of what only shaders have. SPIR-V's enumerants are numbers:
//
//	global @data: $Data storage decorate(33 0, 5635 "text")
//	entrypoint "main" compute @main modes(17 8 1 1, 38 @x @y @z) interface(@data)
//
//	%0: handle<texture 2d arrayed format 3, float> = load %texture
//	%1: float = asm pure locals 1 types(float) (87 type 0 result value 0 word 2, ...) %0

var (
	spaceNames = [...]string{
		Group: "group", Input: "input", Output: "output", Descriptor: "descriptor", Uniform: "uniform", Storage: "storage",
		PushConstant: "pushconstant", ShaderRecord: "shaderrecord", Specialization: "specialization",
		RayPayload: "raypayload", IncomingRayPayload: "incomingraypayload", HitAttribute: "hitattribute",
		HitObjectAttribute: "hitobjectattribute", HitObjectAttributeNV: "hitobjectattributenv",
		CallableData: "callabledata", IncomingCallableData: "incomingcallabledata", TaskPayload: "taskpayload",
		Device: "device", Parameter: "parameter", Varying: "varying", Process: "process",
	}
	hintNames = [...]string{
		shader.Unroll: "unroll", shader.ForceUnroll: "forceunroll", shader.DontUnroll: "dontunroll",
		shader.Flatten: "flatten", shader.DontFlatten: "dontflatten",
	}
	operandNames = [...]string{
		spv.Word: "word", spv.String: "string", spv.Local: "local", spv.Result: "result", spv.Constant: "constant", spv.Value: "value",
		spv.Literal: "literal", spv.Type: "type", spv.SampledType: "sampledtype", spv.ImageType: "imagetype",
		spv.SampledImageType: "sampledimagetype", spv.Texel: "texel", spv.GLSL450: "glsl450", spv.DebugPrintf: "debugprintf",
	}
	resourceNames = [...]string{
		shader.Texture: "texture", shader.Sampler: "sampler", shader.StructuredBuffer: "structured", shader.ByteAddressBuffer: "bytes",
		shader.ConstantBuffer: "constants", shader.ParameterBlock: "block", shader.TextureBuffer: "texturebuffer",
		shader.StorageBlock: "storageblock", shader.AccelerationStructure: "acceleration", shader.RayQuery: "rayquery",
		shader.HitObject: "hitobject", shader.HitObjectNV: "hitobjectnv", shader.DynamicResource: "dynamic", shader.DynamicSampler: "dynamicsampler",
	}
	accessNames = [...]string{
		shader.ReadWrite: "readwrite", shader.Write: "write", shader.RasterizerOrdered: "ordered",
		shader.Feedback: "feedback", shader.Append: "append", shader.Consume: "consume",
	}
	rulesNames = [...]string{
		shader.Std140: "std140", shader.Std430: "std430", shader.ScalarRules: "scalar", shader.CRules: "c",
		shader.D3DConstantRules: "d3dconstant", shader.D3DStructuredRules: "d3dstructured",
	}
	shapeNames = [...]string{
		shader.Shape1D: "1d", shader.Shape2D: "2d", shader.Shape3D: "3d", shader.ShapeCube: "cube",
		shader.ShapeBuffer: "buffer", shader.ShapeSubpass: "subpass",
	}
)

// wordAt returns a space and word i, or nothing if there is no such word.
func wordAt[I ~uint8](words []string, i I) string {
	if int(i) >= len(words) {
		return " " + strconv.Itoa(int(i))
	}
	return wordIf(words[i] != "", words[i])
}

func handleText(t *Type) string {
	r := t.Resource
	text := wordAt(resourceNames[:], r.Kind) + wordAt(accessNames[:], r.Access) + wordAt(rulesNames[:], r.Rules) + wordAt(shapeNames[:], r.Shape) +
		wordIf(r.Arrayed, "arrayed") + wordIf(r.Multisampled, "multisampled") + wordIf(r.Combined, "combined") + wordIf(r.Shadow, "shadow") +
		wordIf(r.Format != 0, "format "+strconv.Itoa(int(r.Format)))
	if t.Elem != nil {
		text += ", " + t.Elem.String()
	}
	return "handle<" + strings.TrimSpace(text) + ">"
}

// listText returns a space, a word and a list in parentheses; or nothing if the list is empty.
func listText[T any](word string, list []T, item func(T) string) string {
	return wordIf(len(list) > 0, word+"("+joined(len(list), func(i int) string { return item(list[i]) })+")")
}

func wordsText(first uint32, rest []uint32) string {
	return strings.Trim(fmt.Sprint(append([]uint32{first}, rest...)), "[]")
}

func decorationsText(list []Decoration) string {
	return listText("decorate", list, func(d Decoration) string {
		return wordsText(uint32(d.Kind), d.Words) + wordIf(d.Text != "", strconv.Quote(d.Text))
	})
}

func globalText(g *Global) string { return "@" + quoteName(g.Name) }

func entryPointText(e *EntryPoint) string {
	return "entrypoint " + strconv.Quote(e.Name) + " " + e.Stage.String() + " @" + quoteName(e.Func.Name) +
		listText("modes", e.Modes, func(m Mode) string {
			text := wordsText(uint32(m.Mode), m.Words)
			for _, g := range m.IDs {
				text += " " + globalText(g)
			}
			return text
		}) + listText("interface", e.Interface, globalText)
}

func asmText(a *Asm) string {
	return wordIf(a.Pure, "pure") + wordIf(a.Block.Locals > 0, "locals "+strconv.Itoa(a.Block.Locals)) + listText("types", a.Types, (*Type).String) +
		" (" + joined(len(a.Block.Insts), func(i int) string { return asmInstText(a.Block.Insts[i]) }) + ")"
}

func asmInstText(in spv.Inst) string {
	text := strconv.Itoa(int(in.Op))
	for _, x := range in.Operands {
		text += wordAt(operandNames[:], x.Kind) + wordIf(x.N != 0, strconv.FormatUint(uint64(x.N), 10)) + wordIf(x.Text != "", strconv.Quote(x.Text))
	}
	return text
}
