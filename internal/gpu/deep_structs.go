package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/legalize"
)

// maxStructDepth is SPIR-V's limit on structs that are members of one another. As Khronos's validator reads it, an array starts the count again.
const maxStructDepth = 255

// BreakDeepStructs puts each field that is a struct of that depth in an array of one element, which changes no offset.
func BreakDeepStructs(m *ir.Module) {
	if len(m.Types.Named) <= maxStructDepth {
		return
	}
	d := depths{known: map[*ir.Type]int{}}
	var deep []*ir.Field
	for _, t := range m.Types.Named {
		for i, field := range t.Fields {
			if d.of(field.Type) == maxStructDepth {
				deep = append(deep, &t.Fields[i])
			}
		}
	}
	if deep == nil {
		return
	}
	for _, g := range m.Globals {
		if g.Init != nil {
			d.wrapConstants(g.Init, g.Type)
		}
	}
	for _, field := range deep {
		field.Type = m.Types.ExplicitArray(field.Type, 1, d.stride(field.Type))
	}
	legalize.Rewrite(m, goThroughArray, ir.OpField, ir.OpExtract, ir.OpMake)
}

// goThroughArray mends an instruction that still takes such a field for a struct.
func goThroughArray(b *ir.Builder, in *ir.Inst) *ir.Inst {
	switch {
	case in.Op == ir.OpField && in.Args[0].Type.Elem.Part(int(in.Imm)) != in.Type.Elem:
		return b.PartOf(b.Field(in.Args[0], int(in.Imm)), 0)
	case in.Op == ir.OpExtract && in.Args[0].Type.Part(int(in.Imm)) != in.Type:
		return b.Extract(b.Extract(in.Args[0], int(in.Imm)), 0)
	case in.Op == ir.OpMake && in.Type.Kind == ir.Struct:
		for i, x := range in.Args {
			if t := in.Type.Part(i); t != x.Type {
				in.Args[i] = b.Make(t, x)
			}
		}
	}
	return in
}

type depths struct {
	known map[*ir.Type]int
	rooms map[*ir.Type]int64
}

// of counts the structs in a row from t down, once the deep fields are in arrays.
func (d *depths) of(t *ir.Type) int {
	if t.Kind != ir.Struct {
		return 0
	}
	if d.known[t] == 0 {
		below := 0
		for _, field := range t.Fields {
			below = max(below, d.of(field.Type)%maxStructDepth)
		}
		d.known[t] = below + 1
	}
	return d.known[t]
}

func (d *depths) wrapConstants(c *ir.Constant, t *ir.Type) {
	c.Elems = slices.Clone(c.Elems) // others may share them
	for i := range c.Elems {
		if d.wrapConstants(&c.Elems[i], t.Part(i)); t.Kind == ir.Struct && d.of(t.Part(i)) == maxStructDepth {
			c.Elems[i] = ir.Constant{Elems: []ir.Constant{c.Elems[i]}}
		}
	}
}

// stride is zero unless t is Explicit. With one element, it need only be aligned and long enough.
func (d *depths) stride(t *ir.Type) int64 {
	const maxAlignment, maxLeafSize = 32, 128 // those of a double4 and a double4x4
	switch {
	case !t.Explicit:
		return 0
	case t.Kind == ir.Array:
		return t.Stride * int64(t.Len)
	case d.rooms[t] == 0:
		var end int64
		for _, field := range t.Fields {
			end = max(end, offsetOf(field)+max(d.stride(field.Type), maxLeafSize))
		}
		lazy.Put(&d.rooms, t, ir.AlignUp(end, maxAlignment))
	}
	return d.rooms[t]
}
