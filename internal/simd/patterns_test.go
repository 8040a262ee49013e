package simd

import (
	"fmt"
	"testing"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// An indexing says which of its buffer's elements each thread uses. Threads whose index is out of bounds are masked off.
type indexing struct {
	name     string
	isShared bool // threads may have the same index, so that the order of their stores would matter
	index    func(g *gang, id *ir.Inst) *ir.Inst
}

func indexings() []indexing {
	signed := func(g *gang, x *ir.Inst) *ir.Inst { return g.to(scalar.Int32, x) }
	return []indexing{
		{"consecutive", false, func(_ *gang, id *ir.Inst) *ir.Inst { return id }},
		{"wrapping", false, func(g *gang, id *ir.Inst) *ir.Inst { return g.with(scalar.Sub, id, 3) }},
		{"past the end", false, func(g *gang, id *ir.Inst) *ir.Inst { return g.with(scalar.Add, signed(g, id), 5) }},
		{"backwards", false, func(g *gang, id *ir.Inst) *ir.Inst { return g.Binary(scalar.Sub, g.Number(id.Type, threads-2), id) }},
		{"clamped", true, func(g *gang, id *ir.Inst) *ir.Inst {
			return g.Math(scalar.Max, g.with(scalar.Sub, signed(g, id), 2), g.Zero(signed(g, id).Type))
		}},
		{"modulo", false, func(g *gang, id *ir.Inst) *ir.Inst { return g.with(scalar.And, g.with(scalar.Add, id, 9), threads-1) }},
		{"rows", true, func(g *gang, id *ir.Inst) *ir.Inst { return g.with(scalar.Div, id, 100) }},
		{"columns", true, func(g *gang, id *ir.Inst) *ir.Inst {
			return g.Binary(scalar.Rem, id, g.Broadcast(g.uniform(scalar.Uint32), g.n))
		}},
		{"scrambled", false, func(g *gang, id *ir.Inst) *ir.Inst { return g.with(scalar.Xor, id, 0x15) }},
		{"long", false, func(g *gang, id *ir.Inst) *ir.Inst { return g.with(scalar.Xor, g.to(scalar.Int64, id), 6) }},
	}
}

// A shape is the elements of a buffer: so many scalars, of which some are used.
type shape struct {
	kind   scalar.Kind
	stride int
	fields []int
}

func shapes() []shape {
	list := []shape{{scalar.Uint8, 4, []int{1, 2}}, {scalar.Double, 2, []int{0, 1}}}
	for _, k := range kinds() {
		list = append(list, shape{k, 1, []int{0}})
	}
	for stride := 2; stride <= 7; stride++ {
		all := []int{1, 0, 2, 3, 4, 5, 6}[:stride]
		list = append(list, shape{scalar.Int32, stride, all}, shape{scalar.Float, stride, []int{stride - 1}})
	}
	return append(list, shape{scalar.Float, 3, []int{0, 2}}, shape{scalar.Uint32, 4, []int{1, 2, 3}}, shape{scalar.Uint32, 4, []int{2, 3}})
}

// access loads or stores the fields of a buffer that ends with the last of them, so that the sanitizers see any excess.
func (s shape) access(g *gang, index, mask *ir.Inst, isStore bool) (mixed *ir.Inst) {
	t, list := g.Types.Lanes(s.kind, g.n), values(s.kind)
	name, contents := fmt.Sprint("from_", s.kind, "_", s.stride), func(i int) scalar.Bits { return list[(i+i/31)%valueCount] }
	if isStore {
		name, contents = fmt.Sprint("to_", len(g.tables)), nil
	}
	buffer := g.global(name, g.Types.Array(t.Elem, threads*s.stride), contents)
	first := g.Broadcast(g.Convert(g.Types.Scalar(scalar.Uint64), g.PartOf(g.Global(buffer), 0)), g.n)
	element := g.Binary(scalar.Add, first, g.with(scalar.Mul, g.to(scalar.Uint64, index), int64(s.stride*s.kind.Size())))
	operands := each(3, func(i int) *ir.Inst { return g.operand(s.kind, i) })
	mixed = g.Zero(g.Types.Lanes(scalar.Uint64, g.n))
	for _, field := range s.fields {
		addresses := g.with(scalar.Add, element, int64(field*s.kind.Size()))
		if isStore {
			g.Scatter(addresses, operands[field%3], mask)
			continue
		}
		bits := g.to(scalar.Uint64, g.as(s.kind.Unsigned(), g.Gather(t, addresses, mask)))
		mixed = g.Binary(scalar.Add, g.with(scalar.Shl, mixed, 3), bits)
	}
	if isStore {
		g.written = append(g.written, buffer)
		return nil
	}
	return mixed
}

func TestAccesses(t *testing.T) {
	t.Parallel()
	var list trials
	for _, in := range indexings() {
		for _, s := range shapes() {
			for _, isStore := range []bool{false, true} {
				if isStore && in.isShared && len(s.fields) > 1 {
					continue
				}
				list.add(func(g *gang) *ir.Inst {
					index := in.index(g, g.ids())
					return s.access(g, index, g.Binary(scalar.And, g.mask(), g.with(scalar.Lt, g.to(scalar.Uint32, index), threads)), isStore)
				}, in.name, s, "store", isStore)
			}
		}
	}
	compare(t, list, 70, false)
}

// TestManyGathers has more in one function than are written out.
func TestManyGathers(t *testing.T) {
	t.Parallel()
	compare(t, trials{{"many", func(g *gang) *ir.Inst {
		sum, table := g.Zero(g.Types.Lanes(scalar.Uint64, g.n)), shapes()
		for i := range maxUnrolled + 12 {
			index, mask := g.with(scalar.Xor, g.ids(), int64(i+1)), pick(i%2 == 0, g.AllOn(g.n), g.mask())
			if x := table[i%len(table)].access(g, index, mask, i%5 == 0); x != nil {
				sum = g.Binary(scalar.Add, sum, x)
			}
		}
		return sum
	}}}, 4, false)
}

func TestShortcuts(t *testing.T) {
	t.Parallel()
	var list trials
	list.add(func(g *gang) *ir.Inst {
		sum, id := g.spill(g.Zero(g.Types.Lanes(scalar.Uint64, g.n))), g.to(scalar.Int32, g.ids())
		loop := g.Loop([]*ir.Inst{g.Int(scalar.Int32, -2)})
		g.In(loop.Regions()[0], func() {
			tap, last := g.Region.Params[0], g.Int(scalar.Int32, 2)
			branch := g.If(g.Binary(scalar.Le, tap, last))
			g.In(branch.Regions()[0], func() { g.Exit(branch) })
			g.In(branch.Regions()[1], func() { g.Exit(loop) })
			index := g.Binary(scalar.Sub, id, g.Broadcast(tap, g.n))
			x := shape{scalar.Float, 1, []int{0}}.access(g, index, g.with(scalar.Lt, g.to(scalar.Uint32, index), threads), false)
			g.Store(sum, g.Binary(scalar.Add, g.with(scalar.Shl, g.Load(sum), 5), x))
			g.Continue(loop, g.with(scalar.Add, tap, 1))
		})
		return g.Load(sum)
	}, "stencil")
	for _, length := range []int64{3, 8, 13, 32, 40, 64, 65} {
		for _, fields := range []int64{1, 3} {
			list.add(func(g *gang) (x *ir.Inst) {
				words := g.Types.Lanes(scalar.Uint32, g.n)
				table := g.global(fmt.Sprint("table", length), g.Types.Array(words.Elem, int(length)), func(i int) scalar.Bits { return scalar.Bits(i*i + 1) })
				offsets := g.with(scalar.Mul, g.to(scalar.Uint64, g.with(scalar.Rem, g.operand(scalar.Uint32, 2), length/fields)), fields*word)
				first, mask := g.Binary(scalar.Add, g.Broadcast(g.Convert(offsets.Type.Elem, g.Global(table)), g.n), offsets), g.mask()
				x = g.Zero(words)
				for i := range fields {
					x = g.Binary(scalar.Add, g.with(scalar.Shl, x, 9), g.Gather(words, g.with(scalar.Add, first, i*word), mask))
				}
				return x
			}, "table", length, fields)
		}
	}
	for _, k := range []scalar.Kind{scalar.Int32, scalar.Uint32} {
		for _, op := range []scalar.Op{scalar.Div, scalar.Rem} {
			for _, start := range []int64{-500, 1<<31 - 509} {
				list.add(func(g *gang) *ir.Inst {
					return g.Binary(op, g.with(scalar.Add, g.to(k, g.ids()), start), g.Broadcast(g.uniform(k), g.n))
				}, "rows", k, op, start)
			}
		}
	}
	compare(t, list, 6, false)
}

// TestNarrowStores has every lane on, so that whole registers are packed.
func TestNarrowStores(t *testing.T) {
	t.Parallel()
	var list trials
	for _, k := range []scalar.Kind{scalar.Int8, scalar.Uint8, scalar.Int16, scalar.Uint16, scalar.Half} {
		list.add(func(g *gang) *ir.Inst {
			return shape{k, 1, []int{0}}.access(g, g.ids(), g.AllOn(g.ids().Type.Len), true)
		}, k, "store")
	}
	compare(t, list, 1, false)
}
