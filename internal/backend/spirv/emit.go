// Package spirv writes IR that is legal for a GPU as a SPIR-V module. Package gpu says what that is.
package spirv

import (
	"slices"

	"github.com/slango-lang/slango/internal/callgraph"
	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spv"
)

// Emit returns the words of the module, or nil if it reported an error.
func Emit(m *ir.Module, files *source.Set, options *shader.Options, sink *diag.Sink) []uint32 {
	d := dialect{spv.Version(capability.SPIRVVersion(options)), capability.Enabled(options, "vk_mem_model")}
	for {
		w := newWriter(m, files, options, sink, d)
		w.module()
		if w.failed {
			return nil
		}
		needs := spv.Survey(d.version, w.bound, w.capabilities, w.imports, w.entryPoints, w.modes, w.annotations, w.declarations, w.code)
		needed := dialect{needs.Version, slices.Contains(needs.Capabilities, spv.CapabilityVulkanMemoryModel)}
		if needed == d {
			return w.assemble(needs)
		}
		d = needed // which can only rise
	}
}

// dialect is what changes how the same program is written.
type dialect struct {
	version     spv.Version
	vulkanModel bool
}

// id names a type, a value or a label in the module. Zero is none.
type id = uint32

// section is a run of instructions.
type section = []uint32

type writer struct {
	m       *ir.Module
	files   *source.Set
	options *shader.Options
	sink    *diag.Sink
	dialect

	// at is where an error is reported.
	at     source.Span
	failed bool
	bound  id

	capabilities, imports, entryPoints, modes, sources, names, annotations, groups, declarations, code section
	// extensions are those that spirv_asm blocks ask for.
	extensions []string

	// interned has the instructions that are written once, by their words.
	interned map[string]id
	key      []byte

	typeTable
	globals      map[*ir.Global]id
	asmVariables map[asmVariable]id
	// bufferBlocks are the structs of storage buffers, where those are still declared as uniform ones.
	bufferBlocks map[*ir.Type]bool
	routines     map[*ir.Func]*routine
	queue        []*routine
	debug        *debugInfo
}

func newWriter(m *ir.Module, files *source.Set, options *shader.Options, sink *diag.Sink, d dialect) *writer {
	return &writer{
		m: m, files: files, options: options, sink: sink, dialect: d, bound: 1,
		interned:  make(map[string]id, 64),
		typeTable: typeTable{types: map[*ir.Type]id{}},
		globals:   map[*ir.Global]id{},
		routines:  map[*ir.Func]*routine{},
	}
}

func (w *writer) module() {
	if w.vulkanModel {
		w.put(&w.capabilities, spv.OpCapability, uint32(spv.CapabilityVulkanMemoryModel))
	}
	w.findBufferBlocks()
	w.startDebugInfo()
	for _, e := range w.m.EntryPoints {
		w.routine(e.Func).name = e.Name
	}
	f := &function{writer: w}
	for len(w.queue) > 0 {
		next := w.queue[0]
		w.queue = w.queue[1:]
		f.write(next)
	}
	for _, g := range w.m.Globals {
		if w.options.PreserveParameters && g.Space >= ir.Descriptor && g.Space <= ir.Specialization {
			w.global(g)
		}
	}
	demands := &callgraph.Reach[*routine, demand]{Survey: surveyDemands}
	for _, e := range w.m.EntryPoints {
		w.entryPoint(e, demands)
	}
	w.limit("global variables", len(w.globals), maxGlobals)
	w.limit("ids", int(w.bound), maxBound)
}

func (w *writer) assemble(needs spv.Needs) []uint32 {
	// The generator is zero, which stands for a tool that is not in Khronos's registry.
	head := section{spv.Magic, w.version.Word(), 0, w.bound, 0}
	addressing, memory := spv.AddressingModelLogical, spv.MemoryModelGLSL450
	for _, c := range needs.Capabilities {
		w.put(&head, spv.OpCapability, uint32(c))
		if c == spv.CapabilityPhysicalStorageBufferAddresses {
			addressing = spv.AddressingModelPhysicalStorageBuffer64
		}
	}
	for _, x := range needs.Extensions {
		w.extensions = append(w.extensions, x.String())
	}
	slices.Sort(w.extensions)
	for _, name := range slices.Compact(w.extensions) {
		w.putText(&head, spv.OpExtension, name)
	}
	head = append(head, w.imports...)
	if w.vulkanModel {
		memory = spv.MemoryModelVulkan
	}
	w.put(&head, spv.OpMemoryModel, uint32(addressing), uint32(memory))
	return slices.Concat(head, w.entryPoints, w.modes, w.sources, w.names, w.annotations, w.groups, w.declarations, w.code)
}
