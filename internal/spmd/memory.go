package spmd

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxOptions is the most places that an access with a varying index tries in turn. That keeps a small variable in registers.
const maxOptions = 8

// An option is a place that is the same for all lanes, and the lanes that mean it.
type option struct{ place, lanes *ir.Inst }

// variable makes a variable whose contents vary. If its address escapes, each lane has one with C's layout, side by side.
// Otherwise it is private, and widened, so that lanes which use the same part of it take one vector access.
func (g *gang) variable(in *ir.Inst) value {
	b, t := g.b, in.Type.Elem
	if !g.flat[g.source].addresses[in.ID].escapes.holds {
		return value{inst: g.room(g.shapes.widened(t, g.width), in.Text()), isPrivate: true, home: g.stop}
	}
	g.reportEscape(in)
	return value{inst: g.ramp(g.spread(g.room(b.Types.Array(t, g.width), in.Text())), t.Size())}
}

// room returns the place for a variable of the gang. A wave cannot have fewer lanes, so its large ones go on the heap if the stack is too small.
func (g *gang) room(t *ir.Type, name string) (place *ir.Inst) {
	b := g.b
	if t.Size() <= maxAlwaysOnStack || g.loadOf(g.source).frame*int64(g.width) <= maxStack {
		return b.Var(t, name)
	}
	b.In(&g.prologue, func() {
		bytes := b.Runtime(ir.Allocate, b.Int(scalar.Int64, t.Size()))
		place, g.allocated = b.Convert(b.Types.Pointer(t), bytes), append(g.allocated, bytes)
	})
	return place
}

// freeVariables frees what room has allocated, wherever the function returns.
func (g *gang) freeVariables() {
	if g.allocated == nil {
		return
	}
	g.vector.Body.Insts = append(g.prologue.Insts, g.vector.Body.Insts...)
	g.b.Rewrite(g.vector, func(in *ir.Inst) *ir.Inst {
		if in.Op == ir.OpReturn {
			for _, bytes := range g.allocated {
				g.b.Runtime(ir.Deallocate, bytes)
			}
		}
		return in
	})
}

// ramp moves each lane's address on by step bytes more than the one before.
func (g *gang) ramp(addresses *ir.Inst, step int64) *ir.Inst {
	steps := g.b.ConstLanes(scalar.Uint64, g.width, func(lane int) int64 { return int64(lane) * step })
	return g.b.Binary(scalar.Add, addresses, steps)
}

// advance moves addresses, which may be nil for zeros, on by size bytes for each step of a flat Element or Offset.
func (g *gang) advance(addresses, in *ir.Inst, size int64) *ir.Inst {
	b, count := g.b, in.Args[1]
	if count.Op == ir.OpConvert && count.Args[0].Type.Is(scalar.Int32) && count.Type.Is(scalar.Int64) {
		count = count.Args[0]
	}
	x := g.of(count)
	long := b.Types.WithScalar(x.Type, scalar.Uint64)
	if isSized := in.Op == ir.OpElement && in.Args[0].Type.Elem.Len > 0; x.Op != ir.OpConst && (isSized || in.Flags&ir.InBounds != 0) {
		// As a uint, the index of a lane that is past the end has not wrapped.
		x = b.Emit(ir.OpConvert, long, b.Convert(b.Types.WithScalar(long, scalar.Uint32), x)).With(ir.InBounds)
	}
	x = b.Convert(long, x)
	x = g.spread(b.Binary(scalar.Mul, x, b.Splat(x.Type, b.Int(scalar.Uint64, size))))
	if addresses == nil {
		return x
	}
	return b.Binary(scalar.Add, addresses, x)
}

// project emits a Field, Payload, Element or Offset.
func (g *gang) project(in *ir.Inst) value {
	b, whole := g.b, in.Args[0]
	place := g.values[whole.ID]
	isIndexed := len(in.Args) > 1
	switch {
	case !place.isPrivate && isIndexed:
		place.inst = g.advance(g.lanes(whole), in, in.Type.Elem.Size())
	case !place.isPrivate && isTagPlace(in):
	case !place.isPrivate:
		place.inst = b.Binary(scalar.Add, g.lanes(whole), g.spread(b.Int(scalar.Uint64, whole.Type.Elem.Offset(int(in.Imm)))))
	case !isIndexed:
		return place.within(func(at *ir.Inst) *ir.Inst { return b.Field(at, int(in.Imm)) })
	case g.of(in.Args[1]).Type.Kind != ir.Lanes:
		return place.within(func(at *ir.Inst) *ir.Inst { return b.Element(at, g.of(in.Args[1])) })
	default:
		place.options = g.optionsAt(place, g.of(in.Args[1]))
		place.inst = b.PartOf(place.inst, 0)
		place.offsets = g.advance(place.offsets, in, place.inst.Type.Elem.Size())
	}
	return place
}

// within returns a part of a private place that all lanes choose alike.
func (v value) within(project func(*ir.Inst) *ir.Inst) value {
	v.inst, v.options = project(v.inst), slices.Clone(v.options)
	for i, o := range v.options {
		v.options[i].place = project(o.place)
	}
	return v
}

// optionsAt returns the options for an element of a private array, or nil if there are too many.
func (g *gang) optionsAt(array value, index *ir.Inst) (options []option) {
	b, count := g.b, array.inst.Type.Elem.Len
	if array.offsets == nil {
		array.options = []option{{array.inst, b.AllOn(g.width)}}
	}
	if count*len(array.options) > maxOptions {
		return nil
	}
	for _, o := range array.options {
		for i := range count {
			isChosen := b.Binary(scalar.Eq, index, g.spread(b.Int(index.Type.Scalar, int64(i))))
			options = append(options, option{b.PartOf(o.place, i), g.and(o.lanes, isChosen)})
		}
	}
	return options
}

// ownAddresses returns where each lane's own scalar is, in a private place that has offsets.
func (g *gang) ownAddresses(place value) *ir.Inst {
	return g.b.Binary(scalar.Add, g.spread(place.inst), g.ramp(place.offsets, place.inst.Type.Elem.Elem.Size()))
}

func (g *gang) load(in *ir.Inst) *ir.Inst {
	b, place, t := g.b, g.values[in.Args[0].ID], g.lanesType(in.Type)
	switch {
	case !place.isPrivate:
		return b.Gather(t, g.spread(place.inst), g.mask.lanes)
	case place.options != nil:
		x := b.Load(place.options[0].place)
		for _, o := range place.options[1:] {
			x = b.Select(o.lanes, b.Load(o.place), x)
		}
		return b.Convert(t, x)
	case place.offsets != nil:
		return b.Convert(t, b.Gather(place.inst.Type.Elem, g.ownAddresses(place), g.mask.lanes))
	}
	return b.Convert(t, b.Load(place.inst))
}

func (g *gang) store(in *ir.Inst) {
	b, place, x := g.b, g.values[in.Args[0].ID], g.lanes(in.Args[1])
	if place.isPrivate {
		x = b.Convert(place.inst.Type.Elem, x)
	}
	switch {
	case place.options != nil:
		for _, o := range place.options {
			g.blend(o.place, x, g.and(g.mask.lanes, o.lanes))
		}
	case place.offsets != nil:
		b.Scatter(g.ownAddresses(place), x, g.mask.lanes)
	case place.isPrivate && place.home == g.stop: // the lanes that are off have left the variable's region
		b.Store(place.inst, x)
	case place.isPrivate:
		g.blend(place.inst, x, g.mask.lanes)
	case place.inst.Type.Kind == ir.Lanes:
		b.Scatter(place.inst, x, g.mask.lanes)
	default: // the last thread wins, as in a loop
		last := b.Binary(scalar.Xor, b.Math(scalar.LeadingZeros, b.MaskBits(g.mask.lanes)), b.Int(scalar.Uint64, 63))
		b.Store(place.inst, recast(b, in.Args[1].Type, b.Lane(x, last)))
	}
}
