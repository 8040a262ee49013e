package storage

import (
	"math/bits"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// A byte-address buffer is declared as an array of uints, and again as an array of each smaller scalar that is
// loaded or stored and each that an atomic operation is on. Other values need only be aligned to four bytes.

const wordSize = 4

// byteOffset returns the handle of the buffer that a place is in, and where it starts there: at x, and then some more.
func (t *translator) byteOffset(pl place) (buffer place, x *ir.Inst, more int64) {
	if pl.step == stepBytes {
		return pl.outer(), pl.operand(), 0
	}
	whole := pl.outer()
	buffer, x, more = t.byteOffset(whole)
	if pl.step == stepField {
		return buffer, x, more + whole.form.fields[pl.index].offset
	}
	stride := whole.form.stride
	if pl.isScattered {
		stride = pl.form.stride
	} else if whole.isScattered {
		stride = whole.parent.form.stride
	}
	if index := t.word(pl.operand()); index.Op != ir.OpConst {
		return buffer, t.b.Binary(scalar.Add, x, t.b.Binary(scalar.Mul, index, t.uint(int(stride)))), more
	}
	return buffer, x, more + int64(pl.operand().Imm)*stride
}

func (t *translator) plus(x *ir.Inst, n int64) *ir.Inst {
	if n == 0 {
		return x
	}
	return t.b.Binary(scalar.Add, x, t.uint(int(n)))
}

// bytesAs returns the place of a typ that lies some bytes after the start of pl.
func (t *translator) bytesAs(pl place, typ *ir.Type, after *ir.Inst) place {
	buffer, x, more := t.byteOffset(pl)
	return t.stepTo(buffer, stepBytes, 0, typ, t.b.Binary(scalar.Add, t.plus(x, more), after))
}

// unitAddress gives the address of scalar n of kind k in a place.
func (t *translator) unitAddress(pl place, k scalar.Kind, n int64) *ir.Inst {
	b, size := t.b, int64(k.Size())
	buffer, x, more := t.byteOffset(pl)
	// Neighbours share the shift, and a driver can see that they are neighbours.
	index := t.plus(x, more%size)
	if size > 1 {
		index = b.Binary(scalar.Shr, index, t.uint(bits.TrailingZeros64(uint64(size))))
	}
	units := t.formOf(t.types.Array(t.types.Scalar(k), 0), shader.Std430, ir.DefaultOrder, true)
	return b.Element(b.Field(t.descriptorPlace(buffer, buffer.binding, t.blockType(units)), 0), t.plus(index, more/size+n))
}

// loadBytes gives the scalar or pointer in a place, as its storedType.
func (t *translator) loadBytes(pl place) *ir.Inst {
	b, stored := t.b, t.storedType(pl.form)
	word := func(n int64) *ir.Inst { return b.Load(t.unitAddress(pl, scalar.Uint32, n)) }
	switch size := stored.Size(); {
	case size < wordSize:
		return b.Load(t.unitAddress(pl, stored.Scalar, 0))
	case size == wordSize:
		return b.Bitcast(stored, word(0))
	}
	pair := b.Make(t.types.Vector(scalar.Uint32, 2), word(0), word(1))
	if stored.Kind == ir.Pointer {
		return b.Convert(stored, b.Bitcast(t.types.Scalar(scalar.Uint64), pair))
	}
	return b.Bitcast(stored, pair)
}

// storeBytes is the inverse of loadBytes.
func (t *translator) storeBytes(pl place, x *ir.Inst) {
	b := t.b
	if x.Type.Kind == ir.Pointer {
		x = b.Convert(t.types.Scalar(scalar.Uint64), x)
	}
	switch size := x.Type.Size(); {
	case size < wordSize:
		b.Store(t.unitAddress(pl, x.Type.Scalar, 0), x)
	case size == wordSize:
		b.Store(t.unitAddress(pl, scalar.Uint32, 0), b.Bitcast(t.uintType(), x))
	default:
		pair := b.Bitcast(t.types.Vector(scalar.Uint32, 2), x)
		for n := range 2 {
			b.Store(t.unitAddress(pl, scalar.Uint32, int64(n)), b.Extract(pair, n))
		}
	}
}
