package kernel

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
)

const (
	// columnAlignment keeps the lanes of a gang within lines of the cache.
	columnAlignment = 64
	// maxUnrolledParts is the longest array that is copied to or from a frame without a loop.
	maxUnrolledParts = 16
)

// A frame is the struct in which the threads of a group keep values across barriers. It is transposed:
// each scalar of a value is a column with an element for each thread, so that a gang accesses it as one vector.
type frame struct {
	types      *ir.Types
	typ        *ir.Type
	threads    int
	transposed map[*ir.Type]*ir.Type
}

func newFrame(m *ir.Module, name string, threads int) *frame {
	return &frame{types: &m.Types, typ: m.Types.NewNamed(ir.Struct, name), threads: threads, transposed: map[*ir.Type]*ir.Type{}}
}

// add returns the index of a new field.
func (fr *frame) add(name string, t *ir.Type) int {
	fr.typ.Fields = append(fr.typ.Fields, ir.Field{Name: cmp.Or(name, "value"), Type: t})
	return len(fr.typ.Fields) - 1
}

// column returns an array of at least n of t.
func (fr *frame) column(t *ir.Type, n int) *ir.Type {
	if size := t.Size(); size > 0 && columnAlignment%size == 0 {
		n = int(ir.AlignUp(int64(n), columnAlignment/size))
	}
	return fr.types.Array(t, n)
}

func hasParts(t *ir.Type) bool { return t.Kind == ir.Struct || t.IsSequence() }

func (fr *frame) transpose(t *ir.Type) *ir.Type {
	switch {
	case t.IsSequence():
		return fr.types.Array(fr.transpose(t.Elem), t.Len)
	case t.Kind != ir.Struct:
		return fr.column(t, fr.threads)
	case fr.transposed[t] == nil:
		columns := fr.types.NewNamed(ir.Struct, fr.typ.Name+" "+strconv.Itoa(len(fr.transposed)))
		fr.transposed[t] = columns
		for _, field := range t.Fields {
			columns.Fields = append(columns.Fields, ir.Field{Name: field.Name, Type: fr.transpose(field.Type)})
		}
	}
	return fr.transposed[t]
}

func partAt(b *ir.Builder, place *ir.Inst, i int) *ir.Inst {
	if place.Type.Elem.Kind == ir.Struct {
		return b.Field(place, i)
	}
	return b.Element(place, number(b, i))
}

// loadTransposed gives the t that a thread has in the place of its transpose.
func loadTransposed(b *ir.Builder, place *ir.Inst, t *ir.Type, thread *ir.Inst) *ir.Inst {
	switch {
	case !hasParts(t):
		return b.Load(b.Element(place, thread))
	case t.Kind == ir.Array && t.Len > maxUnrolledParts:
		whole := b.Var(t, "")
		b.Count(number(b, 0), number(b, t.Len), func(i *ir.Inst) {
			b.Store(b.Element(whole, i), loadTransposed(b, b.Element(place, i), t.Elem, thread))
		})
		return b.Load(whole)
	}
	return b.MakeEach(t, func(i int) *ir.Inst { return loadTransposed(b, partAt(b, place, i), t.Part(i), thread) })
}

func storeTransposed(b *ir.Builder, place, x, thread *ir.Inst) {
	switch t := x.Type; {
	case !hasParts(t):
		b.Store(b.Element(place, thread), x)
	case t.Kind == ir.Array && t.Len > maxUnrolledParts:
		part := func(*ir.Inst) *ir.Inst { return b.Zero(t.Elem) }
		if x.Op != ir.OpZero {
			whole := b.Var(t, "")
			b.Store(whole, x)
			part = func(i *ir.Inst) *ir.Inst { return b.Load(b.Element(whole, i)) }
		}
		b.Count(number(b, 0), number(b, t.Len), func(i *ir.Inst) { storeTransposed(b, b.Element(place, i), part(i), thread) })
	default:
		for i := range t.Parts() {
			storeTransposed(b, partAt(b, place, i), b.Extract(x, i), thread)
		}
	}
}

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
		for _, child := range in.Regions {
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
	return holdsPointer(in.Type) || slices.ContainsFunc(in.Args, func(arg *ir.Inst) bool {
		t := arg.Type
		if t.Kind == ir.Pointer {
			t = t.Elem
		}
		return arg.Flags&ir.Exclusive == 0 && holdsPointer(t)
	})
}

func holdsPointer(t *ir.Type) bool {
	return t.Kind == ir.Pointer || t.Kind == ir.Array && holdsPointer(t.Elem) ||
		slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return holdsPointer(f.Type) })
}

// moveVariables puts those that outlast a stretch in the frame, which the function takes as the parameter base.
func (p *plan) moveVariables(b *ir.Builder, fr *frame, base *ir.Inst) {
	s := survey{plan: p, usages: map[*ir.Inst]*usage{}}
	s.region(p.f.Body, 0)
	thread, isTransposed := p.f.Body.Params[ThreadIndex], map[*ir.Inst]bool{}
	transposed := func(place *ir.Inst) *ir.Inst {
		isTransposed[place] = true
		return place
	}
	b.Rewrite(p.f, func(in *ir.Inst) *ir.Inst {
		switch u := s.usages[in]; {
		case u != nil && u.crosses && u.isAddressed:
			return b.Element(b.Field(base, fr.add(in.Text, fr.column(in.Type.Elem, fr.threads))), thread)
		case u != nil && u.crosses:
			return transposed(b.Field(base, fr.add(in.Text, fr.transpose(in.Type.Elem))))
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
