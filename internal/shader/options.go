// Package shader is the vocabulary that all phases share about shaders: targets and their options,
// stages, the kinds of resource, and image formats.
package shader

// Target is what code is made for.
type Target uint8

// The targets.
const (
	// Host is a CPU program that starts at main. Checking with no target uses it too.
	Host Target = iota
	// Kernel is compute entry points for the CPU, which a host calls.
	Kernel
	SPIRV
)

// Options are what a compile for one target depends on. The zero value is slangc's defaults.
type Options struct {
	Target Target
	// Entries are the entry points to compile. With none, those marked [shader] are.
	Entries []Entry
	// Profile is as -profile gives it, without a stage or capabilities: "spirv_1_4", "sm_6_5", or empty.
	Profile string
	// Capabilities are those of -capability, and those after a '+' in -profile.
	Capabilities []string
	// RestrictiveCapabilities makes it an error to need more than the profile has. IgnoreCapabilities reports nothing.
	RestrictiveCapabilities, IgnoreCapabilities bool
	// Conformances are the types that interface-typed data from the host may hold.
	Conformances []Conformance
	// NoDynamicDispatch makes a call on a value whose type is only known at run time an error.
	NoDynamicDispatch bool

	// RowMajor is the order of matrices in memory that state none.
	RowMajor bool
	Packing  Packing
	// RawBuffersStd430 lays out what byte-address buffers load and store by std430, and not as Direct3D does.
	RawBuffersStd430 bool
	Shifts           []Shift
	// Globals places the buffer that holds the loose uniform parameters.
	Globals *Binding
	// BindlessSpace is the descriptor set for descriptor handles, if not the first that is free.
	BindlessSpace *int
	// UnknownImageFormats leaves the format of a writable image unknown, and does not infer it from the element type.
	UnknownImageFormats bool
	// PreserveParameters keeps the resources that no code uses.
	PreserveParameters bool

	// InvertY negates the y of a position that is output. InvertW gives a fragment 1/w as its position's w.
	InvertY, InvertW bool
	// KeepEntryName does not rename a lone entry point to "main".
	KeepEntryName bool
	// Reflect decorates parameters with their semantics and source types.
	Reflect bool
	// Debug is the level of -g. EmbedSource includes the source text at level 1 too.
	Debug       int
	EmbedSource bool
	// Obfuscate leaves out all names and places of the source.
	Obfuscate bool
	Floats    FloatMode
	// Denormals is for 16, 32 and 64 bits.
	Denormals [3]Denormals

	// ZeroIndexBounds makes a CPU kernel use index zero for one that is out of range.
	ZeroIndexBounds bool

	// These change the language.
	MSVCBitFields, UnscopedEnums, NoShortCircuit, ZeroInitialize bool
}

// Entry asks for an entry point.
type Entry struct {
	// Name may be qualified, and may have generic arguments.
	Name string
	// Stage may be left out where the function has a [shader] attribute.
	Stage Stage
	// File is the input file to look in. If it is empty, all are.
	File string
	// Specialize are the texts of the generic arguments.
	Specialize []string
}

// Conformance says that a type may stand for an interface, with ID as its number in memory if HasID.
type Conformance struct {
	Type, Interface string
	ID              uint32
	HasID           bool
}

// Packing replaces the default rules of layout for all buffers.
type Packing uint8

// The packings.
const (
	DefaultPacking Packing = iota
	ScalarPacking
	D3DPacking
	CPacking
)

// Binding is a place in a descriptor set.
type Binding struct{ Index, Set int }

// AllSpaces is the Space of a Shift that applies to each.
const AllSpaces = -1

// Shift is added to the Direct3D registers of one class ('b', 's', 't' or 'u') and space, to make bindings.
type Shift struct {
	Class     byte
	By, Space int
}

// FloatMode says which changes to floating-point results are allowed.
type FloatMode uint8

// The modes of -fp-mode.
const (
	DefaultFloats FloatMode = iota
	PreciseFloats
	FastFloats
)

// Denormals says what happens to denormal numbers.
type Denormals uint8

// The modes of -denorm-mode.
const (
	AnyDenormals Denormals = iota
	PreserveDenormals
	FlushDenormals
)
