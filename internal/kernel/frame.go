package kernel

import (
	"cmp"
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

// loadTransposed gives the t that a thread has in the place of its transpose.
func loadTransposed(b *ir.Builder, place *ir.Inst, t *ir.Type, thread *ir.Inst) *ir.Inst {
	switch {
	case t.Size() == 0:
		return b.Zero(t)
	case !hasParts(t):
		return b.Load(b.Element(place, thread))
	case t.Kind == ir.Array && t.Len > maxUnrolledParts:
		whole := b.Var(t, "")
		b.Count(number(b, 0), number(b, t.Len), func(i *ir.Inst) {
			b.Store(b.Element(whole, i), loadTransposed(b, b.Element(place, i), t.Elem, thread))
		})
		return b.Load(whole)
	}
	return b.MakeEach(t, func(i int) *ir.Inst { return loadTransposed(b, b.PartOf(place, i), t.Part(i), thread) })
}

func storeTransposed(b *ir.Builder, place, x, thread *ir.Inst) {
	switch t := x.Type; {
	case t.Size() == 0:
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
			storeTransposed(b, b.PartOf(place, i), b.Extract(x, i), thread)
		}
	}
}
