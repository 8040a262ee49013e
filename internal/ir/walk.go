package ir

import (
	"iter"
	"slices"
)

// Terminator returns the instruction that ends r, or nil if r is unfinished.
func (r *Region) Terminator() *Inst {
	if n := len(r.Insts); n > 0 && r.Insts[n-1].Op.IsTerminator() {
		return r.Insts[n-1]
	}
	return nil
}

// All yields each instruction of r, and after it those of its regions. It does not yield parameters
// and results. A nil region has no instructions.
func (r *Region) All() iter.Seq[*Inst] {
	return func(yield func(*Inst) bool) { _ = r == nil || r.walk(yield) }
}

// Contains reports whether one of the instructions that All yields satisfies match.
func (r *Region) Contains(match func(*Inst) bool) bool {
	return r != nil && !r.walk(func(in *Inst) bool { return !match(in) })
}

// Depth measures how deeply control flow nests in r, if a loop counts for so many levels and anything else for so many.
func (r *Region) Depth(loop, other int) (deepest int) {
	if r == nil {
		return 0
	}
	for _, in := range r.Insts {
		own := other
		if in.Op == OpLoop {
			own = loop
		}
		for _, child := range in.Regions() {
			deepest = max(deepest, own+child.Depth(loop, other))
		}
	}
	return deepest
}

func (r *Region) walk(yield func(*Inst) bool) bool {
	for _, in := range r.Insts {
		if !yield(in) {
			return false
		}
		for _, child := range in.Regions() {
			if !child.walk(yield) {
				return false
			}
		}
	}
	return true
}

// Callee returns the signature that a Call or CallValue calls, and the arguments for its parameters.
func (in *Inst) Callee() (*Signature, []*Inst) {
	if in.Op == OpCall {
		return in.Func.Sig, in.Args
	}
	return in.Args[0].Type.Sig, in.Args[1:]
}

// IsAllocation reports whether in gives heap memory that has held nothing of another type.
func (in *Inst) IsAllocation() bool {
	p := Primitive(in.Imm)
	return in.Op == OpRuntime && (p == Allocate || p == Reallocate || p == AllocateObject)
}

// Rewrite rebuilds the body of f in order, inner regions before the instruction that holds them.
// It calls visit for each instruction, with the builder in its place and at its span. To keep the
// instruction, visit returns it, and it is appended after whatever visit emitted. Otherwise it is
// removed, and later uses of its value become uses of the result, which may be nil if there are none.
// A function with no body is left alone.
func (b *Builder) Rewrite(f *Func, visit func(*Inst) *Inst) {
	if f.Body == nil {
		return
	}
	b.Func = f
	rw := rewriter{b: b, visit: visit}
	rw.region(f.Body)
	b.Region, b.Inlined = f.Body, nil
}

type rewriter struct {
	b           *Builder
	visit       func(*Inst) *Inst
	replacement []*Inst // by ID; nil until there is one
	pending     []*Inst // a stack of the old contents of the open regions
}

func (rw *rewriter) region(r *Region) {
	start := len(rw.pending)
	rw.pending = append(rw.pending, r.Insts...)
	r.Insts = r.Insts[:0]
	for _, in := range rw.pending[start:] {
		for i, arg := range in.Args {
			if int(arg.ID) < len(rw.replacement) && rw.replacement[arg.ID] != nil {
				in.Args[i] = rw.replacement[arg.ID]
			}
		}
		for _, child := range in.Regions() {
			rw.region(child)
		}
		rw.b.Region, rw.b.Span, rw.b.Inlined = r, in.Span, in.Inlined
		if out := rw.visit(in); out == in {
			rw.b.Append(in)
		} else if out != nil {
			if rw.replacement == nil {
				rw.replacement = make([]*Inst, rw.b.Func.InstCount)
			}
			rw.replacement[in.ID] = out
		}
	}
	rw.pending = rw.pending[:start]
}

// Cloner copies instructions, with new IDs, to where its builder is. Operands and targets that it has
// copied, or that Map has given it, are replaced in the copies; others are shared with the originals.
type Cloner struct {
	b      *Builder
	copies map[*Inst]*Inst
}

// NewCloner returns a cloner that has copied nothing.
func NewCloner(b *Builder) *Cloner { return &Cloner{b: b, copies: map[*Inst]*Inst{}} }

// Map makes later copies use to where the originals use from.
func (c *Cloner) Map(from, to *Inst) { c.copies[from] = to }

// Value returns what stands for in among the copies.
func (c *Cloner) Value(in *Inst) *Inst {
	if to, ok := c.copies[in]; ok {
		return to
	}
	return in
}

// Insts appends a copy of each instruction.
func (c *Cloner) Insts(insts []*Inst) {
	for _, in := range insts {
		c.Inst(in)
	}
}

// Inst appends a copy of in and of everything inside it.
func (c *Cloner) Inst(in *Inst) *Inst {
	out := c.b.Append(c.shallow(in))
	out.SetResults(c.values(in.Results()))
	for _, r := range in.Regions() {
		child := out.AddRegion(slices.Clone(r.Cases)...)
		child.Params = c.values(r.Params)
		c.b.In(child, func() { c.Insts(r.Insts) })
	}
	return out
}

func (c *Cloner) shallow(in *Inst) *Inst {
	out := c.b.New(in.Op, in.Type, in.Args...)
	out.Span, out.Inlined, out.Target = in.Span, in.Inlined, c.Value(in.Target)
	out.Imitate(in)
	for i, arg := range in.Args {
		out.Args[i] = c.Value(arg)
	}
	c.Map(in, out)
	c.b.Func.Note(out)
	return out
}

func (c *Cloner) values(list []*Inst) []*Inst {
	var out []*Inst
	for _, in := range list {
		out = append(out, c.shallow(in))
	}
	return out
}
