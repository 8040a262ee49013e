package main

import (
	"strings"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
)

// targetFlags are those of slangc that only a compile for a target takes.
var targetFlags = [...]flag{
	{"-target", separate, (*invocation).addTarget},
	{"-entry", separate, (*invocation).addEntry},
	{"-stage", separate, (*invocation).setStage},
	{"-specialize", separate, (*invocation).specialize},
	{"-profile", separate, (*invocation).setProfile},
	{"-capability", separate, func(in *invocation, v string) { in.addCapabilities(strings.Split(v, "+")) }},
	{"-conformance", separate, (*invocation).addConformance},
	{"-reflection-json", separate, func(in *invocation, v string) { in.reflection = v }},
	{"-E", noValue, func(in *invocation, _ string) { in.preprocess = true }},
	{"-output-preprocessor", noValue, func(in *invocation, _ string) { in.preprocess = true }},
	{"-no-codegen", noValue, func(in *invocation, _ string) { in.noCode = true }},
	{"-skip-codegen", noValue, func(in *invocation, _ string) { in.noCode = true }},
	{"-source-embed-style", separate, (*invocation).setEmbedding},
	{"-source-embed-name", separate, (*invocation).setEmbeddedName},
	{"-source-embed-language", separate, func(in *invocation, v string) {
		in.choice("language to embed in", v, "c", "C", "cpp", "c++", "C++", "cxx")
	}},

	{"-matrix-layout-row-major", noValue, func(in *invocation, _ string) { in.shader.RowMajor = true }},
	{"-matrix-layout-column-major", noValue, func(in *invocation, _ string) { in.shader.RowMajor = false }},
	{"-force-glsl-scalar-layout", noValue, func(in *invocation, _ string) { in.shader.Packing = shader.ScalarPacking }},
	{"-fvk-use-scalar-layout", noValue, func(in *invocation, _ string) { in.shader.Packing = shader.ScalarPacking }},
	{"-fvk-use-dx-layout", noValue, func(in *invocation, _ string) { in.shader.Packing = shader.D3DPacking }},
	{"-fvk-use-c-layout", noValue, func(in *invocation, _ string) { in.shader.Packing = shader.CPacking }},
	{"-fvk-use-gl-layout", noValue, func(in *invocation, _ string) { in.shader.RawBuffersStd430 = true }},
	{"-fvk-b-shift", pair, func(in *invocation, v string) { in.addShift('b', v) }},
	{"-fvk-s-shift", pair, func(in *invocation, v string) { in.addShift('s', v) }},
	{"-fvk-t-shift", pair, func(in *invocation, v string) { in.addShift('t', v) }},
	{"-fvk-u-shift", pair, func(in *invocation, v string) { in.addShift('u', v) }},
	{"-fvk-bind-globals", pair, (*invocation).bindGlobals},
	{"-bindless-space-index", separate, func(in *invocation, v string) { in.shader.BindlessSpace = new(in.number(v)) }},
	{"-default-image-format-unknown", noValue, func(in *invocation, _ string) { in.shader.UnknownImageFormats = true }},
	{"-preserve-params", noValue, func(in *invocation, _ string) { in.shader.PreserveParameters = true }},

	{"-fvk-invert-y", noValue, func(in *invocation, _ string) { in.shader.InvertY = true }},
	{"-fvk-use-dx-position-w", noValue, func(in *invocation, _ string) { in.shader.InvertW = true }},
	{"-fvk-use-entrypoint-name", noValue, func(in *invocation, _ string) { in.shader.KeepEntryName = true }},
	{"-fspv-reflect", noValue, func(in *invocation, _ string) { in.shader.Reflect = true }},
	{"-fp-mode", separate, (*invocation).setFloats},
	{"-floating-point-mode", separate, (*invocation).setFloats},
	{"-denorm-mode-fp16", separate, func(in *invocation, v string) { in.setDenormals(0, v) }},
	{"-denorm-mode-fp32", separate, func(in *invocation, v string) { in.setDenormals(1, v) }},
	{"-denorm-mode-fp64", separate, func(in *invocation, v string) { in.setDenormals(2, v) }},
	{"-debug-info-include-source", noValue, func(in *invocation, _ string) { in.shader.EmbedSource = true }},
	{"-obfuscate", noValue, func(in *invocation, _ string) { in.shader.Obfuscate = true }},

	{"-restrictive-capability-check", noValue, func(in *invocation, _ string) { in.shader.RestrictiveCapabilities = true }},
	{"-ignore-capabilities", noValue, func(in *invocation, _ string) { in.shader.IgnoreCapabilities = true }},
	{"-disable-dynamic-dispatch", noValue, func(in *invocation, _ string) { in.shader.NoDynamicDispatch = true }},
	{"-msvc-style-bitfield-packing", noValue, func(in *invocation, _ string) { in.shader.MSVCBitFields = true }},
	{"-unscoped-enum", noValue, func(in *invocation, _ string) { in.shader.UnscopedEnums = true }},
	{"-disable-short-circuit", noValue, func(in *invocation, _ string) { in.shader.NoShortCircuit = true }},
	{"-zero-initialize", noValue, func(in *invocation, _ string) { in.shader.ZeroInitialize = true }},
}

func (in *invocation) addShift(class byte, values string) {
	by, space, _ := strings.Cut(values, " ")
	shift := slango.Shift{Class: class, By: in.number(by), Space: slango.AllSpaces}
	if space != "all" {
		shift.Space = in.number(space)
	}
	in.shader.Shifts = append(in.shader.Shifts, shift)
}

func (in *invocation) bindGlobals(values string) {
	index, set, _ := strings.Cut(values, " ")
	in.shader.Globals = &slango.DescriptorSlot{Index: in.number(index), Set: in.number(set)}
}

func (in *invocation) setFloats(mode string) {
	in.shader.Floats = shader.FloatMode(in.choice("floating-point mode", mode, "default", "precise", "fast"))
}

func (in *invocation) setDenormals(width int, mode string) {
	in.shader.Denormals[width] = shader.Denormals(in.choice("mode for denormals", mode, "any", "preserve", "ftz"))
}

// addConformance takes TYPE:INTERFACE[=ID]. Either name may be qualified with "::".
func (in *invocation) addConformance(text string) {
	names, id, hasID := strings.Cut(text, "=")
	colon := strings.IndexByte(strings.ReplaceAll(names, "::", ".."), ':')
	if colon <= 0 || colon == len(names)-1 {
		in.sink.Errorf(diag.InvalidConformanceOption, nowhere, "'%s' is not a conformance", text).Helpf("write 'Type:Interface' or 'Type:Interface=ID'")
		return
	}
	c := slango.Conformance{Type: names[:colon], Interface: names[colon+1:], HasID: hasID}
	if hasID {
		c.ID = uint32(in.number(id))
	}
	in.shader.Conformances = append(in.shader.Conformances, c)
}

func (in *invocation) setDependencies(path string) {
	if in.dependencies != "" {
		in.sink.Errorf(diag.DuplicateDependencyPaths, nowhere, "there is more than one '-depfile'")
	}
	in.dependencies = path
}
