package interp

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// execute gives t a turn, which lasts until it ends, must wait, or has made fuel calls and iterations.
func (m *machine) execute(t *thread, fuel int) (err error) {
	pc, next := t.next, t.next
	m.calls[firstCall].callee = t.function
	for fuel > 0 && err == nil {
		pc, fuel = m.sprint(next, fuel)
		next = pc + 1
		r := t.top().regs
		switch in := &m.code[pc]; in.op {
		case opMove:
			r.move(in.dst, slot{in.a, in.c})
		case opMoveIf:
			if r.u8(in.b) != 0 {
				r.move(in.dst, slot{in.a, in.c})
			}
		case opClear:
			clear(r.bytes(in.dst, in.c))
		case opUnary, opBinary, opMath, opConvert:
			r.compute(in)

		case opTrack:
			r.set64(in.dst, uint64(m.track(pc, r.bytes(in.a, in.c))))
		case opRelease:
			m.release(in.c)
		case opIndex, opIndex32, opIndex64:
			err = r.index(in)
		case opLoad, opLoad8, opLoad32, opLoad64, opLoadSmall:
			var data []byte
			data, err = m.memory.span(in.address(r), int64(in.c), read)
			copy(r.bytes(in.dst, in.c), data)
		case opStore, opStore8, opStore32, opStore64, opStoreSmall:
			var data []byte
			data, err = m.memory.span(in.address(r), int64(in.c), write)
			copy(data, r.bytes(in.dst, in.c))
		case opFetchAdd:
			err = m.memory.accessFault(r.address(in.a), wordSize, write)

		case opRepeat:
			next, fuel = in.dst, 0
		case opSwitch:
			next = m.switches[in.c].target(r.get(in.kind, in.a))
		case opCall, opCallValue:
			next, err, fuel = pc, m.prepareCall(pc, r), fuel-1
		case opReturn:
			m.release(0)
			next = pc
		case opRuntime:
			if err = m.callPrimitive(pc, r); t.isWaiting() {
				if fuel = 0; t.mustRetry() {
					next = pc
				}
			}
		case opPrintf:
			err = m.printf(m.origins[pc].Text(), &operands{r, m.calls[in.c].args})
		case opLanes:
			err = m.lanes(m.origins[pc], r, in.dst, m.calls[in.c].args)
		case opTrap:
			err = trapAt(m.origins[pc])
		case opHalt:
			t.ended, fuel = true, 0
		}
	}
	t.next = next
	return m.locate(err, pc)
}

func trapAt(in *ir.Inst) *fault {
	if in.Op == ir.OpUnreachable {
		return faultf("control reached code that it never should")
	}
	return &fault{message: in.Text()}
}

func (r registers) index(in *instr) error {
	index := r.get(in.kind, in.a)
	if index >= scalar.Bits(in.c) {
		return indexFault(in.kind, index, in.c)
	}
	r.set64(in.dst, uint64(index))
	return nil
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

// functionValue returns the function at p, if it has the type of the first operand of call.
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
