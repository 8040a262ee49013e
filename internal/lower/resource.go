package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// resourceIntrinsic emits one of those that buffers are built from. Those that give a place may be
// declared as ref accessors, or as functions that return a pointer.
func (f *function) resourceIntrinsic(name string, proto *prototype, args []*ir.Inst) *ir.Inst {
	b := f.b
	switch name {
	case "length":
		return b.Emit(ir.OpLength, b.Types.Scalar(scalar.Uint32), args[0])
	case "nonUniform":
		return b.Emit(ir.OpNonUniform, args[0].Type, args[0])
	}
	contents := b.Emit(ir.OpContents, f.signature(proto).Result, args...)
	if name == "counter" {
		contents.Imm = 1
	}
	return contents
}
