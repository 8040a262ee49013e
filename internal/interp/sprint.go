package interp

import (
	"math"
	"unsafe"
)

const floatSign, floatInfinity = 1 << 31, 0xff << 23

// sprint runs the instructions that need no call, from start on, and returns the first that it leaves to
// execute: one of another kind, an access that is invalid, a call or return that needs preparing, or one that would use the last of the fuel.
//
// It is one long switch, since a call for each instruction would take longer than most of them do.
// With no call in it, Go keeps its variables in the processor's registers.
func (m *machine) sprint(start int32, fuel int) (stop int32, fuelLeft int) {
	code, r := m.code, m.stack.top().regs
	for next := &code[start]; ; {
		in := next
		next = in.following()
		switch in.op {
		case opMove8:
			r.set8(in.dst, r.u8(in.a))
		case opMove32:
			r.set32(in.dst, r.u32(in.a))
		case opMove64:
			r.set64(in.dst, r.u64(in.a))
		case opMoveSmall:
			r.from(in.dst).moveSmall(r.from(in.a), in.c)
		case opSelect32:
			r.set32(in.dst, r.u32(in.chosen(r)))
		case opSelect64:
			r.set64(in.dst, r.u64(in.chosen(r)))
		case opSet32:
			r.set32(in.dst, uint32(in.c))

		case opAnd8:
			r.set8(in.dst, r.u8(in.a)&r.u8(in.b))
		case opOr8:
			r.set8(in.dst, r.u8(in.a)|r.u8(in.b))
		case opAdd32:
			r.set32(in.dst, r.u32(in.a)+r.u32(in.b))
		case opSub32:
			r.set32(in.dst, r.u32(in.a)-r.u32(in.b))
		case opMul32:
			r.set32(in.dst, r.u32(in.a)*r.u32(in.b))
		case opDivSigned32:
			r.set32(in.dst, uint32(quotient(r.i32(in.a), r.i32(in.b))))
		case opDivUnsigned32:
			r.set32(in.dst, quotient(r.u32(in.a), r.u32(in.b)))
		case opRemSigned32:
			r.set32(in.dst, uint32(remainder(r.i32(in.a), r.i32(in.b))))
		case opRemUnsigned32:
			r.set32(in.dst, remainder(r.u32(in.a), r.u32(in.b)))
		case opAnd32:
			r.set32(in.dst, r.u32(in.a)&r.u32(in.b))
		case opOr32:
			r.set32(in.dst, r.u32(in.a)|r.u32(in.b))
		case opXor32:
			r.set32(in.dst, r.u32(in.a)^r.u32(in.b))
		case opShl32:
			r.set32(in.dst, r.u32(in.a)<<(r.u8(in.b)%32))
		case opShrSigned32:
			r.set32(in.dst, uint32(r.i32(in.a)>>(r.u8(in.b)%32)))
		case opShrUnsigned32:
			r.set32(in.dst, r.u32(in.a)>>(r.u8(in.b)%32))
		case opEq32:
			r.setBool(in.dst, r.i32(in.a) == r.i32(in.b))
		case opNe32:
			r.setBool(in.dst, r.i32(in.a) != r.i32(in.b))
		case opLt32:
			r.setBool(in.dst, r.i32(in.a) < r.i32(in.b))
		case opLe32:
			r.setBool(in.dst, r.i32(in.a) <= r.i32(in.b))
		case opAdd64:
			r.set64(in.dst, r.u64(in.a)+r.u64(in.b))
		case opSub64:
			r.set64(in.dst, r.u64(in.a)-r.u64(in.b))
		case opMul64:
			r.set64(in.dst, r.u64(in.a)*r.u64(in.b))
		case opDivSigned64:
			r.set64(in.dst, uint64(quotient(r.i64(in.a), r.i64(in.b))))
		case opDivUnsigned64:
			r.set64(in.dst, quotient(r.u64(in.a), r.u64(in.b)))
		case opRemSigned64:
			r.set64(in.dst, uint64(remainder(r.i64(in.a), r.i64(in.b))))
		case opRemUnsigned64:
			r.set64(in.dst, remainder(r.u64(in.a), r.u64(in.b)))
		case opAnd64:
			r.set64(in.dst, r.u64(in.a)&r.u64(in.b))
		case opOr64:
			r.set64(in.dst, r.u64(in.a)|r.u64(in.b))
		case opXor64:
			r.set64(in.dst, r.u64(in.a)^r.u64(in.b))
		case opShl64:
			r.set64(in.dst, r.u64(in.a)<<(r.u8(in.b)%64))
		case opShrSigned64:
			r.set64(in.dst, uint64(r.i64(in.a)>>(r.u8(in.b)%64)))
		case opShrUnsigned64:
			r.set64(in.dst, r.u64(in.a)>>(r.u8(in.b)%64))
		case opEq64:
			r.setBool(in.dst, r.i64(in.a) == r.i64(in.b))
		case opNe64:
			r.setBool(in.dst, r.i64(in.a) != r.i64(in.b))
		case opLt64:
			r.setBool(in.dst, r.i64(in.a) < r.i64(in.b))
		case opLe64:
			r.setBool(in.dst, r.i64(in.a) <= r.i64(in.b))
		case opAddFloat:
			r.setF32(in.dst, r.f32(in.a)+r.f32(in.b))
		case opSubFloat:
			r.setF32(in.dst, r.f32(in.a)-r.f32(in.b))
		case opMulFloat:
			r.setF32(in.dst, r.f32(in.a)*r.f32(in.b))
		case opDivFloat:
			r.setF32(in.dst, r.f32(in.a)/r.f32(in.b))
		case opEqFloat:
			r.setBool(in.dst, r.f32(in.a) == r.f32(in.b))
		case opNeFloat:
			r.setBool(in.dst, r.f32(in.a) != r.f32(in.b))
		case opLtFloat:
			r.setBool(in.dst, r.f32(in.a) < r.f32(in.b))
		case opLeFloat:
			r.setBool(in.dst, r.f32(in.a) <= r.f32(in.b))
		case opAddDouble:
			r.setF64(in.dst, r.f64(in.a)+r.f64(in.b))
		case opSubDouble:
			r.setF64(in.dst, r.f64(in.a)-r.f64(in.b))
		case opMulDouble:
			r.setF64(in.dst, r.f64(in.a)*r.f64(in.b))
		case opDivDouble:
			r.setF64(in.dst, r.f64(in.a)/r.f64(in.b))
		case opLtDouble:
			r.setBool(in.dst, r.f64(in.a) < r.f64(in.b))
		case opLeDouble:
			r.setBool(in.dst, r.f64(in.a) <= r.f64(in.b))

		case opNegFloat:
			r.set32(in.dst, r.u32(in.a)^floatSign)
		case opAbsFloat:
			r.set32(in.dst, r.u32(in.a)&^floatSign)
		case opMinFloat:
			r.set32(in.dst, r.u32(in.better(r, r.f32(in.a) < r.f32(in.b))))
		case opMaxFloat:
			r.set32(in.dst, r.u32(in.better(r, r.f32(in.a) > r.f32(in.b))))
		case opSqrtFloat:
			r.setF32(in.dst, float32(math.Sqrt(float64(r.f32(in.a)))))
		case opSqrtDouble:
			r.setF64(in.dst, math.Sqrt(r.f64(in.a)))

		case opUnsigned8To32:
			r.set32(in.dst, uint32(r.u8(in.a)))
		case opUnsigned8To64:
			r.set64(in.dst, uint64(r.u8(in.a)))
		case opSigned32To64:
			r.set64(in.dst, uint64(r.i32(in.a)))
		case opUnsigned32To64:
			r.set64(in.dst, uint64(r.u32(in.a)))
		case opSigned32ToFloat:
			r.setF32(in.dst, float32(r.i32(in.a)))
		case opUnsigned32ToFloat:
			r.setF32(in.dst, float32(r.u32(in.a)))
		case opSigned32ToDouble:
			r.setF64(in.dst, float64(r.i32(in.a)))
		case opFloatToDouble:
			r.setF64(in.dst, float64(r.f32(in.a)))
		case opDoubleToFloat:
			r.setF32(in.dst, float32(r.f64(in.a)))

		case opAddress:
			r.set64(in.dst, uint64(in.address(r)))
		case opIndex32:
			if r.u32(in.a) >= uint32(in.c) {
				return in.numberIn(code), fuel
			}
			r.set64(in.dst, uint64(r.u32(in.a)))
		case opIndex64:
			if r.u64(in.a) >= uint64(in.c) {
				return in.numberIn(code), fuel
			}
			r.set64(in.dst, r.u64(in.a))
		case opLoad8:
			p := in.address(r)
			o := m.memory.slot(p)
			if !o.holds(p, 1) {
				return in.numberIn(code), fuel
			}
			r.set8(in.dst, o.at(p).u8(0))
		case opLoad32:
			p := in.address(r)
			o := m.memory.slot(p)
			if !o.holds(p, 4) {
				return in.numberIn(code), fuel
			}
			r.set32(in.dst, o.at(p).u32(0))
		case opLoad64:
			p := in.address(r)
			o := m.memory.slot(p)
			if !o.holds(p, 8) {
				return in.numberIn(code), fuel
			}
			r.set64(in.dst, o.at(p).u64(0))
		case opLoadSmall:
			p := in.address(r)
			o := m.memory.slot(p)
			if !o.holds(p, uint64(in.c)) {
				return in.numberIn(code), fuel
			}
			r.from(in.dst).moveSmall(o.at(p), in.c)
		case opStore8:
			p := in.address(r)
			o := m.memory.slot(p)
			if !o.holds(p, 1) || o.readOnly {
				return in.numberIn(code), fuel
			}
			o.at(p).set8(0, r.u8(in.dst))
		case opStore32:
			p := in.address(r)
			o := m.memory.slot(p)
			if !o.holds(p, 4) || o.readOnly {
				return in.numberIn(code), fuel
			}
			o.at(p).set32(0, r.u32(in.dst))
		case opStore64:
			p := in.address(r)
			o := m.memory.slot(p)
			if !o.holds(p, 8) || o.readOnly {
				return in.numberIn(code), fuel
			}
			o.at(p).set64(0, r.u64(in.dst))
		case opStoreSmall:
			p := in.address(r)
			o := m.memory.slot(p)
			if !o.holds(p, uint64(in.c)) || o.readOnly {
				return in.numberIn(code), fuel
			}
			o.at(p).moveSmall(r.from(in.dst), in.c)
		case opFetchAdd:
			p := r.address(in.a)
			o := m.memory.slot(p)
			if !o.holds(p, wordSize) || o.readOnly {
				return in.numberIn(code), fuel
			}
			old := o.at(p).u32(0)
			o.at(p).set32(0, old+r.u32(in.b))
			r.set32(in.dst, old)

		case opJump:
			next = &code[in.dst]
		case opJumpIf:
			if r.u8(in.a) != 0 {
				next = &code[in.dst]
			}
		case opJumpUnless:
			if r.u8(in.a) == 0 {
				next = &code[in.dst]
			}
		case opJumpEq8:
			if r.u8(in.a) == r.u8(in.b) {
				next = &code[in.dst]
			}
		case opJumpNe8:
			if r.u8(in.a) != r.u8(in.b) {
				next = &code[in.dst]
			}
		case opJumpEq32:
			if r.u32(in.a) == r.u32(in.b) {
				next = &code[in.dst]
			}
		case opJumpNe32:
			if r.u32(in.a) != r.u32(in.b) {
				next = &code[in.dst]
			}
		case opJumpLt32:
			if r.i32(in.a) < r.i32(in.b) {
				next = &code[in.dst]
			}
		case opJumpLe32:
			if r.i32(in.a) <= r.i32(in.b) {
				next = &code[in.dst]
			}
		case opJumpBelow32:
			if r.u32(in.a) < r.u32(in.b) {
				next = &code[in.dst]
			}
		case opJumpUpTo32:
			if r.u32(in.a) <= r.u32(in.b) {
				next = &code[in.dst]
			}
		case opJumpEq64:
			if r.u64(in.a) == r.u64(in.b) {
				next = &code[in.dst]
			}
		case opJumpNe64:
			if r.u64(in.a) != r.u64(in.b) {
				next = &code[in.dst]
			}
		case opJumpLt64:
			if r.i64(in.a) < r.i64(in.b) {
				next = &code[in.dst]
			}
		case opJumpLe64:
			if r.i64(in.a) <= r.i64(in.b) {
				next = &code[in.dst]
			}
		case opJumpBelow64:
			if r.u64(in.a) < r.u64(in.b) {
				next = &code[in.dst]
			}
		case opJumpUpTo64:
			if r.u64(in.a) <= r.u64(in.b) {
				next = &code[in.dst]
			}
		case opRepeat:
			if fuel <= 1 {
				return in.numberIn(code), fuel
			}
			next, fuel = &code[in.dst], fuel-1

		case opCall, opCallValue:
			site, s := &m.calls[in.c], m.stack
			f := site.callee
			if in.op == opCallValue && (f == nil || r.address(in.a) != site.target) || !s.fits(f) || fuel <= 1 {
				return in.numberIn(code), fuel
			}
			regs, at := s.push(f, in.numberIn(code)), int32(0)
			for _, arg := range site.args {
				regs.from(at).moveSmall(r.from(arg.at), arg.size)
				at += arg.size
			}
			regs.from(f.constantsAt).moveSmall(registersOf(f.constants), int32(len(f.constants)))
			next, r, fuel = &code[f.entry], regs, fuel-1
		case opReturn:
			s := m.stack
			if s.hasVariables() {
				return in.numberIn(code), fuel
			}
			call := &code[s.pop()]
			regs := s.top().regs
			regs.from(call.dst).moveSmall(r.from(in.a), in.c)
			next, r = call.following(), regs
		default:
			return in.numberIn(code), fuel
		}
	}
}

// following returns the next instruction, or the spare room after the last.
func (in *instr) following() *instr {
	return (*instr)(unsafe.Add(unsafe.Pointer(in), unsafe.Sizeof(*in)))
}

func (in *instr) numberIn(code []instr) int32 {
	return int32((uintptr(unsafe.Pointer(in)) - uintptr(unsafe.Pointer(unsafe.SliceData(code)))) / unsafe.Sizeof(*in))
}

// chosen returns the slot that an opSelect32 or opSelect64 copies.
func (in *instr) chosen(r registers) int32 {
	if r.u8(in.c) != 0 {
		return in.a
	}
	return in.b
}

// better returns the slot that an opMinFloat or opMaxFloat copies.
func (in *instr) better(r registers, firstWins bool) int32 {
	if firstWins || r.u32(in.b)&^floatSign > floatInfinity { // a NaN
		return in.a
	}
	return in.b
}

func quotient[T int32 | uint32 | int64 | uint64](x, y T) T {
	if y == 0 {
		return 0
	}
	return x / y
}

func remainder[T int32 | uint32 | int64 | uint64](x, y T) T {
	if y == 0 {
		return 0
	}
	return x % y
}
