package kernel

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spmd"
)

// maxFlattenedSize bounds the copies that a thread gets of the functions that reach barriers.
const maxFlattenedSize = 1 << 20

// A plan says which parts of a thread's function the group runs as one.
type plan struct {
	f *ir.Func
	*spmd.Uniformity
	// lifted has each barrier, each construct around one, and those around a jump that all threads take to a lifted construct.
	lifted map[*ir.Inst]bool
}

// liftBarriers returns the function that runs a whole group of a thread that reaches barriers, or nil after an error.
// That takes the group's id, the three blocks, and a frame in which threads keep their values while they wait.
func liftBarriers(m *ir.Module, thread *ir.Func, s shape, barriers map[*ir.Func]bool, sink *diag.Sink) *ir.Func {
	in := inliner{barriers: barriers, sink: sink, chosen: map[*ir.Inst]bool{}, sizes: map[*ir.Func]int{}}
	if in.measure(thread) > maxFlattenedSize {
		sink.Errorf(diag.Unsupported, thread.Span, "this kernel is too large once the functions that reach barriers are inlined")
	}
	if sink.Errors() > 0 {
		return nil
	}
	p := &plan{f: opt.Copy(m, thread, in.chosen), lifted: map[*ir.Inst]bool{}}
	p.f.Sig = &ir.Signature{Params: slices.Clone(thread.Sig.Params), Result: thread.Sig.Result}
	opt.Simplify(m, p.f)
	p.analyze()
	p.findLifted()

	b := ir.NewBuilder(m, p.f)
	fr := newFrame(m, "kernel frame of "+thread.Name, s.size.threads())
	p.separateCounters(b)
	p.moveVariables(b, fr, addParam(b, m.Types.Pointer(fr.typ)))
	p.analyze()
	return lift(m, p, s, fr)
}

// An inliner chooses the calls that lead to barriers.
type inliner struct {
	barriers map[*ir.Func]bool
	sink     *diag.Sink
	chosen   map[*ir.Inst]bool
	sizes    map[*ir.Func]int // zero while a function is being measured
}

// measure returns the size of f with those calls inlined.
func (x *inliner) measure(f *ir.Func) int {
	size := 0
	x.sizes[f] = 0
	for in := range f.Body.All() {
		if size++; !x.barriers[in.Func] {
			continue
		}
		callee, isSeen := x.sizes[in.Func]
		switch {
		case in.Op != ir.OpCall:
			x.sink.Errorf(diag.Unsupported, in.Span, "'%s' reaches a barrier, so on the CPU it can only be called directly", in.Func.Name)
		case !isSeen:
			callee = x.measure(in.Func)
		case callee == 0:
			x.sink.Errorf(diag.Unsupported, in.Span, "'%s' reaches a barrier, so it cannot be recursive", in.Func.Name)
		}
		x.chosen[in], size = true, min(size+callee, 2*maxFlattenedSize)
	}
	x.sizes[f] = size
	return size
}

func (p *plan) analyze() {
	ids := p.f.Body.Params[:idCount]
	p.Uniformity = spmd.Analyze(p.f, func(in *ir.Inst) spmd.Source {
		if in.Op == ir.OpVar || in == ids[ThreadID] || in == ids[DispatchID] || in == ids[ThreadIndex] {
			return spmd.Varies
		}
		return spmd.Derived
	})
}

func (p *plan) findLifted() {
	// The function is the parent of its own instructions, and the target of a Return, as nil.
	parents, jumps := map[*ir.Inst]*ir.Inst{}, map[*ir.Inst][]*ir.Inst{}
	var work []*ir.Inst
	for in := range p.f.Body.All() {
		for _, r := range in.Regions() {
			for _, child := range r.Insts {
				parents[child] = in
			}
		}
		if isJump(in) {
			jumps[in.Target] = append(jumps[in.Target], parents[in])
		} else if in.Op == ir.OpBarrier {
			work = append(work, in)
		}
	}
	for clear(p.lifted); len(work) > 0; {
		in := work[len(work)-1]
		if work = work[:len(work)-1]; p.lifted[in] {
			continue
		}
		p.lifted[in], work = true, append(work, parents[in])
		if len(jumps[in]) > 0 && !p.Splits(in) {
			work = append(work, jumps[in]...)
		}
	}
}

func isJump(in *ir.Inst) bool {
	return in.Op == ir.OpExit || in.Op == ir.OpContinue || in.Op == ir.OpReturn
}

// separateCounters splits a counter of a lifted loop that starts differently in each thread, but has one step:
//
//	loop %start (%i) { continue %i + %step }      loop 0 (%n) { %i = %start + %n; continue %n + %step }
//
// Threads then need not keep it, and what it indexes is still seen to be contiguous.
func (p *plan) separateCounters(b *ir.Builder) {
	continues := map[*ir.Inst][]*ir.Region{}
	var loops []*ir.Inst
	for in := range p.f.Body.All() {
		for _, r := range in.Regions() {
			if jump := r.Terminator(); jump.Op == ir.OpContinue {
				continues[jump.Target] = append(continues[jump.Target], r)
			}
		}
		if in.Op == ir.OpLoop && p.lifted[in] {
			loops = append(loops, in)
		}
	}
	known := p.f.InstCount
	for _, loop := range loops {
		if len(continues[loop]) != 1 {
			continue
		}
		body, last := loop.Regions()[0], continues[loop][0]
		jump := last.Terminator()
		for i, counter := range body.Params {
			step := stepOf(counter, jump.Args[i])
			if step == nil || step.ID >= known || !counter.Type.IsInteger() || !p.Varies(counter) || p.Varies(step) {
				continue
			}
			count := b.New(ir.OpParam, counter.Type)
			counter.Op, counter.Imm, counter.Args = ir.OpBinary, uint64(scalar.Add), []*ir.Inst{loop.Args[i], count}
			body.Params[i], body.Insts = count, append([]*ir.Inst{counter}, body.Insts...)
			before(b, p.f.Body, 0, func() { loop.Args[i] = b.Zero(count.Type) })
			before(b, last, len(last.Insts)-1, func() { jump.Args[i] = b.Binary(scalar.Add, count, step) })
		}
	}
}

// stepOf returns what next adds to counter, or nil.
func stepOf(counter, next *ir.Inst) *ir.Inst {
	if next.Op == ir.OpBinary && scalar.Op(next.Imm) == scalar.Add {
		for i, x := range next.Args {
			if x == counter {
				return next.Args[1-i]
			}
		}
	}
	return nil
}

// before puts what build emits at position i of r.
func before(b *ir.Builder, r *ir.Region, i int, build func()) {
	var added ir.Region
	b.In(&added, build)
	r.Insts = slices.Insert(r.Insts, i, added.Insts...)
}
