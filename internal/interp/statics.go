package interp

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

const pointerSize = 8

// statics are the objects that live as long as the program. Each is made when code first names it.
type statics struct {
	table     *table
	addresses map[staticKey]address
}

type staticKey struct {
	global   *ir.Global
	function *ir.Func
	text     string
}

func newStatics(mem *memory) statics { return statics{mem.stack(), map[staticKey]address{}} }

// address returns the value of an OpGlobal, OpFunc or OpString.
func (s *statics) address(in *ir.Inst) address {
	key := staticKey{in.Global, in.Func, in.Text}
	if s.addresses[key] == 0 {
		s.addresses[key] = s.table.add(staticObject(in))
	}
	return s.addresses[key]
}

func staticObject(in *ir.Inst) object {
	o := object{origin: in, readOnly: true}
	switch in.Op {
	case ir.OpString:
		o.data = []byte(in.Text + "\x00")
	case ir.OpGlobal:
		g := in.Global
		o.data, o.readOnly = make([]byte, g.Type.Size()), g.ReadOnly
		if g.Init != nil {
			encode(o.data, g.Type, g.Init)
		}
	}
	return o
}

func encode(to registers, t *ir.Type, c *ir.Constant) {
	if t.Kind == ir.Scalar {
		to.set(t.Scalar, 0, scalar.Bits(c.Bits))
	}
	for i := range c.Elems {
		encode(to[t.Offset(i):], t.Part(i), &c.Elems[i])
	}
}

// arguments returns argv, which ends with a null pointer.
func (s *statics) arguments(args []string) address {
	argv := make(registers, pointerSize*(len(args)+1))
	for i, arg := range args {
		argv.set64(int32(pointerSize*i), uint64(s.table.add(object{data: []byte(arg + "\x00")})))
	}
	return s.table.add(object{data: argv})
}
