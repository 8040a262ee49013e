package interp

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// escapingVariables marks, by ID, each Var whose address is needed at run time: the place of it, or of
// a fixed part of it, has a use other than to be loaded from or stored to.
func escapingVariables(f *ir.Func) []bool {
	escapes := make([]bool, f.InstCount)
	variables := make([]*ir.Inst, f.InstCount) // the Var that each place is a fixed part of
	for in := range f.Body.All() {
		if in.Op == ir.OpVar {
			variables[in.ID] = in
		}
		for i, arg := range in.Args {
			variable := variables[arg.ID]
			if variable == nil || i == 0 && (in.Op == ir.OpLoad || in.Op == ir.OpStore || in.Op == ir.OpTag) {
				continue
			}
			if _, ok := fixedOffset(in); ok {
				variables[in.ID] = variable
			} else {
				escapes[variable.ID] = true
			}
		}
	}
	return escapes
}

// fixedOffset returns where a place lies in the one that it is a part of, if that is known and in range.
func fixedOffset(in *ir.Inst) (int32, bool) {
	part := in.Imm
	switch in.Op {
	case ir.OpField, ir.OpPayload:
	case ir.OpElement:
		index, ok := in.Args[1].Bits()
		if part = uint64(index); !ok || part >= uint64(in.Args[0].Type.Elem.Len) {
			return 0, false
		}
	default:
		return 0, false
	}
	return int32(in.Args[0].Type.Elem.Offset(int(part))), true
}

func (c *compiler) place(in *ir.Inst) {
	if offset, ok := fixedOffset(in); ok {
		v := c.values[in.Args[0].ID]
		if v.direct {
			v.at += offset
		} else {
			v.offset += offset
		}
		c.values[in.ID] = v
		return
	}
	switch in.Op {
	case ir.OpVar:
		c.variable(in)
	case ir.OpElement:
		index, k := c.reserve(8), in.Args[1].Type.Scalar
		length := min(in.Args[0].Type.Elem.Len, maxObjectSize)
		c.emit(instr{op: indexOpcode(k), kind: k, dst: index, a: c.use(in.Args[1]), c: int32(length)})
		c.offset(in, index)
	case ir.OpOffset:
		c.offset(in, c.use(in.Args[1]))
	case ir.OpLoad, ir.OpTag:
		c.access(opLoad, in.Args[0], slot{c.define(in), sizeOf(in.Type)})
	case ir.OpStore:
		place, size := c.values[in.Args[0].ID], sizeOf(in.Args[1].Type)
		if !place.direct || !c.redirect(in.Args[1], slot{place.at, size}, 1) {
			c.access(opStore, in.Args[0], slot{c.use(in.Args[1]), size})
		}
	}
}

func (c *compiler) variable(in *ir.Inst) {
	size := sizeOf(in.Type.Elem)
	contents := c.reserve(size)
	if !c.escapes[in.ID] {
		c.values[in.ID] = value{at: contents, direct: true}
		return
	}
	c.emit(instr{op: opTrack, dst: c.define(in), a: contents, c: size})
	c.tracked++
}

// offset defines in as its first operand moved by the int64 count in a slot.
func (c *compiler) offset(in *ir.Inst, count int32) {
	v := c.values[in.Args[0].ID]
	if v.stride != 0 {
		v = value{at: c.use(in.Args[0])}
	}
	v.stride, v.count = sizeOf(in.Type.Elem), count
	c.values[in.ID] = v
}

func (c *compiler) access(op opcode, place *ir.Inst, x slot) {
	switch v := c.values[place.ID]; {
	case x.size == 0:
	case !v.direct:
		c.emit(v.addressing(op.sized(x.size), x))
	case op == opLoad:
		c.move(x.at, v.at, x.size)
	default:
		c.move(v.at, x.at, x.size)
	}
}

// kindOf returns the kind of a numeric type's elements, or the one that an address is worked on as.
func kindOf(t *ir.Type) scalar.Kind {
	if t.IsNumeric() {
		return t.Scalar
	}
	return scalar.Uint64
}
