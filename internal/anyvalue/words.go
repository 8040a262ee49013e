package anyvalue

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A packer moves the scalars of a value into words, or out of them. It needs no integers of other widths than the value has.
type packer struct {
	b     *ir.Builder
	sizes Sizes
	// rowMajor is the order of the matrices whose field states none.
	rowMajor bool
	// words has nil for zero.
	words []*ir.Inst
}

// A position is where a value is packed.
type position struct {
	offset int64
	order  ir.MatrixOrder
}

// eachPart visits the fields or elements of t, which is no matrix.
func (p *packer) eachPart(t *ir.Type, at position, visit func(i int, at position)) {
	if t.IsSequence() {
		_, stride := packing.Array(p.sizes.Of(t.Elem), int64(t.Len))
		for i := range t.Len {
			visit(i, position{at.offset + int64(i)*stride, at.order})
		}
		return
	}
	fields := packing.Struct()
	for i, field := range t.Fields {
		visit(i, position{at.offset + fields.Add(p.sizes.Of(field.Type)), field.Order})
	}
}

// element returns the offset of an element of a matrix.
func (p *packer) element(t *ir.Type, at position, row, column int) int64 {
	index := column*t.Len + row
	if at.order == ir.RowMajor || at.order == ir.DefaultOrder && p.rowMajor {
		index = row*t.Elem.Len + column
	}
	return at.offset + int64(index)*packing.Scalar(t.Scalar).Size
}

// pack returns the words of x.
func (p *packer) pack(x *ir.Inst) []*ir.Inst {
	p.words = make([]*ir.Inst, wordsIn(p.sizes.Of(x.Type).Size))
	p.put(x, position{})
	return p.words
}

// unpack gives the t that some words hold, with zeros for any that are missing.
func (p *packer) unpack(t *ir.Type, words []*ir.Inst) *ir.Inst {
	p.words = words
	return p.get(t, position{})
}

func (p *packer) put(x *ir.Inst, at position) {
	b := p.b
	switch t := x.Type; t.Kind {
	case ir.Scalar:
		p.putScalar(x, at.offset)
	case ir.Pointer:
		p.putScalar(b.Convert(b.Types.Scalar(scalar.Uint64), x), at.offset)
	case ir.Matrix:
		for r := range t.Len {
			row := b.Extract(x, r)
			for c := range t.Elem.Len {
				p.putScalar(b.Extract(row, c), p.element(t, at, r, c))
			}
		}
	default:
		p.eachPart(t, at, func(i int, at position) { p.put(b.Extract(x, i), at) })
	}
}

func (p *packer) get(t *ir.Type, at position) *ir.Inst {
	b := p.b
	switch t.Kind {
	case ir.Scalar:
		return p.getScalar(t, at.offset)
	case ir.Pointer:
		return b.Emit(ir.OpConvert, t, p.getScalar(b.Types.Scalar(scalar.Uint64), at.offset))
	}
	parts := make([]*ir.Inst, t.Parts())
	if t.Kind != ir.Matrix {
		p.eachPart(t, at, func(i int, at position) { parts[i] = p.get(t.Part(i), at) })
		return b.Make(t, parts...)
	}
	row := make([]*ir.Inst, t.Elem.Len)
	for r := range parts {
		for c := range row {
			row[c] = p.getScalar(t.Elem.Elem, p.element(t, at, r, c))
		}
		parts[r] = b.Make(t.Elem, row...)
	}
	return b.Make(t, parts...)
}

func (p *packer) putScalar(x *ir.Inst, offset int64) {
	b, word, i := p.b, p.b.Types.Scalar(scalar.Uint32), offset/wordSize
	switch k := x.Type.Scalar; {
	case k == scalar.Bool:
		p.words[i] = b.Convert(word, x)
	case k.Size() == wordSize:
		p.words[i] = b.Bitcast(word, x)
	case k.Size() > wordSize:
		pair := b.Bitcast(b.Types.Vector(scalar.Uint32, 2), x)
		p.words[i], p.words[i+1] = b.Extract(pair, 0), b.Extract(pair, 1)
	default:
		bits := b.Binary(scalar.Shl, b.Convert(word, b.Bitcast(p.narrow(k), x)), p.shift(offset))
		if p.words[i] != nil {
			bits = b.Binary(scalar.Or, p.words[i], bits)
		}
		p.words[i] = bits
	}
}

func (p *packer) getScalar(t *ir.Type, offset int64) *ir.Inst {
	b, i := p.b, int(offset/wordSize)
	switch k := t.Scalar; {
	case k == scalar.Bool:
		return b.Convert(t, p.word(i))
	case k.Size() == wordSize:
		return b.Bitcast(t, p.word(i))
	case k.Size() > wordSize:
		return b.Bitcast(t, b.Make(b.Types.Vector(scalar.Uint32, 2), p.word(i), p.word(i+1)))
	default:
		return b.Bitcast(t, b.Convert(p.narrow(k), b.Binary(scalar.Shr, p.word(i), p.shift(offset))))
	}
}

func (p *packer) word(i int) *ir.Inst {
	if i < len(p.words) && p.words[i] != nil {
		return p.words[i]
	}
	return p.b.Int(scalar.Uint32, 0)
}

// narrow returns the unsigned type as wide as k, which is less than a word.
func (p *packer) narrow(k scalar.Kind) *ir.Type {
	if k.Size() == 1 {
		return p.b.Types.Scalar(scalar.Uint8)
	}
	return p.b.Types.Scalar(scalar.Uint16)
}

func (p *packer) shift(offset int64) *ir.Inst { return p.b.Int(scalar.Uint32, offset%wordSize*8) }
