package check

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// This file knows the names that slangc has and slango lacks, so that using one is not called a mistake.
// Each function gives the feature that a name belongs to, or nothing. docs/missing.md lists the features.

// refuseMissing reports a use of a feature, if there is one.
func (c *Checker) refuseMissing(at source.Span, name, feature string) bool {
	if feature != "" {
		c.sink.Errorf(diag.Unsupported, at, "'%s' is not supported: slango does not have %s", name, feature)
	}
	return feature != ""
}

const (
	cooperativeTypes    = "cooperative vectors and matrices"
	footprints          = "texture footprints"
	bufferPointers      = "pointers into byte-address buffers"
	coreHelpers         = "the helpers of slangc's own core module"
	workGraphs          = "work graphs"
	derivativeInterface = "derivatives as members of functions; use 'fwd_diff(f)' and 'bwd_diff(f)'"
	glslShaders         = "GLSL's built-in variables, resources and shader functions"
)

func hasAnyPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

func (c *Checker) missingGlobal(name string) string {
	switch name {
	case "linalg", "CoopVec", "CoopMat", "ICoopElement", "IFloatingPointCoopElement", "TensorLayout":
		return cooperativeTypes
	case "BFloat16", "FloatE4M3", "FloatE5M2":
		return "floating-point types other than 'half', 'float' and 'double'"
	case "IForwardDifferentiable", "IBackwardDifferentiable", "IBwdCallable", "__apply":
		return derivativeInterface
	case "IPhysicalBuffer", "IRWPhysicalBuffer":
		return bufferPointers
	case "TensorView", "DiffTensorView", "TorchTensor", "IDiffTensorWrapper", "syncTorchCudaStream", "__dispatch_kernel",
		"cudaThreadIdx", "cudaBlockIdx", "cudaBlockDim":
		return "CUDA or PyTorch"
	case "ReportHitOptix", "GetInstanceTraversable", "GetTransformListHandle", "GetTransformListSize":
		return "OptiX"
	case "NativeRef", "__isVector", "__isInt", "__isSignedInt", "__isUnsignedInt", "__isHalf", "__isBool",
		"__requireComputeDerivative", "__requireMaximallyReconverges", "__requireQuadDerivatives":
		return coreHelpers
	case "__requireTargetExtension":
		return "the targets that it is for; put it in their case of a '__target_switch'"
	}
	switch {
	case hasAnyPrefix(name, "CoopVec", "CoopMat", "coopVec", "coopMat"):
		return cooperativeTypes
	case hasAnyPrefix(name, "TextureFootprint"):
		return footprints
	case hasAnyPrefix(name, "GetTraversable"):
		return "OptiX"
	case hasAnyPrefix(name, "gl_"), c.importsGLSL() && isGLSLResourceName(name):
		return glslShaders
	}
	return ""
}

// isGLSLResourceName takes GLSL's families of names, without taking a user's own such as "textureColor".
func isGLSLResourceName(name string) bool {
	for _, kind := range [...]string{"texture", "sampler", "image"} {
		for _, scalar := range [...]string{"", "i", "u"} {
			if rest, ok := strings.CutPrefix(name, scalar+kind); ok {
				return rest == "" || hasAnyPrefix(rest, "1D", "2D", "3D", "Cube", "Buffer", "Shadow",
					"Lod", "Grad", "Proj", "Gather", "Offset", "Query", "Size", "Samples", "Load", "Store", "Atomic")
			}
		}
	}
	return name == "barrier" || hasAnyPrefix(name, "texelFetch", "subpassInput", "subpassLoad", "subgroup", "atomic", "memoryBarrier")
}

func missingMember(t *types.Type, name string) string {
	switch {
	case t.Kind == types.Func && (name == "fwd_diff" || name == "bwd_diff" || name == "apply_bwd" || name == "remat"):
		return derivativeInterface
	case t.Untupled().Kind == types.Pack && name == "MapElement":
		return coreHelpers
	case t.Kind != types.Named || !t.Decl.Is(types.Builtin):
		return ""
	case hasAnyPrefix(name, "queryFootprint", "Footprint"):
		return footprints
	case name == "TextureCoord":
		return coreHelpers
	case name == "GetBufferPointer":
		return bufferPointers
	case name == "FromRayQuery" || name == "LoadLocalRootTableConstant":
		return "the methods of 'HitObject' that only Direct3D has"
	}
	return ""
}

func missingModule(name string) string {
	if name == "experimental/workgraph" {
		return workGraphs
	}
	return ""
}

func missingStage(name string) string {
	switch name {
	case "node":
		return workGraphs
	case "dispatch":
		return "that stage"
	}
	return ""
}
