package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/anyvalue"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A kernel's buffers hold what its variables do, with two exceptions besides the order of matrices that package storage sees to.

// loadBytes gives the plain value of type t at a uint offset in a byte-address buffer.
func (f *function) loadBytes(buffer, offset *ir.Inst, t *types.Type) *ir.Inst {
	address, stored := f.bytesAt(buffer, offset, t)
	if stored != t {
		return f.repacked(location{address, true}, stored, t)
	}
	return f.b.Load(address)
}

// storeBytes is the reverse of loadBytes.
func (f *function) storeBytes(buffer, offset, v *ir.Inst, t *types.Type) {
	address, stored := f.bytesAt(buffer, offset, t)
	if stored != t {
		v = f.repacked(location{inst: v}, t, stored)
	}
	f.noteChange(f.pointee(address, stored))
	f.b.Store(address, v)
}

// bytesAt returns the address of a t in a byte-address buffer, and the type to access it as. Such a buffer holds its
// values packed, with a word for a bool and no padding after a struct, so on the CPU that may be an array of bytes.
func (f *function) bytesAt(buffer, offset *ir.Inst, t *types.Type) (address *ir.Inst, stored *types.Type) {
	if f.isForGPU() {
		return f.b.BytesAt(buffer, offset, f.irType(t)), t
	}
	if f.packedSizes == nil {
		f.packedSizes = anyvalue.Sizes{}
	}
	if f.options.Target == shader.Kernel && f.packsDifferently(f.irType(t)) {
		t = f.table.Of(types.Array, f.table.Scalar(scalar.Uint8), f.table.Const(f.packedSizes.Of(f.irType(t)).Size))
	}
	return f.byteAddress(buffer, offset, f.irType(t)), t
}

// byteAddress gives the address of an it in a byte-address buffer on the CPU.
func (f *function) byteAddress(buffer, offset *ir.Inst, it *ir.Type) *ir.Inst {
	b := f.b
	// Some methods take the offset as an int, whose bits are a uint on a GPU too.
	offset = f.zeroIfOutside(b.Convert(b.Types.Scalar(scalar.Uint32), offset), func() *ir.Inst {
		size := b.Extract(buffer, countField)
		return b.Binary(scalar.Sub, size, b.Math(scalar.Min, size, b.Int(scalar.Uint64, it.Size()-1)))
	})
	at := b.Offset(f.dataIn(buffer, dataField), offset)
	return b.Convert(b.Types.Pointer(it), b.Convert(b.Types.HostPointer(it, shader.CRules), at))
}

func (l *lowerer) packsDifferently(t *ir.Type) bool {
	return l.packedSizes.Of(t).Size != t.Size() || t.IsSequence() && l.packsDifferently(t.Elem) ||
		slices.ContainsFunc(t.Fields, func(field ir.Field) bool { return l.packsDifferently(field.Type) })
}

// elementOrder returns the order that the declaration of a kernel's buffer of matrices gives them, unless that is the default.
// It is no part of the buffer's type, so it is known only where the declaration is named.
func (f *function) elementOrder(buffer *place) ir.MatrixOrder {
	if f.options.Target != shader.Kernel {
		return ir.DefaultOrder
	}
	if _, elem, _ := typed.ResourceOf(buffer.typ); elem == nil || innermost(elem).Kind != types.Matrix {
		return ir.DefaultOrder
	}
	for buffer.kind == elementPlace || buffer.kind == viewPlace && buffer.base != nil {
		buffer = buffer.base
	}
	order := buffer.root.elementOrder
	if buffer.kind == fieldPlace {
		order = f.irType(buffer.base.typ).Fields[f.slotOf(buffer).index].Order
	}
	if (order == ir.RowMajor) == f.options.RowMajor {
		return ir.DefaultOrder
	}
	return order
}

func innermost(t *types.Type) *types.Type {
	for t.Kind == types.Array {
		t = t.Elem()
	}
	return t
}

// inStatedOrder returns the address that a buffer has lent, as that of matrices in the buffer's order.
func (f *function) inStatedOrder(buffer *place, address *ir.Inst) *ir.Inst {
	order := f.elementOrder(buffer)
	if order == ir.DefaultOrder {
		return address
	}
	b, t := f.b, address.Type.Elem
	if f.reordered[t] == nil {
		holder := b.Types.NewNamed(ir.Struct, f.unique(typeNames, "reordered"))
		holder.Fields = []ir.Field{{Name: "matrix", Type: t, Order: order}}
		lazy.Put(&f.reordered, t, holder)
	}
	// Through bytes, so that the default order is forgotten.
	raw := b.Convert(b.Types.Bytes(), address)
	return b.Field(b.Convert(b.Types.HostPointer(f.reordered[t], shader.CRules), raw), 0)
}

// keepOrder reports a copy of a buffer that would lose the order of its matrices.
func (f *function) keepOrder(p *place) {
	if p.typ.Kind == types.Named && f.elementOrder(p) != ir.DefaultOrder {
		f.errorf(whenRun, diag.Unsupported, "a CPU kernel can only index %s, since its matrices have an order of their own", describe(p)).
			Helpf("wrap the matrix in a struct, and state the order on the field")
	}
}
