package anyvalue

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A sample is a random constant, and the bytes that it must be packed in.
type sample struct {
	value *ir.Inst
	bytes []byte
	align int
}

type sampler struct {
	*rand.Rand
	b *ir.Builder
}

func (s sampler) scalar(k scalar.Kind) sample {
	size, bits := k.Size(), scalar.Reinterpret(k, s.Uint64()&^(1<<62|1<<30|1<<14)) // no NaN
	raw := s.b.Bitcast(s.b.Types.Scalar(unsigned[size]), s.b.Const(k, bits)).Imm
	if k == scalar.Bool {
		size, bits, raw = wordSize, bits&1, raw&1
	}
	return sample{s.b.Const(k, bits), binary.LittleEndian.AppendUint64(nil, raw)[:size], size}
}

var unsigned = [...]scalar.Kind{1: scalar.Uint8, 2: scalar.Uint16, 4: scalar.Uint32, 8: scalar.Uint64}

func (s sampler) randomType(depth int) *ir.Type {
	kinds := [...]scalar.Kind{scalar.Bool, scalar.Int8, scalar.Uint16, scalar.Half, scalar.Int32, scalar.Float, scalar.Int64, scalar.Double}
	ts, k := s.b.Types, kinds[s.IntN(len(kinds))]
	switch s.IntN(3 + min(depth, 3)) {
	case 0:
		return ts.Scalar(k)
	case 1:
		return ts.Vector(k, 1+s.IntN(4))
	case 2:
		return ts.Matrix(k, 1+s.IntN(3), 1+s.IntN(3))
	case 3:
		return ts.Array(s.randomType(depth-1), 1+s.IntN(3))
	}
	t := ts.NewNamed(ir.Struct, "S")
	for range 1 + s.IntN(4) {
		t.Fields = append(t.Fields, ir.Field{Type: s.randomType(depth - 1), Order: ir.MatrixOrder(s.IntN(3))})
	}
	return t
}

func (s sampler) sample(t *ir.Type, order ir.MatrixOrder) sample {
	if t.Kind == ir.Scalar {
		return s.scalar(t.Scalar)
	}
	whole := sample{align: 1}
	whole.value = s.b.MakeEach(t, func(i int) *ir.Inst {
		if t.Kind == ir.Struct {
			order = t.Fields[i].Order
		}
		part := s.sample(t.Part(i), order)
		for len(whole.bytes)%part.align != 0 {
			whole.bytes = append(whole.bytes, 0)
		}
		whole.bytes, whole.align = append(whole.bytes, part.bytes...), max(whole.align, part.align)
		return part.value
	})
	if t.Kind == ir.Matrix && order != ir.RowMajor {
		byRows := slices.Collect(slices.Chunk(whole.bytes, whole.align))
		whole.bytes = nil
		for i := range byRows {
			whole.bytes = append(whole.bytes, byRows[i%t.Len*t.Elem.Len+i/t.Len]...)
		}
	}
	return whole
}

// evaluate gives the scalars of x, which the builder has folded but for the halves of 64 bits.
func evaluate(x *ir.Inst) (scalars []uint64) {
	for _, arg := range x.Args {
		scalars = append(scalars, evaluate(arg)...)
	}
	switch {
	case x.Op == ir.OpConst:
		return []uint64{x.Imm}
	case x.Op == ir.OpExtract:
		return scalars[x.Imm:][:1]
	case x.Op == ir.OpBitcast && len(scalars) == 1:
		return []uint64{scalars[0] & (1<<32 - 1), scalars[0] >> 32}
	case x.Op == ir.OpBitcast:
		return []uint64{scalars[0] | scalars[1]<<32}
	}
	return scalars
}

func TestPackingRandomValues(t *testing.T) {
	for seed := range uint64(500) {
		m := &ir.Module{}
		b := ir.NewBuilder(m, nil)
		b.Begin(m.NewFunc("f", &ir.Signature{Result: m.Types.Void()}, b.Span))
		s := sampler{rand.New(rand.NewPCG(seed, 0)), b}
		want := s.sample(s.randomType(3), ir.DefaultOrder)

		p := &packer{b: b, sizes: Sizes{}}
		words := p.pack(want.value)
		var got []byte
		for i := range words {
			got = binary.LittleEndian.AppendUint32(got, uint32(evaluate(p.word(i))[0]))
		}
		if size := p.sizes.Of(want.value.Type).Size; int(size) != len(want.bytes) || !bytes.HasPrefix(got, want.bytes) {
			t.Fatalf("seed %d: packed in %d bytes as\n%x, want\n%x", seed, size, got, want.bytes)
		}
		if back := p.unpack(want.value.Type, words); !slices.Equal(evaluate(back), evaluate(want.value)) {
			t.Fatalf("seed %d: unpacked as %x, want %x", seed, evaluate(back), evaluate(want.value))
		}
	}
}
