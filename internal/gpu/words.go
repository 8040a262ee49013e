package gpu

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

const wordSize = 4

// words are bytes in registers, laid out as in C. They are uints, so that moving data needs no capability that its types do not.
type words struct {
	b *ir.Builder
	// get gives word i, or nil if it is still zero.
	get func(i int64) *ir.Inst
	set func(i int64, x *ir.Inst)
}

// newWords returns words that are all zero.
func newWords(b *ir.Builder) words {
	values := map[int64]*ir.Inst{}
	return words{b, func(i int64) *ir.Inst { return values[i] }, func(i int64, x *ir.Inst) { values[i] = x }}
}

// wordsIn returns the words of the array of uints in a place.
func wordsIn(b *ir.Builder, array *ir.Inst) words {
	at := func(i int64) *ir.Inst { return b.Element(array, b.Int(scalar.Int32, i)) }
	return words{b, func(i int64) *ir.Inst { return b.Load(at(i)) }, func(i int64, x *ir.Inst) { b.Store(at(i), x) }}
}

// hasBytes reports whether a t can be put in words. Pointers can if they are addresses, which the caller knows.
func hasBytes(t *ir.Type, pointers bool) bool {
	switch {
	case t.Kind == ir.Array:
		return t.Count == nil && hasBytes(t.Elem, pointers)
	case t.Kind == ir.Struct && t.Size() == 0:
		return true
	case t.Kind == ir.Struct:
		for _, field := range t.Fields {
			if !hasBytes(field.Type, pointers) {
				return false
			}
		}
		return true
	}
	return t.IsNumeric() || t.Kind == ir.Pointer && pointers
}

func (w words) word(offset int64) *ir.Inst {
	if x := w.get(offset / wordSize); x != nil {
		return x
	}
	return w.b.Int(scalar.Uint32, 0)
}

func (w words) write(offset int64, x *ir.Inst) {
	b, t, word := w.b, x.Type, w.b.Types.Scalar(scalar.Uint32)
	switch {
	case t.Size() == 0:
	case t.Kind == ir.Pointer:
		w.write(offset, b.Convert(b.Types.Scalar(scalar.Uint64), x))
	case t.Kind != ir.Scalar:
		for i := range t.Parts() {
			w.write(offset+t.Offset(i), b.Extract(x, i))
		}
	case t.Size() > wordSize:
		w.write(offset, b.Bitcast(b.Types.Vector(scalar.Uint32, 2), x))
	case t.Size() == wordSize:
		w.set(offset/wordSize, b.Bitcast(word, x))
	case t.Scalar == scalar.Half:
		w.writeBits(offset, t.Size(), b.Bitcast(word, b.Make(b.Types.Vector(scalar.Half, 2), x, b.Zero(t))))
	case t.Scalar == scalar.Bool:
		w.writeBits(offset, t.Size(), convert(b, scalar.Uint32, x))
	default:
		w.writeBits(offset, t.Size(), b.ZeroExtended(x))
	}
}

// writeBits replaces part of a word with a uint that fits there.
func (w words) writeBits(offset, size int64, bits *ir.Inst) {
	b, shift := w.b, offset%wordSize*8
	kept := b.WithNumber(scalar.And, w.word(offset), ^(byteMask(size) << shift))
	w.set(offset/wordSize, b.Binary(scalar.Or, kept, b.WithNumber(scalar.Shl, bits, shift)))
}

func byteMask(size int64) int64 { return 1<<(8*size) - 1 }

func (w words) read(offset int64, t *ir.Type) *ir.Inst {
	b := w.b
	switch {
	case t.Size() == 0:
		return b.Zero(t)
	case t.Kind == ir.Pointer:
		return b.Convert(t, w.read(offset, b.Types.Scalar(scalar.Uint64)))
	case t.Kind != ir.Scalar:
		return b.MakeEach(t, func(i int) *ir.Inst { return w.read(offset+t.Offset(i), t.Part(i)) })
	case t.Size() > wordSize:
		return b.Bitcast(t, w.read(offset, b.Types.Vector(scalar.Uint32, 2)))
	case t.Size() == wordSize:
		return b.Bitcast(t, w.word(offset))
	case t.Scalar == scalar.Half:
		return b.Extract(b.Bitcast(b.Types.Vector(scalar.Half, 2), w.word(offset)), int(offset%wordSize/t.Size()))
	}
	bits := b.WithNumber(scalar.Shr, w.word(offset), offset%wordSize*8)
	if t.Scalar == scalar.Bool {
		bits = b.WithNumber(scalar.And, bits, byteMask(t.Size()))
	}
	return convert(b, t.Scalar, bits)
}
