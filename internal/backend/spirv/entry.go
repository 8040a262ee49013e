package spirv

import (
	"slices"

	"github.com/slango-lang/slango/internal/callgraph"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// routine is a function of the module, with what it asks of the entry points that reach it.
type routine struct {
	fn   *ir.Func
	id   id
	name string

	callees []*routine
	demands []demand // with repeats
}

// A demand is a variable to list in the interface, or else a mode.
type demand struct {
	variable
	mode *mode
}

func (r *routine) uses(v id, class spv.StorageClass) {
	r.demands = append(r.demands, demand{variable: variable{v, class}})
}

func surveyDemands(r *routine, calls func(*routine), has func(demand)) {
	for _, d := range r.demands {
		has(d)
	}
	for _, callee := range r.callees {
		calls(callee)
	}
}

type variable struct {
	id    id
	class spv.StorageClass
}

// mode is an OpExecutionMode or OpExecutionModeId, less its entry point.
type mode struct {
	op       spv.Op
	operands []uint32
}

// routine queues a function to be written, the first time.
func (w *writer) routine(f *ir.Func) *routine {
	r := w.routines[f]
	if r == nil {
		r = &routine{fn: f, id: w.newID(), name: f.Name}
		w.routines[f], w.queue = r, append(w.queue, r)
	}
	return r
}

var executionModels = [...]spv.ExecutionModel{
	shader.Vertex:        spv.ExecutionModelVertex,
	shader.Hull:          spv.ExecutionModelTessellationControl,
	shader.Domain:        spv.ExecutionModelTessellationEvaluation,
	shader.Geometry:      spv.ExecutionModelGeometry,
	shader.Fragment:      spv.ExecutionModelFragment,
	shader.Compute:       spv.ExecutionModelGLCompute,
	shader.RayGeneration: spv.ExecutionModelRayGenerationKHR,
	shader.Intersection:  spv.ExecutionModelIntersectionKHR,
	shader.AnyHit:        spv.ExecutionModelAnyHitKHR,
	shader.ClosestHit:    spv.ExecutionModelClosestHitKHR,
	shader.Miss:          spv.ExecutionModelMissKHR,
	shader.Callable:      spv.ExecutionModelCallableKHR,
	shader.Mesh:          spv.ExecutionModelMeshEXT,
	shader.Amplification: spv.ExecutionModelTaskEXT,
}

func (w *writer) entryPoint(e *ir.EntryPoint, graph *callgraph.Reach[*routine, demand]) {
	w.at = e.Func.Span
	r := w.routines[e.Func]
	for _, g := range e.Interface {
		if g.Space != ir.Specialization {
			r.uses(w.global(g), w.storageClass(g.Space))
		}
	}
	var modes []mode
	for _, m := range e.Modes {
		modes = append(modes, w.mode(m))
	}
	var listed []id
	for _, d := range graph.From(r) {
		if d.mode != nil {
			modes = append(modes, *d.mode)
		} else if w.version >= spv.V1_4 || d.class == spv.StorageClassInput || d.class == spv.StorageClassOutput {
			listed = append(listed, d.id)
		}
	}
	slices.Sort(listed)
	operands := spv.AppendString([]uint32{uint32(executionModels[e.Stage]), r.id}, e.Name)
	w.put(&w.entryPoints, spv.OpEntryPoint, append(operands, listed...)...)

	for _, m := range append(modes, w.denormalModes()...) {
		w.putOnce(&w.modes, m.op, append([]uint32{r.id}, m.operands...)...)
	}
	w.debug.entryPoint(e)
}

func (w *writer) mode(m ir.Mode) mode {
	operands := append([]uint32{uint32(m.Mode)}, m.Words...)
	if len(m.IDs) == 0 {
		return mode{spv.OpExecutionMode, operands}
	}
	for _, g := range m.IDs {
		if g.Space == ir.Specialization {
			operands = append(operands, w.global(g))
		} else {
			operands = append(operands, w.constant(g.Type, g.Init))
		}
	}
	return mode{spv.OpExecutionModeId, operands}
}

func (w *writer) denormalModes() (modes []mode) {
	for i, k := range [...]scalar.Kind{scalar.Half, scalar.Float, scalar.Double} {
		switch w.options.Denormals[i] {
		case shader.PreserveDenormals:
			modes = append(modes, mode{spv.OpExecutionMode, []uint32{uint32(spv.ExecutionModeDenormPreserve), uint32(k.Width())}})
		case shader.FlushDenormals:
			modes = append(modes, mode{spv.OpExecutionMode, []uint32{uint32(spv.ExecutionModeDenormFlushToZero), uint32(k.Width())}})
		}
	}
	return modes
}
