package interp

import (
	"context"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// execute runs from the first instruction to opHalt or an error. It is one long switch, since a call
// for each instruction would take longer than most of them do.
func (m *machine) execute(r registers) (err error) {
	code := m.code
	for next := int32(0); ; {
		pc := next
		next++
		switch in := &code[pc]; in.op {
		case opMove:
			copy(r[in.dst:], r[in.a:in.a+in.c])
		case opMove32:
			r.set32(in.dst, r.u32(in.a))
		case opMove64:
			r.set64(in.dst, r.u64(in.a))
		case opMoveIf:
			if r[in.b] != 0 {
				copy(r[in.dst:], r[in.a:in.a+in.c])
			}
		case opClear:
			clear(r[in.dst : in.dst+in.c])
		case opSet32:
			r.set32(in.dst, uint32(in.c))

		case opUnary, opBinary, opMath, opConvert:
			r.compute(in)
		case opAdd32:
			r.set32(in.dst, r.u32(in.a)+r.u32(in.b))
		case opSub32:
			r.set32(in.dst, r.u32(in.a)-r.u32(in.b))
		case opMul32:
			r.set32(in.dst, r.u32(in.a)*r.u32(in.b))
		case opAnd32:
			r.set32(in.dst, r.u32(in.a)&r.u32(in.b))
		case opXor32:
			r.set32(in.dst, r.u32(in.a)^r.u32(in.b))
		case opEq32:
			r.setBool(in.dst, r.u32(in.a) == r.u32(in.b))
		case opNe32:
			r.setBool(in.dst, r.u32(in.a) != r.u32(in.b))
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
		case opEq64:
			r.setBool(in.dst, r.u64(in.a) == r.u64(in.b))
		case opNe64:
			r.setBool(in.dst, r.u64(in.a) != r.u64(in.b))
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
		case opLtFloat:
			r.setBool(in.dst, r.f32(in.a) < r.f32(in.b))
		case opAddDouble:
			r.setF64(in.dst, r.f64(in.a)+r.f64(in.b))
		case opSubDouble:
			r.setF64(in.dst, r.f64(in.a)-r.f64(in.b))
		case opMulDouble:
			r.setF64(in.dst, r.f64(in.a)*r.f64(in.b))
		case opLtDouble:
			r.setBool(in.dst, r.f64(in.a) < r.f64(in.b))
		case opExtend32:
			r.set64(in.dst, uint64(r.i32(in.a)))

		case opTrack:
			r.set64(in.dst, uint64(m.track(pc, r[in.a:in.a+in.c])))
		case opRelease:
			m.release(in.c)
		case opAdvance:
			r.set64(in.dst, r.u64(in.a)+uint64(in.c))
		case opOffset:
			r.set64(in.dst, r.u64(in.a)+r.u64(in.b)*uint64(in.c))
		case opIndex:
			index := r.get(in.kind, in.a)
			if index >= scalar.Bits(in.c) {
				return m.locate(indexFault(in.kind, index, in.c), pc)
			}
			r.set64(in.dst, uint64(index))
		case opLoad:
			p := r.address(in.a) + address(in.b)
			if copy(r[in.dst:], m.memory.bytes(p, int64(in.c), read)) == 0 {
				return m.locate(m.memory.accessFault(p, int64(in.c), read), pc)
			}
		case opStore:
			p := r.address(in.a) + address(in.b)
			if copy(m.memory.bytes(p, int64(in.c), write), r[in.dst:]) == 0 {
				return m.locate(m.memory.accessFault(p, int64(in.c), write), pc)
			}

		case opJump:
			next = in.dst
		case opJumpUnless:
			if r[in.a] == 0 {
				next = in.dst
			}
		case opRepeat:
			if next = in.dst; m.cancelled.Load() {
				return context.Canceled
			}
		case opSwitch:
			next = m.switches[in.c].target(r.get(in.kind, in.a))
		case opCall, opCallValue:
			if next, r, err = m.call(pc, r); err != nil {
				return m.locate(err, pc)
			}
			code = m.code // the callee may have just been compiled
		case opReturn:
			next, r = m.leave(r[in.a : in.a+in.c])
		case opRuntime, opPrintf, opTrap:
			if err := m.service(pc, r); err != nil {
				return m.locate(err, pc)
			}
		case opHalt:
			return nil
		}
	}
}

func (r registers) compute(in *instr) {
	k, x := in.kind, r.get(in.kind, in.a)
	switch in.op {
	case opUnary:
		x = scalar.Unary(scalar.Op(in.detail), k, x)
	case opBinary:
		op := scalar.Op(in.detail)
		if x = scalar.Binary(op, k, x, r.get(k, in.b)); op.IsComparison() {
			k = scalar.Bool
		}
	case opMath: // Apply ignores the operands past its arity, which repeat the last
		x = scalar.Apply(scalar.Math(in.detail), k, x, r.get(k, in.b), r.get(k, in.c))
	default:
		k = scalar.Kind(in.detail)
		x = scalar.Convert(in.kind, k, x)
	}
	r.set(k, in.dst, x)
}

// functionValue returns the function at p, if the given OpCallValue may call it.
func (m *machine) functionValue(p address, call *ir.Inst) (*function, error) {
	o := m.memory.object(p)
	switch {
	case p == 0:
		return nil, faultf("call of a null function")
	case o == nil || o.origin == nil || o.origin.Op != ir.OpFunc || p.offset() != 0:
		return nil, faultf("call of a value that is not a function")
	case !o.origin.Func.Sig.Equal(call.Args[0].Type.Sig):
		return nil, faultf("call of '%s' as a function of another type", o.origin.Func.Name)
	}
	return m.function(o.origin.Func), nil
}
