package kernel

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// maxCachedBytes is the largest variable in the frame that a loop works on a copy of.
const maxCachedBytes = 256

// A usage is what a thread does with a variable that it declares in lifted code.
type usage struct {
	loops   int // around the declaration
	stretch int // of the first use
	// crosses says that it may have to hold a value from one stretch to another.
	crosses bool
	// isAddressed says that some code needs it laid out as usual.
	isAddressed bool
}

// A survey finds the usage of variables. It numbers the stretches, which are the runs of code that is not lifted.
type survey struct {
	*plan
	usages  map[*ir.Inst]*usage
	stretch int
}

func (s *survey) region(r *ir.Region, loops int) {
	s.stretch++
	for _, in := range r.Insts {
		if in.Op == ir.OpVar {
			s.usages[in] = &usage{loops: loops}
		}
		if !s.lifted[in] {
			for inner := range only(in).All() {
				s.operands(inner, loops)
			}
			continue
		}
		s.operands(in, loops)
		for _, child := range in.Regions() {
			if in.Op == ir.OpLoop {
				s.region(child, loops+1)
			} else {
				s.region(child, loops)
			}
		}
		s.stretch++
	}
}

// only returns a region for walking in and what it holds.
func only(in *ir.Inst) *ir.Region { return &ir.Region{Insts: []*ir.Inst{in}} }

func (s *survey) operands(in *ir.Inst, loops int) {
	for i, arg := range in.Args {
		u := s.usages[arg.Outermost()]
		if u == nil {
			continue
		}
		u.stretch = cmp.Or(u.stretch, s.stretch)
		u.crosses = u.crosses || u.stretch != s.stretch || u.loops != loops
		if i > 0 || in.Op != ir.OpField && in.Op != ir.OpElement && in.Op != ir.OpLoad && in.Op != ir.OpStore {
			u.isAddressed = true
			u.crosses = u.crosses || mayKeepAddress(in)
		}
	}
}

// mayKeepAddress reports whether an address among the operands of in may be used again other than through its variable.
func mayKeepAddress(in *ir.Inst) bool {
	if in.Op != ir.OpCall {
		return in.Op != ir.OpTag && in.Op != ir.OpPayload && in.Op != ir.OpAtomic
	}
	return in.Type.HoldsPointer() || slices.ContainsFunc(in.Args, func(arg *ir.Inst) bool {
		t := arg.Type
		if t.Kind == ir.Pointer {
			t = t.Elem
		}
		return arg.Flags&ir.Exclusive == 0 && t.HoldsPointer()
	})
}

// cacheInLoops gives each outermost loop within a stretch its own copy of the small variables that it changes.
// The C compiler can keep those in registers, which it cannot do with the frame.
func (s *survey) cacheInLoops(b *ir.Builder, r *ir.Region) {
	outer, code := b.Region, r.Insts
	b.Region, r.Insts = r, nil
	for _, in := range code {
		if in.Op != ir.OpLoop || s.lifted[in] {
			for _, child := range in.Regions() {
				s.cacheInLoops(b, child)
			}
			b.Append(in)
			continue
		}
		variables, copies := s.cacheable(in), map[*ir.Inst]*ir.Inst{}
		for _, v := range variables {
			copies[v] = b.Var(v.Type.Elem, v.Text())
			b.Store(copies[v], b.Load(v))
		}
		for inner := range only(b.Append(in)).All() {
			if len(inner.Args) > 0 {
				inner.Args[0] = cmp.Or(copies[inner.Args[0]], inner.Args[0])
			}
		}
		for _, v := range variables {
			b.Store(v, b.Load(copies[v]))
		}
	}
	b.Region = outer
}

// cacheable returns none for a loop that may jump past its end, and leaves out one that it reaches by an earlier projection.
func (s *survey) cacheable(loop *ir.Inst) (variables []*ir.Inst) {
	isInside, isAliased, isListed := map[*ir.Inst]bool{}, map[*ir.Inst]bool{}, map[*ir.Inst]bool{}
	for in := range only(loop).All() {
		if isInside[in] = true; isJump(in) && !isInside[in.Target] {
			return nil
		}
		if len(in.Args) == 0 {
			continue
		}
		place, root := in.Args[0], in.Args[0].Outermost()
		isAliased[root] = isAliased[root] || place != root && !isInside[place]
		if u := s.usages[root]; in.Op == ir.OpStore && u != nil && u.crosses && !u.isAddressed &&
			root.Type.Elem.Size() <= maxCachedBytes && !isListed[root] {
			variables, isListed[root] = append(variables, root), true
		}
	}
	return slices.DeleteFunc(variables, func(v *ir.Inst) bool { return isAliased[v] })
}

// moveVariables puts those that outlast a stretch in the frame, which the function takes as the parameter base.
func (p *plan) moveVariables(b *ir.Builder, fr *frame, base *ir.Inst) {
	s := survey{plan: p, usages: map[*ir.Inst]*usage{}}
	s.region(p.f.Body, 0)
	s.cacheInLoops(b, p.f.Body)
	thread, isTransposed := p.f.Body.Params[ThreadIndex], map[*ir.Inst]bool{}
	transposed := func(place *ir.Inst) *ir.Inst {
		isTransposed[place] = true
		return place
	}
	b.Rewrite(p.f, func(in *ir.Inst) *ir.Inst {
		switch u := s.usages[in]; {
		case u != nil && u.crosses && u.isAddressed:
			return b.Element(b.Field(base, fr.add(in.Text(), fr.column(in.Type.Elem, fr.threads))), thread)
		case u != nil && u.crosses:
			return transposed(b.Field(base, fr.add(in.Text(), fr.transpose(in.Type.Elem))))
		case len(in.Args) == 0 || !isTransposed[in.Args[0]]:
			return in
		case in.Op == ir.OpField:
			return transposed(b.Field(in.Args[0], int(in.Imm)))
		case in.Op == ir.OpElement:
			return transposed(b.Element(in.Args[0], in.Args[1]))
		case in.Op == ir.OpLoad:
			return loadTransposed(b, in.Args[0], in.Type, thread)
		}
		storeTransposed(b, in.Args[0], in.Args[1], thread)
		return nil
	})
}
