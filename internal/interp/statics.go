package interp

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// statics are the objects that live as long as the program. Each is made when code first names it.
type statics struct {
	table     *table
	addresses map[staticKey]address
}

type staticKey struct {
	global   *ir.Global
	function *ir.Func
	text     string
	isGiven  bool
}

func newStatics(mem *memory) statics { return statics{mem.stack(), map[staticKey]address{}} }

// address returns the value of an OpGlobal, OpFunc or OpString.
func (s *statics) address(in *ir.Inst) address {
	key := staticKey{global: in.Global, function: in.Func, text: in.Text()}
	if s.addresses[key] == 0 {
		s.addresses[key] = s.add(staticObject(in))
	}
	return s.addresses[key]
}

func (s *statics) add(static object) address {
	o := s.table.add()
	o.data, o.readOnly, o.origin = static.data, static.readOnly, static.origin
	return o.tag.start()
}

func staticObject(in *ir.Inst) object {
	o := object{origin: in, readOnly: true}
	switch in.Op {
	case ir.OpString:
		o.data = []byte(in.Text() + "\x00")
	case ir.OpGlobal:
		g := in.Global
		if g.External {
			break // it has no bytes, so each access faults
		}
		o.data, o.readOnly = make([]byte, g.Type.Size()), g.ReadOnly
		if g.Init != nil {
			encode(registersOf(o.data), g.Type, g.Init)
		}
	}
	return o
}

func encode(to registers, t *ir.Type, c *ir.Constant) {
	if t.Kind == ir.Scalar {
		to.set(t.Scalar, 0, scalar.Bits(c.Bits))
	}
	for i := range c.Elems {
		if t.Part(i).Size() > 0 {
			encode(to.from(int32(t.Offset(i))), t.Part(i), &c.Elems[i])
		}
	}
}

// given returns the text of an argument or of an environment variable.
func (s *statics) given(text string) address {
	key := staticKey{text: text, isGiven: true}
	if s.addresses[key] == 0 {
		s.addresses[key] = s.add(object{data: []byte(text + "\x00"), readOnly: true})
	}
	return s.addresses[key]
}

// arguments returns argv, which ends with a null pointer. A program may change it, and its texts.
func (s *statics) arguments(args []string) address {
	argv := make([]byte, pointerSize*(len(args)+1))
	for i, arg := range args {
		registersOf(argv).set64(int32(pointerSize*i), uint64(s.add(object{data: []byte(arg + "\x00")})))
	}
	return s.add(object{data: argv})
}
