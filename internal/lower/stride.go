package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/types"
)

// stride gives the size of t in memory, which for a type that holds a union is a call, as the union may still grow.
func (f *function) stride(t *types.Type) *ir.Inst {
	it := f.irType(t)
	if !f.repr(t).hasUnion {
		return f.b.Int(scalar.Int64, it.Size())
	}
	proto := prototype{result: f.table.Scalar(scalar.Int64)}
	key := instanceKey{role: strideGlue, subject: t}
	return f.b.Call(f.use(f.glue(key, "stride", proto, func(g *function) { g.b.Return(g.lateSize(it)) })))
}

// lateSize gives a constant that settleStrides sets to the size of t. Nothing may fold it before then.
func (f *function) lateSize(t *ir.Type) *ir.Inst {
	size := f.b.Int(scalar.Int64, 0)
	f.strides = append(f.strides, lateStride{size, t})
	return size
}

// A lateStride is a constant that is to hold the size of a type once the unions are closed.
type lateStride struct {
	constant *ir.Inst
	of       *ir.Type
}

func (l *lowerer) settleStrides() {
	l.mod.Types.ForgetLayouts()
	for _, s := range l.strides {
		s.constant.Imm = uint64(s.of.Size())
	}
}
