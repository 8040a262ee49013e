package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/types"
)

// An ambient is a Varying global that code reaches without being passed it. Functions are shared between entry points,
// so each entry point wires it in its own way.
type ambient struct {
	global *ir.Global
	wire   func(*gpuEntry) *ir.Wiring
}

// An ambientKey has what identifies one: a type of series, a global's declaration, a built-in and its type, or a name.
type ambientKey struct {
	series  *types.Type
	decl    *types.Decl
	builtIn spv.BuiltIn
	typ     *ir.Type
	name    string
}

// ambient returns the global for a key. With no wire, the entry points that have it link it themselves.
func (l *lowerer) ambient(key ambientKey, name string, t *ir.Type, wire func(*gpuEntry) *ir.Wiring) *ir.Global {
	if g := l.ambientByKey[key]; g != nil {
		return g
	}
	g := l.varyingGlobal(name, t)
	lazy.Put(&l.ambientByKey, key, g)
	if wire != nil {
		l.ambients = append(l.ambients, &ambient{g, wire})
		for _, e := range l.gpuEntries {
			e.link(g, wire(e))
		}
	}
	return g
}

// builtInInput gives the place of a built-in input variable, as a t.
func (f *function) builtInInput(builtIn spv.BuiltIn, t *ir.Type) *ir.Inst {
	at := f.b.Span
	return f.b.Global(f.ambient(ambientKey{builtIn: builtIn, typ: t}, builtIn.String(), t, func(e *gpuEntry) *ir.Wiring {
		g := e.builtInVariable(builtIn, t, route{space: ir.Input})
		if g.Type != t && (isNested(g.Type) || isNested(t)) {
			e.sink.Errorf(diag.SpirvWrongOperand, at, "the built-in '%s' is used elsewhere with another shape", builtIn)
		}
		return &ir.Wiring{Variable: g}
	}))
}

// isNested reports a matrix or an array of vectors. Built-ins of any other shape can be read as one another.
func isNested(t *ir.Type) bool { return t.IsSequence() && t.Elem.IsSequence() }

// currentStage gives the shader.Stage that the code runs in.
func (f *function) currentStage() *ir.Inst {
	switch f.options.Target {
	case shader.Host:
		return f.b.Int(scalar.Int32, 0)
	case shader.Kernel:
		return f.b.Int(scalar.Int32, int64(shader.Compute))
	}
	const name = "stage"
	return f.b.Load(f.b.Global(f.ambient(ambientKey{name: name}, name, f.b.Types.Scalar(scalar.Int32), func(e *gpuEntry) *ir.Wiring {
		return &ir.Wiring{Variable: e.sharedInStage(stageKey{stage: e.stage}, func() *ir.Global { return e.constantGlobal(name, int64(e.stage)) })}
	})))
}

func (f *function) workgroupSize(t *ir.Type) *ir.Inst {
	const name = "WorkgroupSize"
	return f.b.Load(f.b.Global(f.ambient(ambientKey{name: name}, name, t, func(e *gpuEntry) *ir.Wiring {
		w := &ir.Wiring{}
		for _, g := range e.groupSize {
			w.Parts = append(w.Parts, &ir.Wiring{Variable: g})
		}
		return w
	})))
}

// globalVarying gives the place of a global that is declared `in` or `out`, and nil for any other.
func (f *function) globalVarying(ref types.Ref) *place {
	annotations := f.prog.Annotations(ref)
	isOutput := annotations.Has("out")
	if !isOutput && !annotations.Has("in") {
		return nil
	}
	t, r := f.prototype(ref).result, route{space: ir.Input}
	if isOutput {
		r.space = ir.Output
	}
	g := f.ambient(ambientKey{decl: ref.Decl}, ref.Decl.Name, f.irType(t), func(e *gpuEntry) *ir.Wiring {
		// Its locations follow those of the entry point's own parameters.
		own := r
		own.isLacking = new(bool)
		for _, v := range slices.Concat(e.where.Params, []*layout.Var{e.where.Result}) {
			if v != nil {
				own.shift += v.Type.Sizes.Of(r.unit())
			}
		}
		where, _ := e.layout.Global(ref.Decl)
		w := e.wireParameter(&entryParameter{parameter{typ: t}, ref.Decl.Name, where}, own)
		if *own.isLacking {
			return nil // which is an error only if this entry point uses it
		}
		return w
	})
	return f.varyingPlace(g, t, isOutput)
}
