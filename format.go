package slango

import (
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/toolchain"
)

// Format is a kind of output, by slangc's name for it.
type Format string

// The formats.
const (
	// NoFormat only reports errors and warnings.
	NoFormat      Format = ""
	SPIRV         Format = "spirv"
	SPIRVAssembly Format = "spirv-asm"
	// C is the text of the kernels, or of the program if there is no entry point.
	C Format = "c"
	// KernelLibrary and KernelObject export compute entry points, with slangc's calling convention for the CPU.
	KernelLibrary Format = "shader-sharedlib"
	KernelObject  Format = "shader-object-code"
	// Executable, HostLibrary and HostObject hold a CPU program: its main and the functions that it exports.
	Executable  Format = "exe"
	HostLibrary Format = "sharedlib"
	HostObject  Format = "host-object-code"
)

func (f Format) target() shader.Target {
	switch f {
	case SPIRV, SPIRVAssembly:
		return shader.SPIRV
	case C, KernelLibrary, KernelObject:
		return shader.Kernel
	}
	return shader.Host
}

func (f Format) product() Product {
	switch f {
	case KernelLibrary, HostLibrary:
		return toolchain.SharedLibrary
	case KernelObject, HostObject:
		return toolchain.Object
	}
	return toolchain.Program
}

func (f Format) isKnown() bool {
	return f.target() != shader.Host || f == NoFormat || f == Executable || f == HostLibrary || f == HostObject
}

type (
	// ShaderOptions are those of slangc that depend on a target. A [Request] sets their Target from its format.
	ShaderOptions = shader.Options
	// Entry asks for an entry point by Name, with its Stage unless the function has a [shader] attribute.
	Entry = shader.Entry
	// Conformance names a Type that the host may store in a value of an Interface type, under an ID if HasID.
	Conformance = shader.Conformance
	// Shift adds By to the Direct3D registers of one Class ('b', 's', 't' or 'u') and Space, or of [AllSpaces].
	Shift = shader.Shift
	// DescriptorSlot is an Index in a descriptor Set.
	DescriptorSlot = shader.Binding
	// Stage is a step of a pipeline.
	Stage = shader.Stage
)

// AllSpaces is the Space of a [Shift] that applies to each.
const AllSpaces = shader.AllSpaces

// The stages.
const (
	Vertex        = shader.Vertex
	Hull          = shader.Hull
	Domain        = shader.Domain
	Geometry      = shader.Geometry
	Fragment      = shader.Fragment
	Compute       = shader.Compute
	RayGeneration = shader.RayGeneration
	Intersection  = shader.Intersection
	AnyHit        = shader.AnyHit
	ClosestHit    = shader.ClosestHit
	Miss          = shader.Miss
	Callable      = shader.Callable
	Mesh          = shader.Mesh
	Amplification = shader.Amplification
)

// The values of [ShaderOptions].Packing, Floats and Denormals, apart from the defaults.
const (
	ScalarPacking     = shader.ScalarPacking
	D3DPacking        = shader.D3DPacking
	CPacking          = shader.CPacking
	PreciseFloats     = shader.PreciseFloats
	FastFloats        = shader.FastFloats
	PreserveDenormals = shader.PreserveDenormals
	FlushDenormals    = shader.FlushDenormals
)
