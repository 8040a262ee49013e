package main

import "strings"

// idleFlags are those of slangc that ask for what slango does anyway, or for nothing that shows in its output.
var idleFlags = [...]flag{
	{name: "-emit-spirv-directly"},
	{name: "-emit-cpu-via-cpp"},
	{name: "-whole-program"},
	{name: "-skip-spirv-validation"},
	{name: "-minimum-slang-optimization"},
	{name: "-disable-non-essential-validations"},
	{name: "-disable-source-map"},
	{name: "-enable-effect-annotations"},
	{name: "-enable-experimental-dynamic-dispatch"},
	{name: "-enable-experimental-rich-diagnostics"},
	{name: "-parameter-blocks-use-register-spaces"},
	{name: "-no-hlsl-binding"},
	{name: "-no-hlsl-pack-constant-buffer-elements"},
	{name: "-no-mangle"},
	{name: "-loop-inversion"},
	{name: "-verbose-paths"},
	{name: "-dump-ir-ids"},
	{name: "-gdefault-format"},
	{name: "-gdwarf"},
	{name: "-module-name", style: separate},
	{name: "-file-system", style: separate},
	{name: "-help-style", style: separate},
}

// refusals gives the reason for each of slangc's other flags. A name that ends in * stands for all that start so.
var refusals = [...]struct{ names, reason string }{
	{"-emit-ir -r -incomplete-library -embed-downstream-ir -dump-module -get-module-info -get-supported-module-versions -ir-compression -serial-ir -verify-debug-serial-ir",
		"slango has no binary modules, and compiles imports from source"},
	{"-emit-spirv-via-glsl", "slango writes SPIR-V directly"},
	{"-allow-glsl", "slango does not read GLSL"},
	{"-emit-cpu-via-llvm -llvm-*", "slango makes CPU code through C; set CC to choose the compiler and its flags"},
	{"-X* -pass-through -default-downstream-compiler -report-downstream-time", otherCompilers},
	{"-trace-coverage* -trace-function-coverage -trace-branch-coverage -coverage-manifest-output -track-liveness", "slango does not instrument shaders"},
	{"-separate-debug-info -separate-debug-info-output -gc7 -gpdb -gstabs -gcoff", "debug information stays in the output, in the target's usual format"},
	{"-line-directive-mode", "C output always has standard #line directives"},
	{"-spirv-core-grammar", "the grammar of SPIR-V is built in"},
	{"-spirv-resource-heap-stride -spirv-sampler-heap-stride -spirv-unified-descriptor-heap-stride", "descriptor heaps have the device's own strides"},
	{"-disable-specialization", "generics are always specialized"},
	{"-validate-uniformity -experimental-feature -enable-experimental-passes -heterogeneous -enable-machine-readable-diagnostics", "it is one of slangc's experiments"},
	{"-dump-repro* -extract-repro -load-repro* -repro-*", "slango has no reproduction archives"},
	{"-archive-type -compile-core-module -doc -load-core-module -save-core-module* -save-glsl-module-bin-source", "the core module is built in"},
	{"-dump-ast -dump-intermediate* -dump-ir-before -dump-warning-diagnostics -output-includes -report-*",
		"it shows slangc's inner workings; see '--dump-ir' and '-depfile'"},
}

const otherCompilers = "the only other compiler that slango runs is the C compiler; set CC to choose it and its flags"

// refusal says why a flag of slangc is not supported, or returns "" if it is no such flag.
func refusal(name string) string {
	for _, r := range refusals {
		for pattern := range strings.FieldsSeq(r.names) {
			if prefix, isPrefix := strings.CutSuffix(pattern, "*"); name == pattern || isPrefix && strings.HasPrefix(name, prefix) {
				return r.reason
			}
		}
	}
	if strings.HasSuffix(name, "-path") || strings.HasSuffix(name, "-version") {
		return otherCompilers
	}
	return ""
}
