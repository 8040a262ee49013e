package spmd

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
)

// copyPlace fills a place from another, or with zeros if that is nil.
func (fl *flattener) copyPlace(to, from *ir.Inst) {
	t, places := to.Type.Elem, []*ir.Inst{to}
	if from != nil {
		places = append(places, from)
	}
	isSpecial := func(place *ir.Inst) bool { return place.Type != fl.m.Types.Pointer(t) }
	if t.IsSequence() || fl.shapes.of(t).steps <= maxCopySteps || slices.ContainsFunc(places, isSpecial) {
		fl.copyParts(to, from)
	} else {
		fl.b.Call(fl.copierOf(copier{t, len(places)}), places...)
	}
}

func (fl *flattener) copyParts(to, from *ir.Inst) {
	b, t := fl.b, to.Type.Elem
	copyPart := func(project func(*ir.Inst) *ir.Inst) {
		if from == nil {
			fl.copyPlace(project(to), nil)
		} else {
			fl.copyPlace(project(to), project(from))
		}
	}
	copyField := func(i int) { copyPart(func(place *ir.Inst) *ir.Inst { return b.PartOf(place, i) }) }
	switch {
	case !fl.isBulky(t) && from == nil:
		fl.store(to, fl.zeros(t))
	case !fl.isBulky(t):
		fl.store(to, fl.load(from))
	case t.IsSequence():
		b.Count(b.Int(scalar.Int64, 0), b.Int(scalar.Int64, int64(t.Len)), func(i *ir.Inst) {
			copyPart(func(place *ir.Inst) *ir.Inst { return b.Element(place, i) })
		})
	case t.Kind == ir.Union && from == nil:
		b.Store(fl.tagPlace(to), b.Int(scalar.Uint32, 0))
	case t.Kind == ir.Union:
		fl.withCase(to, fl.tag(from), copyField)
	default:
		for i := range t.Fields {
			copyField(i)
		}
	}
}

// A copier is a flat function that does copyPlace. With one place it writes zeros.
type copier struct {
	typ    *ir.Type
	places int
}

// copierOf keeps the code for types that hold one another linear in their count.
func (fl *flattener) copierOf(c copier) *ir.Func {
	if fl.copiers[c] == nil {
		params := slices.Repeat([]ir.Param{{Type: fl.m.Types.Pointer(c.typ)}}, c.places)
		f := fl.newFunc(fl.b.Func, "copy", &ir.Signature{Params: params, Result: fl.m.Types.Void()})
		f.Inline = ir.InlineNever
		fl.adopt(f, "copy of "+c.typ.Name)
		lazy.Put(&fl.copiers, c, f)
		own := &flattener{program: fl.program, b: ir.NewBuilder(fl.m, nil)}
		places := append(slices.Clone(own.b.Begin(f)), nil)
		own.copyParts(places[0], places[1])
		own.b.Return(nil)
	}
	return fl.copiers[c]
}
