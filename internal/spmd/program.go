package spmd

import (
	"fmt"
	"slices"
	"sync"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
)

// A program is the flat copies of the functions that spreads reach, and the vector functions made from those.
type program struct {
	// spreads counts those in each function.
	spreads map[*ir.Func]int

	m       *ir.Module
	b       *ir.Builder
	shapes  *shapes
	options Options
	sink    *diag.Sink

	copies         map[*ir.Func]*ir.Func // by original
	flat           map[*ir.Func]*function
	order          []*ir.Func            // the keys of flat
	wrapped        map[*ir.Func]*ir.Inst // what each function made by flattener.throughMemory does
	copiers        map[copier]*ir.Func
	hasWaves       bool
	hasAtomics     bool
	names          int
	valuesUseWaves func() bool
	pending        []*version
}

// A function is what is known of a flat function, whatever its arguments are.
type function struct {
	name      string
	isRoot    bool      // a Spread names it
	addresses []address // by ID
	versions  map[versionKey]*version
	// guarded is the result of withGuards, once that is known.
	guarded *ir.Func
	// mayGiveUp marks a function that withGuards made. A Kill in it ends the whole gang, and its versions give whether none did.
	mayGiveUp bool
	load      *load
}

func newProgram(m *ir.Module, options Options, sink *diag.Sink) *program {
	return &program{
		m: m, b: ir.NewBuilder(m, nil), shapes: newShapes(&m.Types), options: options, sink: sink,
		valuesUseWaves: sync.OnceValue(func() bool { return functionValuesUseWaves(m) }),
		spreads:        map[*ir.Func]int{},
		copies:         map[*ir.Func]*ir.Func{}, flat: map[*ir.Func]*function{}, wrapped: map[*ir.Func]*ir.Inst{},
	}
}

// newFunc adds a function with no body that stands for another in some role.
func (p *program) newFunc(from *ir.Func, role string, sig *ir.Signature) *ir.Func {
	name := from.Name
	if known := p.flat[from]; known != nil {
		name = known.name
	}
	p.names++
	f := p.m.NewFunc(fmt.Sprintf("%s (%s, %d)", name, role, p.names), sig, from.Span)
	f.Stage, f.Builtin, f.Origin = ir.Legal, from.Builtin, from.Origin
	return f
}

// prepare makes the flat copies of roots and of all that they call.
func (p *program) prepare(roots []*ir.Func) {
	for _, f := range roots {
		p.flat[p.copyOf(f)].isRoot = true
	}
	for i := 0; i < len(p.order); i++ { //nolint:intrange // the list grows
		p.fill(p.order[i])
	}
	p.inline(roots)
	isFlat := func(f *ir.Func) bool { return p.flat[f] != nil }
	opt.TidyWhere(p.m, isFlat)
	for _, f := range p.order {
		p.b.Rewrite(f, p.offsetAsElement)
		p.b.Rewrite(f, p.splitArithmetic)
	}
	p.traceAddresses()
	for _, f := range p.order {
		// Each part is then uniform or not on its own.
		opt.SplitVariables(p.m, f, func(v *ir.Inst) bool { return p.isBulky(v.Type.Elem) && !p.flat[f].addresses[v.ID].escapes.holds })
		f.Sig = p.flatSignature(f.Sig)
	}
	for _, f := range p.order {
		p.flatten(f)
	}
	opt.TidyWhere(p.m, isFlat)
	for _, f := range p.order {
		opt.Sweep(f) // of the loads of fields that nothing uses
	}
	p.traceAddresses()
	for _, f := range p.order {
		p.sinkExits(f)
	}
	p.traceAddresses()
}

// copyOf returns the copy of f, which shares its body until it is filled.
func (p *program) copyOf(f *ir.Func) *ir.Func {
	if p.copies[f] == nil {
		own := p.newFunc(f, "flat", f.Sig)
		own.Body, own.Inline = f.Body, f.Inline
		p.copies[f] = own
		p.adopt(own, f.Name)
	}
	return p.copies[f]
}

func (p *program) adopt(f *ir.Func, name string) {
	p.flat[f], p.order = &function{name: name, versions: map[versionKey]*version{}}, append(p.order, f)
}

// cloneBody gives f a copy of a body, and returns what made it.
func (p *program) cloneBody(f *ir.Func, body *ir.Region) *ir.Cloner {
	cloner := ir.NewCloner(p.b)
	for i, param := range p.b.Begin(f) {
		param.With(body.Params[i].Flags).SetText(body.Params[i].Text())
		cloner.Map(body.Params[i], param)
	}
	cloner.Insts(body.Insts)
	return cloner
}

func (p *program) fill(f *ir.Func) {
	p.cloneBody(f, f.Body)
	p.b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		if in.Op == ir.OpSpread { // the lanes are taken
			p.b.ExpandSpread(in)
			return nil
		}
		return in
	})
	for in := range f.Body.All() {
		p.hasWaves = p.hasWaves || in.Op == ir.OpWave
		p.hasAtomics = p.hasAtomics || in.Op == ir.OpAtomic
		if in.Op == ir.OpCall && in.Func.Body != nil {
			in.Func = p.copyOf(in.Func)
		}
	}
}

// discard removes some of the flat functions from the module.
func (p *program) discard(isUnwanted func(*ir.Func) bool) {
	p.m.Funcs = slices.DeleteFunc(p.m.Funcs, func(f *ir.Func) bool { return p.flat[f] != nil && isUnwanted(f) })
	p.order = slices.DeleteFunc(p.order, isUnwanted)
}

// sizeOf counts the instructions that are likely to become machine code.
func sizeOf(r *ir.Region) (n int) {
	for in := range r.All() {
		if in.Op != ir.OpConst && in.Op != ir.OpExtract && in.Op != ir.OpMake && in.Op != ir.OpField && !in.Op.IsTerminator() {
			n++
		}
	}
	return n
}

// analyze finds what varies in a flat function, given the parameters that do.
func (p *program) analyze(f *ir.Func, varies func(param *ir.Inst) bool) *Uniformity {
	return analyze(f, p.onlyReads, func(in *ir.Inst) Source {
		if in.Op == ir.OpParam && varies(in) {
			return Varies
		}
		return sourceInGang(in)
	})
}

// analyzeAlone finds what may vary in a flat function, whoever calls it.
func (p *program) analyzeAlone(f *ir.Func) *Uniformity {
	return p.analyze(f, func(param *ir.Inst) bool { return !p.flat[f].isRoot || param == f.Body.Params[0] })
}
