package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// The operations on tangents and adjoints. Each takes the primal type t, since that is what states them.
// A place that holds a tangent is full at all times, whatever the state of its primal.

// maxSpelledOut is the longest array whose elements are zeroed or added without a loop.
const maxSpelledOut = 8

func (d *differentiator) tangentOf(t *ir.Type) *ir.Type { return d.m.Types.TangentOf(t) }

func (d *differentiator) hasTangent(t *ir.Type) bool { return d.tangentOf(t) != nil }

// tangentPart returns the part of the tangent of a t that belongs to its part i, or NoTangent.
func tangentPart(t *ir.Type, i int) int {
	switch {
	case t.IsSequence():
		return i
	case t.Tangent == nil || i >= len(t.Tangent.Fields):
		return ir.NoTangent
	}
	return t.Tangent.Fields[i]
}

// holdsNumbers reports whether the tangent of a t holds derivatives, and not only says where they are.
func (d *differentiator) holdsNumbers(t *ir.Type) bool {
	switch {
	case !t.IsView():
		return d.hasTangent(t)
	case t.Kind == ir.Array:
		return d.holdsNumbers(t.Elem)
	}
	for i, field := range t.Fields {
		if tangentPart(t, i) != ir.NoTangent && d.holdsNumbers(field.Type) {
			return true
		}
	}
	return false
}

// anyTangent reports whether t, or a part of it that has a derivative, has a Tangent that satisfies match.
func anyTangent(t *ir.Type, match func(*ir.Tangent) bool) bool {
	switch {
	case t.Kind == ir.Array:
		return anyTangent(t.Elem, match)
	case t.Tangent == nil:
		return false
	case match(t.Tangent):
		return true
	}
	for i, field := range t.Fields {
		if tangentPart(t, i) != ir.NoTangent && anyTangent(field.Type, match) {
			return true
		}
	}
	return false
}

// zero makes the zero tangent for a value of the primal type t.
func (d *differentiator) zero(b *ir.Builder, t *ir.Type) *ir.Inst {
	tangent := d.tangentOf(t)
	switch {
	case t.Tangent != nil && t.Tangent.Zero != nil:
		return b.Call(t.Tangent.Zero)
	case tangent.Kind == ir.Union, !anyTangent(t, func(x *ir.Tangent) bool { return x.Zero != nil }):
		return b.Zero(tangent)
	case t.Kind != ir.Array:
		return d.assemble(b, t, func(i int) *ir.Inst { return d.zero(b, t.Part(i)) })
	case t.Len <= maxSpelledOut || tangent.Owned:
		return b.MakeEach(tangent, func(int) *ir.Inst { return d.zero(b, t.Elem) })
	}
	place, element := b.Var(tangent, ""), d.zero(b, t.Elem)
	eachIndex(b, t.Len, func(i *ir.Inst) { b.Store(b.Element(place, i), element) })
	return b.Load(place)
}

// assemble makes a tangent that is a struct or sequence from what part gives for each part of t that has one.
// Where that is nil, or the tangent has a field of its own, it has zero bytes.
func (d *differentiator) assemble(b *ir.Builder, t *ir.Type, part func(i int) *ir.Inst) *ir.Inst {
	tangent := d.tangentOf(t)
	if tangent.Parts() == 0 {
		return b.Zero(tangent)
	}
	parts := make([]*ir.Inst, tangent.Parts())
	for i := range t.Parts() {
		if j := tangentPart(t, i); j != ir.NoTangent {
			parts[j] = part(i)
		}
	}
	return b.MakeEach(tangent, func(j int) *ir.Inst {
		if parts[j] == nil {
			return b.Zero(tangent.Part(j))
		}
		return parts[j]
	})
}

// partOf returns the place of the tangent for field or case i of a t, in the place of the tangent of that.
// A union that does not hold the case is first given a zero one.
func (d *differentiator) partOf(b *ir.Builder, t *ir.Type, place *ir.Inst, i int) *ir.Inst {
	j, tangent := tangentPart(t, i), place.Type.Elem
	switch {
	case tangent.IsSequence():
		return b.Element(place, b.Int(scalar.Int32, int64(j)))
	case tangent.Kind != ir.Union:
		return b.Field(place, j)
	}
	b.When(b.Binary(scalar.Ne, b.Tag(place), tagOf(b, j)), func() { assign(b, place, b.Pack(tangent, j, d.zero(b, t.Part(i)))) })
	return b.Payload(place, j)
}

func tagOf(b *ir.Builder, unionCase int) *ir.Inst { return b.Int(scalar.Uint32, int64(unionCase+1)) }

// sum adds two tangents for values of the primal type t, and consumes them if they are owned.
func (d *differentiator) sum(b *ir.Builder, t *ir.Type, x, y *ir.Inst) *ir.Inst {
	switch {
	case t.IsNumeric():
		return b.Binary(scalar.Add, x, y)
	case !x.Type.Owned && t.Kind != ir.Union && t.Parts() <= maxSpelledOut && x.Type.Size() <= maxAddedInPlace && (t.Tangent == nil || t.Tangent.Add == nil):
		return d.assemble(b, t, func(i int) *ir.Inst {
			j := tangentPart(t, i)
			return d.sum(b, t.Part(i), b.Extract(x, j), b.Extract(y, j))
		})
	}
	total, term := spill(b, x), spill(b, y)
	d.addTo(b, t, total, term)
	if x.Type.Owned {
		b.Destroy(term)
	}
	return empty(b, total)
}

// addTo adds the tangent in the place term to that in the place total. Both are for values of the primal type t.
func (d *differentiator) addTo(b *ir.Builder, t *ir.Type, total, term *ir.Inst) {
	switch {
	case t.IsNumeric():
		b.Store(total, b.Binary(scalar.Add, b.Load(total), b.Load(term)))
	case t.Kind == ir.Array:
		eachIndex(b, t.Len, func(i *ir.Inst) { d.addTo(b, t.Elem, b.Element(total, i), b.Element(term, i)) })
	case t.Tangent == nil:
	case t.Tangent.Add != nil:
		b.Call(t.Tangent.Add, total, term)
	case term.Type.Elem.Size() > maxAddedInPlace:
		b.Call(d.adder(t), total, term)
	default:
		d.addParts(b, t, total, term)
	}
}

// maxAddedInPlace is the size of the largest struct whose sum is spelled out at each use.
const maxAddedInPlace = 128

// adder returns a function that does addTo for the primal type t.
func (d *differentiator) adder(t *ir.Type) *ir.Func {
	if d.adders[t] == nil {
		ts := &d.m.Types
		place := ts.Pointer(d.tangentOf(t))
		sig := &ir.Signature{Params: []ir.Param{{Type: place, Convention: ir.ByInOut}, {Type: place, Convention: ir.ByBorrow}}, Result: ts.Void()}
		f, b := d.newFunc("add", &ir.Func{Name: t.Name}, sig), ir.NewBuilder(d.m, nil)
		f.Rules = &ir.Rules{Params: slices.Repeat([]bool{d.hasTangent(place)}, len(sig.Params))}
		d.adders[t] = f
		params := b.Begin(f)
		d.addParts(b, t, params[0], params[1])
		b.Return(nil)
	}
	return d.adders[t]
}

func (d *differentiator) addParts(b *ir.Builder, t *ir.Type, total, term *ir.Inst) {
	isAdded := make([]bool, term.Type.Elem.Parts()) // several cases may share a tangent
	for i, field := range t.Fields {
		j := tangentPart(t, i)
		if j == ir.NoTangent || isAdded[j] {
			continue
		}
		isAdded[j] = true
		if term.Type.Elem.Kind != ir.Union {
			d.addTo(b, field.Type, b.Field(total, j), b.Field(term, j))
			continue
		}
		b.When(b.Binary(scalar.Eq, b.Tag(term), tagOf(b, j)), func() {
			d.addTo(b, field.Type, d.partOf(b, t, total, i), b.Payload(term, j))
		})
	}
}

// copyOf returns the tangent for a value of the primal type t that a place holds, and goes on holding.
func (d *differentiator) copyOf(b *ir.Builder, t *ir.Type, place *ir.Inst) *ir.Inst {
	switch tangent := place.Type.Elem; {
	case !tangent.Owned:
		return b.Load(place)
	case tangent.Copy != nil:
		return b.Copy(place)
	}
	total := spill(b, d.zero(b, t))
	d.addTo(b, t, total, place)
	return b.Take(total)
}

// spill returns a new place that holds x.
func spill(b *ir.Builder, x *ir.Inst) *ir.Inst {
	place := b.Var(x.Type, "")
	fill(b, place, x)
	return place
}

// fill puts x in an empty place.
func fill(b *ir.Builder, place, x *ir.Inst) {
	if x.Type.Owned {
		b.Init(place, x)
	} else {
		b.Store(place, x)
	}
}

// empty returns what a variable holds, which is not used again.
func empty(b *ir.Builder, place *ir.Inst) *ir.Inst {
	if place.Type.Elem.Owned {
		return b.Take(place)
	}
	return b.Load(place)
}

// exchange puts the owned x in a full place, and returns what that held.
func exchange(b *ir.Builder, place, x *ir.Inst) *ir.Inst {
	old := b.Take(place).With(ir.Unchecked)
	b.Init(place, x).With(ir.Unchecked)
	return old
}

// assign puts x in a full place.
func assign(b *ir.Builder, place, x *ir.Inst) {
	if x.Type.Owned {
		b.Destroy(exchange(b, place, x))
	} else {
		b.Store(place, x)
	}
}

// eachIndex emits what body does for each index below n.
func eachIndex(b *ir.Builder, n int, body func(index *ir.Inst)) {
	if n <= maxSpelledOut {
		for i := range n {
			body(b.Int(scalar.Int32, int64(i)))
		}
		return
	}
	countUp(b, b.Int(scalar.Int32, int64(n)), body).SetBound(uint32(n))
}

// countUp emits a loop that runs body for each index below count.
func countUp(b *ir.Builder, count *ir.Inst, body func(index *ir.Inst)) *ir.Inst {
	loop := b.Loop([]*ir.Inst{b.Int(count.Type.Scalar, 0)})
	b.In(loop.Regions()[0], func() {
		i := loop.Regions()[0].Params[0]
		b.When(b.Binary(scalar.Ge, i, count), func() { b.Exit(loop) })
		body(i)
		b.Continue(loop, b.Binary(scalar.Add, i, b.Int(count.Type.Scalar, 1)))
	})
	return loop
}
