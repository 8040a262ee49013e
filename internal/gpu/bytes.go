package gpu

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxReinterpreted bounds the bytes of a value that is taken apart.
const maxReinterpreted = 1 << 16

// LowerBytes takes apart the values whose bytes are read as another type, since a GPU's variables have no bytes:
// those of MoveBytes, and of each Bitcast that is not between numbers or SPIR-V's vectors of them.
func LowerBytes(m *ir.Module, sink *diag.Sink) {
	legalize.Rewrite(m, func(b *ir.Builder, in *ir.Inst) *ir.Inst {
		switch {
		case in.Op == ir.OpBitcast && (!isBits(in.Type) || !isBits(in.Args[0].Type)):
			if x := reinterpret(b, in.Type, in.Args[0]); x != nil {
				return x
			}
		case in.Op == ir.OpRuntime && ir.Primitive(in.Imm) == ir.MoveBytes:
			if moveBytes(b, typedPlace(in.Args[0]), typedPlace(in.Args[1]), in.Args[2]) {
				return nil
			}
		default:
			return in
		}
		sink.Errorf(diag.NotOnGPU, b.Func.Blame(in), "on a GPU, only the bytes of numbers and pointers can be reinterpreted, and at most %d of them", maxReinterpreted)
		return in
	}, ir.OpBitcast, ir.OpRuntime)
}

func isBits(t *ir.Type) bool { return isElementwise(t) && t.Scalar != scalar.Bool }

// reinterpret returns the t that starts with the bytes of x and goes on with zeros, or nil if there is none.
func reinterpret(b *ir.Builder, t *ir.Type, x *ir.Inst) *ir.Inst {
	if max(t.Size(), x.Type.Size()) > maxReinterpreted || !hasBytes(t, true) || !hasBytes(x.Type, true) {
		return nil
	}
	w := newWords(b)
	w.write(0, x)
	return w.read(0, t)
}

func typedPlace(bytes *ir.Inst) *ir.Inst {
	if bytes.Op == ir.OpConvert && bytes.Args[0].Type.Kind == ir.Pointer {
		return bytes.Args[0]
	}
	return bytes
}

// moveBytes does a move of the shorter of two values over the longer, whose other bytes lowering leaves zero. It reports whether it could.
func moveBytes(b *ir.Builder, to, from, size *ir.Inst) bool {
	t, source := to.Type.Elem, from.Type.Elem
	switch {
	case t == source && size.Op == ir.OpConst:
		b.Store(to, b.Load(from))
	case t.Kind == ir.Struct && len(t.Fields) > 0 && t.Part(0) == source:
		b.Store(b.Field(to, 0), b.Load(from))
	case size.Op == ir.OpConst && int64(size.Imm) == min(t.Size(), source.Size()):
		x := reinterpret(b, t, b.Load(from))
		if x == nil {
			return false
		}
		b.Store(to, x)
	default:
		return false
	}
	return true
}
