package interp

import (
	"encoding/binary"
	"math"
	"unsafe"

	"github.com/slango-lang/slango/internal/scalar"
)

const wordSize, pointerSize = 4, 8

// registers are the bytes of a frame, or of anything else that holds values in C's layout.
//
// Access to them is not checked, which would cost more than most instructions do. The compiler chooses
// every offset in a frame, and one that a program computes is checked against its object first.
type registers struct{ base unsafe.Pointer }

func registersOf(data []byte) registers { return registers{unsafe.Pointer(unsafe.SliceData(data))} }

func (r registers) from(at int32) registers { return registers{unsafe.Add(r.base, at)} }

func (r registers) bytes(at, size int32) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(r.base, at)), size)
}

func (r registers) u8(at int32) byte { return *(*byte)(unsafe.Add(r.base, at)) }
func (r registers) u32(at int32) uint32 {
	return binary.LittleEndian.Uint32((*[4]byte)(unsafe.Add(r.base, at))[:])
}
func (r registers) u64(at int32) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(r.base, at))[:])
}
func (r registers) i32(at int32) int32 { return int32(r.u32(at)) }
func (r registers) i64(at int32) int64 { return int64(r.u64(at)) }

func (r registers) f32(at int32) float32     { return math.Float32frombits(r.u32(at)) }
func (r registers) f64(at int32) float64     { return math.Float64frombits(r.u64(at)) }
func (r registers) address(at int32) address { return address(r.u64(at)) }

func (r registers) set8(at int32, v byte) { *(*byte)(unsafe.Add(r.base, at)) = v }
func (r registers) set32(at int32, v uint32) {
	binary.LittleEndian.PutUint32((*[4]byte)(unsafe.Add(r.base, at))[:], v)
}
func (r registers) set64(at int32, v uint64) {
	binary.LittleEndian.PutUint64((*[8]byte)(unsafe.Add(r.base, at))[:], v)
}

func (r registers) setF32(at int32, v float32) { r.set32(at, math.Float32bits(v)) }
func (r registers) setF64(at int32, v float64) { r.set64(at, math.Float64bits(v)) }
func (r registers) setBool(at int32, v bool)   { r.set8(at, byte(scalar.FromBool(v))) }

// move copies a value within the registers.
func (r registers) move(at int32, value slot) {
	copy(r.bytes(at, value.size), r.bytes(value.at, value.size))
}

// moveSmall copies from the start of one to the start of the other, lowest bytes first, with no call.
func (r registers) moveSmall(from registers, size int32) {
	at := 0
	for ; at+8 <= int(size); at += 8 {
		*(*[8]byte)(unsafe.Add(r.base, at)) = *(*[8]byte)(unsafe.Add(from.base, at))
	}
	if size&4 != 0 {
		*(*[4]byte)(unsafe.Add(r.base, at)) = *(*[4]byte)(unsafe.Add(from.base, at))
		at += 4
	}
	for ; at < int(size); at++ {
		*(*byte)(unsafe.Add(r.base, at)) = *(*byte)(unsafe.Add(from.base, at))
	}
}

func (r registers) get(k scalar.Kind, at int32) scalar.Bits {
	switch k {
	case scalar.Int32:
		return scalar.Bits(r.i32(at))
	case scalar.Uint32, scalar.Float:
		return scalar.Bits(r.u32(at))
	case scalar.Bool, scalar.Int8, scalar.Uint8:
		return scalar.Reinterpret(k, uint64(r.u8(at)))
	case scalar.Int16, scalar.Uint16, scalar.Half:
		return scalar.Reinterpret(k, uint64(binary.LittleEndian.Uint16(r.bytes(at, 2))))
	}
	return scalar.Bits(r.u64(at))
}

func (r registers) set(k scalar.Kind, at int32, v scalar.Bits) {
	switch k.Size() {
	case 1:
		r.set8(at, byte(v))
	case 2:
		binary.LittleEndian.PutUint16(r.bytes(at, 2), uint16(v))
	case 4:
		r.set32(at, uint32(v))
	default:
		r.set64(at, uint64(v))
	}
}
