package ir

import (
	"slices"

	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spv"
)

// EntryPoint is a function that a pipeline or host starts.
type EntryPoint struct {
	// Name is the one that the output gives it.
	Name  string
	Stage shader.Stage
	// Func has no parameters or result on a GPU: it moves data between the interface's globals and the user's function.
	Func  *Func
	Modes []Mode
	// Interface lists the globals that the entry point declares even if no code uses them.
	Interface []*Global
	// Links tie its Varying globals to those of the interface.
	Links []Link
}

// Mode returns the entry point's of a kind, or nil.
func (e *EntryPoint) Mode(kind spv.ExecutionMode) *Mode {
	if i := slices.IndexFunc(e.Modes, func(m Mode) bool { return m.Mode == kind }); i >= 0 {
		return &e.Modes[i]
	}
	return nil
}

// Mode is an execution mode. It takes Words, or else IDs, which are globals in the Specialization space or ReadOnly ones.
type Mode struct {
	Mode  spv.ExecutionMode
	Words []uint32
	IDs   []*Global
}

// Decoration qualifies a global or a field, in Khronos's terms. It takes Words or Text.
type Decoration struct {
	Kind  spv.Decoration
	Words []uint32
	Text  string
}

// FindDecoration returns the one of a kind in a list, or nil.
func FindDecoration(list []Decoration, kind spv.Decoration) *Decoration {
	if i := slices.IndexFunc(list, func(d Decoration) bool { return d.Kind == kind }); i >= 0 {
		return &list[i]
	}
	return nil
}

// Decoration returns the global's of a kind, or nil.
func (g *Global) Decoration(kind spv.Decoration) *Decoration {
	return FindDecoration(g.Decorations, kind)
}

// Space is the memory that a global lies in.
type Space uint8

// The spaces.
const (
	Static Space = iota // the program's own; in a shader, each thread's
	Group
	Input
	Output
	// Descriptor holds a Handle that is no buffer, or an array of them.
	Descriptor
	// Uniform, Storage, PushConstant and ShaderRecord hold a Block struct; the first two also an array of them.
	Uniform
	Storage
	PushConstant
	ShaderRecord
	// Specialization holds a scalar that the host may replace, and whose default is Init. It is only loaded.
	Specialization
	RayPayload
	IncomingRayPayload
	HitAttribute
	HitObjectAttribute
	HitObjectAttributeNV
	CallableData
	IncomingCallableData
	TaskPayload
	// Device is reached only through addresses that the host supplies.
	Device
	// Parameter is a shader parameter as the source declares it, before it is split among the other spaces.
	Parameter
	// Varying stands for a value of the running entry point, until its Links are followed.
	Varying
	// Process is on the CPU: one variable for all the threads of a kernel.
	Process
)

// Asm is what an OpAsm runs.
type Asm struct {
	Block *spv.Block
	Types []*Type
	// Pure says that it writes nothing, so it goes if its value is unused. It may still read memory
	// and other threads' values, so it is never moved or merged with its like.
	Pure bool
	// Shows, if set, names the local whose value the one argument is, for a debugger. Then there are no instructions.
	Shows *ShownLocal
}

// ShownLocal is a local of the source, which may have no variable.
type ShownLocal struct {
	Name string
	Span source.Span
}
