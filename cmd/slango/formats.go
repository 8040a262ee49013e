package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
)

const targetHelp = "the targets are spirv, spirv-asm, shader-sharedlib, shader-object-code, c, exe, sharedlib and host-object-code"

// formatNamed takes any of slangc's names for a target that slango has.
func formatNamed(name string) (slango.Format, bool) {
	switch name {
	case "none":
		return slango.NoFormat, true
	case "spirv":
		return slango.SPIRV, true
	case "spirv-asm", "spirv-assembly":
		return slango.SPIRVAssembly, true
	case "c":
		return slango.C, true
	case "shader-sharedlib", "shader-sharedlibrary", "shader-dll":
		return slango.KernelLibrary, true
	case "object-code", "shader-object-code":
		return slango.KernelObject, true
	case "exe", "executable":
		return slango.Executable, true
	case "sharedlib", "sharedlibrary", "dll":
		return slango.HostLibrary, true
	case "host-object-code":
		return slango.HostObject, true
	}
	return slango.NoFormat, false
}

// otherTargets are the rest of slangc's.
const otherTargets = "hlsl dxbc dxbc-asm dxbc-assembly dxil dxil-asm dxil-assembly glsl cpp c++ cxx hpp host-cpp host-c++ host-cxx " +
	"torch torch-binding torch-cpp torch-cpp-binding cuda cu cuh ptx cuobj cubin host-callable callable host-host-callable " +
	"metal metallib metallib-asm wgsl wgsl-spirv wgsl-spirv-asm wgsl-spirv-assembly slangvm slang-vm llvm-host-ir llvm-ir llvm-shader-ir " +
	"slang-module slang-library"

func isOtherTarget(name string) bool { return slices.Contains(strings.Fields(otherTargets), name) }

func (in *invocation) parseFormat(name string) slango.Format {
	format, ok := formatNamed(name)
	switch {
	case ok:
	case isOtherTarget(name):
		in.sink.Errorf(diag.Unsupported, nowhere, "the target '%s' is not supported", name).Helpf(targetHelp)
	default:
		in.sink.Errorf(diag.UnknownCodeGenerationTarget, nowhere, "unknown target '%s'", name).Helpf(targetHelp)
	}
	return format
}

func targetOfExtension(path string) string {
	switch extension := strings.TrimPrefix(filepath.Ext(path), "."); extension {
	case "spv":
		return "spirv"
	case "spv-asm":
		return "spirv-asm"
	case "so", "dll", "dylib":
		return "shader-sharedlib"
	case "o", "obj":
		return "object-code"
	default:
		return extension
	}
}

func (in *invocation) formatOfPath(path string) slango.Format {
	name := targetOfExtension(path)
	if _, ok := formatNamed(name); ok || isOtherTarget(name) {
		return in.parseFormat(name)
	}
	in.sink.Errorf(diag.CannotDeduceOutputFormat, nowhere, "cannot tell the target from the output '%s'", path).
		Helpf("add '-target'; or for a program, use 'slango build'")
	return slango.NoFormat
}
