package interp

import (
	"encoding/binary"
	"math"

	"github.com/slango-lang/slango/internal/scalar"
)

// registers are the bytes of a frame, or of anything else that holds values in C's layout.
type registers []byte

func (r registers) u32(at int32) uint32 {
	return binary.LittleEndian.Uint32(r[at : int(at)+4 : int(at)+4])
}
func (r registers) u64(at int32) uint64 {
	return binary.LittleEndian.Uint64(r[at : int(at)+8 : int(at)+8])
}
func (r registers) i32(at int32) int32 { return int32(r.u32(at)) }
func (r registers) i64(at int32) int64 { return int64(r.u64(at)) }

func (r registers) f32(at int32) float32     { return math.Float32frombits(r.u32(at)) }
func (r registers) f64(at int32) float64     { return math.Float64frombits(r.u64(at)) }
func (r registers) address(at int32) address { return address(r.u64(at)) }

func (r registers) set32(at int32, v uint32) {
	binary.LittleEndian.PutUint32(r[at:int(at)+4:int(at)+4], v)
}
func (r registers) set64(at int32, v uint64) {
	binary.LittleEndian.PutUint64(r[at:int(at)+8:int(at)+8], v)
}

func (r registers) setF32(at int32, v float32) { r.set32(at, math.Float32bits(v)) }
func (r registers) setF64(at int32, v float64) { r.set64(at, math.Float64bits(v)) }
func (r registers) setBool(at int32, v bool)   { r[at] = byte(scalar.FromBool(v)) }

func (r registers) get(k scalar.Kind, at int32) scalar.Bits {
	switch k {
	case scalar.Int32:
		return scalar.Bits(r.i32(at))
	case scalar.Uint32, scalar.Float:
		return scalar.Bits(r.u32(at))
	case scalar.Bool, scalar.Int8, scalar.Uint8:
		return scalar.Reinterpret(k, uint64(r[at]))
	case scalar.Int16, scalar.Uint16, scalar.Half:
		return scalar.Reinterpret(k, uint64(binary.LittleEndian.Uint16(r[at:])))
	}
	return scalar.Bits(r.u64(at))
}

func (r registers) set(k scalar.Kind, at int32, v scalar.Bits) {
	switch k.Size() {
	case 1:
		r[at] = byte(v)
	case 2:
		binary.LittleEndian.PutUint16(r[at:], uint16(v))
	case 4:
		r.set32(at, uint32(v))
	default:
		r.set64(at, uint64(v))
	}
}
