package spirv

import (
	"slices"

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
	// variables may have repeats.
	variables []variable
	modes     []mode

	reachedBy *ir.EntryPoint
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

// gather adds what r and its callees ask for to total.
func (r *routine) gather(e *ir.EntryPoint, total *routine) {
	if r.reachedBy == e {
		return
	}
	r.reachedBy = e
	total.variables = append(total.variables, r.variables...)
	total.modes = append(total.modes, r.modes...)
	for _, callee := range r.callees {
		callee.gather(e, total)
	}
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

func (w *writer) entryPoint(e *ir.EntryPoint) {
	w.at = e.Func.Span
	r := w.routines[e.Func]
	var total routine
	for _, g := range e.Interface {
		if g.Space != ir.Specialization {
			total.variables = append(total.variables, variable{w.global(g), w.storageClass(g.Space)})
		}
	}
	for _, m := range e.Modes {
		total.modes = append(total.modes, w.mode(m))
	}
	r.gather(e, &total)

	var listed []id
	for _, v := range total.variables {
		if w.version >= spv.V1_4 || v.class == spv.StorageClassInput || v.class == spv.StorageClassOutput {
			listed = append(listed, v.id)
		}
	}
	slices.Sort(listed)
	operands := spv.AppendString([]uint32{uint32(executionModels[e.Stage]), r.id}, e.Name)
	w.put(&w.entryPoints, spv.OpEntryPoint, append(operands, slices.Compact(listed)...)...)

	for _, m := range append(total.modes, w.denormalModes()...) {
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
