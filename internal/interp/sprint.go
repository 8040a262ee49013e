package interp

import "unsafe"

// sprint runs the instructions that need no call, from next on, and returns the first that it leaves to
// execute: one of another kind, an access that is invalid, or an opRepeat that would use the last of the fuel.
//
// It is one long switch, since a call for each instruction would take longer than most of them do.
// With no call in it, Go keeps its variables in the processor's registers.
func (m *machine) sprint(next int32, r registers, fuel int) (stop int32, fuelLeft int) {
	code := m.code
	for in := &code[next]; ; {
		switch in.op {
		case opMove8:
			r.set8(in.dst, r.u8(in.a))
		case opMove32:
			r.set32(in.dst, r.u32(in.a))
		case opMove64:
			r.set64(in.dst, r.u64(in.a))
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
		case opLtFloat:
			r.setBool(in.dst, r.f32(in.a) < r.f32(in.b))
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

		case opUnsigned8To32:
			r.set32(in.dst, uint32(r.u8(in.a)))
		case opUnsigned8To64:
			r.set64(in.dst, uint64(r.u8(in.a)))
		case opSigned32To64:
			r.set64(in.dst, uint64(r.i32(in.a)))
		case opUnsigned32To64:
			r.set64(in.dst, uint64(r.u32(in.a)))

		case opAdvance:
			r.set64(in.dst, r.u64(in.a)+uint64(in.c))
		case opOffset:
			r.set64(in.dst, r.u64(in.a)+r.u64(in.b)*uint64(in.c))
		case opLoad8:
			p := r.address(in.a) + address(in.b)
			o := m.memory.slot(p)
			if !o.holds(p, 1) {
				return in.numberIn(code), fuel
			}
			r.set8(in.dst, o.at(p).u8(0))
		case opLoad32:
			p := r.address(in.a) + address(in.b)
			o := m.memory.slot(p)
			if !o.holds(p, 4) {
				return in.numberIn(code), fuel
			}
			r.set32(in.dst, o.at(p).u32(0))
		case opLoad64:
			p := r.address(in.a) + address(in.b)
			o := m.memory.slot(p)
			if !o.holds(p, 8) {
				return in.numberIn(code), fuel
			}
			r.set64(in.dst, o.at(p).u64(0))
		case opStore8:
			p := r.address(in.a) + address(in.b)
			o := m.memory.slot(p)
			if !o.holds(p, 1) || o.readOnly {
				return in.numberIn(code), fuel
			}
			o.at(p).set8(0, r.u8(in.dst))
		case opStore32:
			p := r.address(in.a) + address(in.b)
			o := m.memory.slot(p)
			if !o.holds(p, 4) || o.readOnly {
				return in.numberIn(code), fuel
			}
			o.at(p).set32(0, r.u32(in.dst))
		case opStore64:
			p := r.address(in.a) + address(in.b)
			o := m.memory.slot(p)
			if !o.holds(p, 8) || o.readOnly {
				return in.numberIn(code), fuel
			}
			o.at(p).set64(0, r.u64(in.dst))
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
			in = &code[in.dst]
			continue
		case opJumpIf:
			if r.u8(in.a) != 0 {
				in = &code[in.dst]
				continue
			}
		case opJumpUnless:
			if r.u8(in.a) == 0 {
				in = &code[in.dst]
				continue
			}
		case opJumpEq8:
			if r.u8(in.a) == r.u8(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpNe8:
			if r.u8(in.a) != r.u8(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpEq32:
			if r.u32(in.a) == r.u32(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpNe32:
			if r.u32(in.a) != r.u32(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpLt32:
			if r.i32(in.a) < r.i32(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpLe32:
			if r.i32(in.a) <= r.i32(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpBelow32:
			if r.u32(in.a) < r.u32(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpUpTo32:
			if r.u32(in.a) <= r.u32(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpEq64:
			if r.u64(in.a) == r.u64(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpNe64:
			if r.u64(in.a) != r.u64(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpLt64:
			if r.i64(in.a) < r.i64(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpLe64:
			if r.i64(in.a) <= r.i64(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpBelow64:
			if r.u64(in.a) < r.u64(in.b) {
				in = &code[in.dst]
				continue
			}
		case opJumpUpTo64:
			if r.u64(in.a) <= r.u64(in.b) {
				in = &code[in.dst]
				continue
			}
		case opRepeat:
			if fuel <= 1 {
				return in.numberIn(code), fuel
			}
			in, fuel = &code[in.dst], fuel-1
			continue
		default:
			return in.numberIn(code), fuel
		}
		in = in.following()
	}
}

// following returns the next instruction. There is one, because a function's last never falls through.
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
