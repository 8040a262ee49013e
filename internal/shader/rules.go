package shader

import (
	"math/bits"

	"github.com/slango-lang/slango/internal/scalar"
)

// Extent is the memory that a value takes. The methods of Rules build it up from a type's parts.
type Extent struct {
	// Size is what the value keeps from the field after it. It need not be a multiple of Align.
	Size, Align int64
	// End is Size without the padding that follows the last scalar.
	End int64
}

// Unbounded is the size of an array without a length, and where all sizes saturate.
const Unbounded = 1 << 47

// register is the size of a float4, which constant buffers are made of.
const register = 16

// Address is the extent of a pointer.
func Address() Extent { return Extent{Size: 8, Align: 8, End: 8} }

// Stride is the size rounded up to the alignment.
func (e Extent) Stride() int64 { return alignUp(e.Size, e.Align) }

func alignUp(n, align int64) int64 { return min((n+align-1)/align*align, Unbounded) }

// Scalar returns the extent of a scalar. A bool is a byte in C, and four elsewhere.
func (r Rules) Scalar(k scalar.Kind) Extent {
	size := int64(k.Size())
	if k == scalar.Bool && r != CRules {
		size = 4
	}
	return Extent{Size: size, Align: size, End: size}
}

// Vector returns the extent of n scalars.
func (r Rules) Vector(elem Extent, n int64) Extent {
	e := Extent{Size: elem.Size * n, Align: elem.Align, End: elem.Size * n}
	if (r == Std140 || r == Std430) && n > 1 {
		e.Align <<= bits.Len64(uint64(n - 1)) // three elements align as four
	}
	return e
}

// Matrix returns the extent of a matrix, and the distance between the rows or columns that it is stored as.
func (r Rules) Matrix(elem Extent, rows, columns int64, rowMajor bool) (e Extent, stride int64) {
	if !rowMajor {
		rows, columns = columns, rows
	}
	return r.Array(r.Vector(elem, columns), rows)
}

// Array returns the extent of n elements, and the distance between them. A negative n means no length.
func (r Rules) Array(elem Extent, n int64) (e Extent, stride int64) {
	e.Align = max(elem.Align, r.leastAlign())
	stride = alignUp(elem.Size, e.Align)
	switch {
	case n == 0 || stride == 0:
	case n < 0 || n >= Unbounded/stride:
		e.Size, e.End = Unbounded, Unbounded
	default:
		e.Size, e.End = stride*(n-1)+elem.Size, stride*(n-1)+elem.End
	}
	return r.padded(e), stride
}

// leastAlign is that of any array or struct.
func (r Rules) leastAlign() int64 {
	if r == Std140 || r == D3DConstantRules {
		return register
	}
	return 1
}

func (r Rules) padded(e Extent) Extent {
	if r == Std140 || r == Std430 || r == CRules {
		e.Size = e.Stride()
	}
	return e
}

// Struct places fields one after another.
type Struct struct {
	rules Rules
	sofar Extent
	// next is where the field that was placed last ends.
	next int64
}

// Struct starts a struct with no fields.
func (r Rules) Struct() Struct { return Struct{rules: r, sofar: Extent{Align: r.leastAlign()}} }

// Add places a field after the others, and returns its offset. An empty field takes no room and no alignment.
func (s *Struct) Add(field Extent) int64 {
	if field.Size == 0 {
		return s.next
	}
	offset := alignUp(s.next, field.Align)
	if s.rules == D3DConstantRules && offset/register != (offset+field.Size-1)/register {
		offset = alignUp(offset, register)
	}
	s.Put(field, offset)
	return offset
}

// Put places a field at the offset that the source gives it. The next that is added follows it.
func (s *Struct) Put(field Extent, offset int64) {
	s.next = min(offset+field.Size, Unbounded)
	s.sofar = Extent{
		Size:  max(s.sofar.Size, s.next),
		Align: max(s.sofar.Align, field.Align),
		End:   max(s.sofar.End, min(offset+field.End, Unbounded)),
	}
}

// SkipAll makes the next field that is added follow all the others.
func (s *Struct) SkipAll() { s.next = s.sofar.Size }

// Extent returns that of the struct with the fields so far.
func (s *Struct) Extent() Extent { return s.rules.padded(s.sofar) }

// BufferRules returns the rules for the contents of a buffer that is bound to a descriptor.
func (o *Options) BufferRules(buffer Resource) Rules {
	switch {
	case o.Target != SPIRV:
		return CRules
	case buffer.Rules != DefaultRules:
		return buffer.Rules
	case buffer.Kind == ByteAddressBuffer && o.RawBuffersStd430:
		return Std430
	case buffer.Kind == ByteAddressBuffer:
		return ScalarRules
	case buffer.Kind == ConstantBuffer || buffer.Kind == ParameterBlock:
		return o.packed(Std140, D3DConstantRules)
	case buffer.Kind == TextureBuffer:
		return o.packed(Std430, D3DConstantRules)
	}
	return o.packed(Std430, D3DStructuredRules)
}

// PushRules returns the rules for push constants and shader records, whose type may ask for its own.
func (o *Options) PushRules(asked Rules) Rules {
	switch {
	case o.Target != SPIRV:
		return CRules
	case asked != DefaultRules:
		return asked
	}
	return o.packed(Std430, D3DConstantRules)
}

// PointerRules returns the rules for what a pointer points to, whose type may ask for its own.
func (o *Options) PointerRules(asked Rules) Rules {
	switch {
	case o.Target != SPIRV:
		return CRules
	case asked != DefaultRules:
		return asked
	case o.Packing == CPacking:
		return CRules
	}
	return ScalarRules
}

func (o *Options) packed(usual, direct3D Rules) Rules {
	switch o.Packing {
	case ScalarPacking:
		return ScalarRules
	case D3DPacking:
		return direct3D
	case CPacking:
		return CRules
	}
	return usual
}
