package ir

import (
	"cmp"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

const (
	// maxInstructions bounds all that are ever made for one module, and so whatever multiplies code: instances, unrolling, inlining, derivatives.
	maxInstructions = 6_000_000
	// instructionWork is what one counts for, if each operand counts for one.
	instructionWork = 16
)

// RenewBudget lets builders make as many instructions again. It is for linear work that no [diag.Sink.Guard] surrounds.
func (m *Module) RenewBudget() { m.Types.work = 0 }

// Builder appends instructions to a region of a function, and folds what it can, so a constructor
// of a value may return a constant or an earlier instruction. Func, Region and Span may be set at will.
type Builder struct {
	Types  *Types
	Func   *Func
	Region *Region
	// Span and Inlined are given to each new instruction.
	Span    source.Span
	Inlined *CallSite

	insts    slab[Inst]
	operands slab[*Inst]
}

// NewBuilder returns a builder at the end of the body of f, which may be nil or have no body yet.
func NewBuilder(m *Module, f *Func) *Builder {
	b := &Builder{Types: &m.Types, Func: f}
	if f != nil {
		b.Region, b.Span = f.Body, f.Span
	}
	return b
}

// NewFunc adds a function with no body to the module.
func (m *Module) NewFunc(name string, sig *Signature, at source.Span) *Func {
	f := &Func{Name: name, Sig: sig, Span: at}
	m.Funcs = append(m.Funcs, f)
	return f
}

// Begin gives f an empty body, moves the builder there and returns the parameters.
func (b *Builder) Begin(f *Func) []*Inst {
	f.Body = &Region{}
	b.Func, b.Region, b.Span = f, f.Body, f.Span
	for _, p := range f.Sig.Params {
		b.AddParam(f.Body, p.Type)
	}
	return f.Body.Params
}

// New makes an instruction that is in no region. It copies args.
func (b *Builder) New(op Op, t *Type, args ...*Inst) *Inst {
	if b.Types.work += instructionWork + len(args); b.Types.work > maxInstructions*instructionWork {
		diag.Abandon(cmp.Or(b.Func.Origin, b.Span, b.Func.Span), "the program expands to more than %d instructions", maxInstructions)
	}
	in := &b.insts.take(1)[0]
	in.Op, in.Span, in.Inlined, in.Type = op, b.Span, b.Inlined, t
	b.Func.Adopt(in)
	if len(args) > 0 {
		in.Args = b.operands.take(len(args))
		copy(in.Args, args)
	}
	return in
}

// Append puts an instruction of this function at the end of the region.
func (b *Builder) Append(in *Inst) *Inst {
	b.Region.Insts = append(b.Region.Insts, in)
	return in
}

// Emit appends a new instruction without folding it.
func (b *Builder) Emit(op Op, t *Type, args ...*Inst) *Inst { return b.Append(b.New(op, t, args...)) }

func (b *Builder) emitImm(op Op, imm uint64, t *Type, args ...*Inst) *Inst {
	in := b.Emit(op, t, args...)
	in.Imm = imm
	return in
}

func (b *Builder) emitText(op Op, text string, t *Type, args ...*Inst) *Inst {
	in := b.Emit(op, t, args...)
	in.SetText(text)
	return in
}

// AddParam gives r another parameter.
func (b *Builder) AddParam(r *Region, t *Type) *Inst {
	p := b.New(OpParam, t)
	r.Params = append(r.Params, p)
	return p
}

// AddResult gives a Block, If, Loop or Switch another result.
func (b *Builder) AddResult(in *Inst, t *Type) *Inst {
	r := b.New(OpResult, t)
	in.SetResults(append(in.Results(), r))
	return r
}

// In runs build with the builder at the end of r, then moves it back.
func (b *Builder) In(r *Region, build func()) {
	outer := b.Region
	b.Region = r
	build()
	b.Region = outer
}

// Terminated reports whether the region already ends in a terminator.
func (b *Builder) Terminated() bool { return b.Region.Terminator() != nil }

// slab hands out pieces of chunks that double in size, so that small functions stay small.
type slab[T any] struct {
	free  []T
	chunk int
}

func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		s.chunk = min(max(2*s.chunk, 8), 256)
		s.free = make([]T, max(s.chunk, n))
	}
	piece := s.free[:n:n]
	s.free = s.free[n:]
	return piece
}

// StandAt makes new instructions come from the same source as in.
func (b *Builder) StandAt(in *Inst) { b.Span, b.Inlined = in.Span, in.Inlined }
