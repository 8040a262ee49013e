package storage

import (
	"math/bits"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// A byte-address buffer is declared as an array of uints, and again as an array of each other unit that is accessed: a
// smaller scalar, one that an atomic operation is on, or an aligned vector. Other values need only be aligned to four bytes.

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
	stride := whole.partStride()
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

// isAlignedWords reports a vector of two or four words that is aligned to its size, and so can be one unit.
func isAlignedWords(vector *route, as manner) bool {
	size := vector.form.extent.Size
	return vector.form.stride == wordSize && (size == 2*wordSize || size == 4*wordSize) && as.alignment >= size
}

// unitAddress gives the address of unit n of a place, with the buffer seen as an array of such scalars or vectors.
func (t *translator) unitAddress(pl place, unit *ir.Type, n int64) *ir.Inst {
	b, size := t.b, unit.Size()
	buffer, x, more := t.byteOffset(pl)
	// Neighbours share the shift, and a driver can see that they are neighbours.
	index := t.plus(x, more%size)
	if size > 1 {
		index = b.Binary(scalar.Shr, index, t.uint(bits.TrailingZeros64(uint64(size))))
	}
	units := t.formOf(t.types.Array(unit, 0), shader.Std430, ir.DefaultOrder, true)
	return b.Element(b.Field(t.descriptorPlace(buffer, buffer.binding, t.blockType(units)), 0), t.plus(index, more/size+n))
}

// unitOf returns the type of the units that hold a stored scalar, pointer or aligned vector.
func (p *pass) unitOf(stored *ir.Type) *ir.Type {
	if stored.Size() < wordSize {
		return stored
	}
	return p.types.WithScalar(stored, scalar.Uint32)
}

// loadBytes gives what is in a place that isWhole, as its storedType.
func (t *translator) loadBytes(pl place) *ir.Inst {
	b, stored := t.b, t.storedType(pl.form)
	unit := t.unitOf(stored)
	x := b.Load(t.unitAddress(pl, unit, 0))
	if stored.Size() > unit.Size() {
		x = b.Make(t.types.Vector(scalar.Uint32, 2), x, b.Load(t.unitAddress(pl, unit, 1)))
	}
	if stored.Kind == ir.Pointer {
		return b.Convert(stored, b.Bitcast(t.types.Scalar(scalar.Uint64), x))
	}
	return b.Bitcast(stored, x)
}

// storeBytes is the inverse of loadBytes.
func (t *translator) storeBytes(pl place, x *ir.Inst) {
	b, unit := t.b, t.unitOf(x.Type)
	if x.Type.Kind == ir.Pointer {
		x = b.Convert(t.types.Scalar(scalar.Uint64), x)
	}
	if x.Type.Size() == unit.Size() {
		b.Store(t.unitAddress(pl, unit, 0), b.Bitcast(unit, x))
		return
	}
	pair := b.Bitcast(t.types.Vector(scalar.Uint32, 2), x)
	for n := range 2 {
		b.Store(t.unitAddress(pl, unit, int64(n)), b.Extract(pair, n))
	}
}
