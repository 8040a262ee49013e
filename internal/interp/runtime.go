package interp

import (
	"math"

	"github.com/slango-lang/slango/internal/cformat"
	"github.com/slango-lang/slango/internal/ir"
)

// service carries out an opRuntime, opPrintf or opTrap.
func (m *machine) service(pc int32, r registers) error {
	in, origin := m.code[pc], m.origins[pc]
	switch {
	case origin.Op == ir.OpTrap:
		return trap(origin.Text)
	case origin.Op == ir.OpUnreachable:
		return faultf("control reached code that it never should")
	case in.op == opPrintf:
		text, err := m.format(m.stdout.AvailableBuffer(), origin.Text, &operands{r, m.calls[in.c].args})
		if err == nil {
			_, err = m.stdout.Write(text)
		}
		return err
	}
	result, err := m.primitive(ir.Primitive(in.detail), &operands{r, m.calls[in.c].args}, pc)
	if origin.Type.Kind != ir.Void {
		r.set64(in.dst, result)
	}
	return err
}

// operands are the arguments of a primitive or of printf, each of four or eight bytes.
type operands struct {
	regs    registers
	pending []slot
}

// bits takes the next operand, or gives zero if a format asks for more than there are.
func (o *operands) bits() uint64 {
	if len(o.pending) == 0 {
		return 0
	}
	next := o.pending[0]
	if o.pending = o.pending[1:]; next.size == 4 {
		return uint64(o.regs.u32(next.at))
	}
	return o.regs.u64(next.at)
}

func (o *operands) address() address { return address(o.bits()) }
func (o *operands) int64() int64     { return int64(o.bits()) }
func (o *operands) int32() int32     { return int32(o.bits()) }

func (m *machine) primitive(p ir.Primitive, args *operands, pc int32) (result uint64, err error) {
	var block address
	switch p {
	case ir.Allocate:
		block, err = m.memory.allocate(args.int64(), m.trace(pc))
	case ir.Reallocate:
		block, err = m.memory.reallocate(args.address(), args.int64(), m.trace(pc))
	case ir.Deallocate:
		_, err = m.memory.free(args.address(), m.trace(pc))
	case ir.MoveBytes:
		err = m.moveBytes(args.address(), args.address(), args.int64())
	case ir.Write:
		err = m.write(args.int32(), args.address(), args.int64())
	case ir.FormatInt, ir.FormatUint, ir.FormatFloat:
		return m.snprintf(args.address(), args.int64(), args.address(), args)
	case ir.Abort:
		var message []byte
		if message, err = m.memory.text(args.address(), math.MaxInt); err == nil {
			err = trap(string(message))
		}
	}
	return uint64(block), err
}

func (m *machine) moveBytes(to, from address, size int64) error {
	source, err := m.memory.span(from, size, read)
	if err != nil {
		return err
	}
	destination, err := m.memory.span(to, size, write)
	copy(destination, source)
	return err
}

func (m *machine) write(stream int32, p address, size int64) error {
	const stderr = 2
	text, err := m.memory.span(p, size, read)
	if err != nil {
		return err
	}
	if stream == stderr {
		return m.writeStderr(text)
	}
	_, err = m.stdout.Write(text)
	return err
}

func (m *machine) snprintf(buffer address, capacity int64, spec address, args *operands) (length uint64, err error) {
	format, err := m.memory.text(spec, math.MaxInt)
	if err != nil {
		return 0, err
	}
	text, err := m.format(nil, string(format), args)
	if err != nil {
		return 0, err
	}
	out, err := m.memory.span(buffer, min(capacity, int64(len(text))+1), write)
	if len(out) > 0 {
		out[copy(out[:len(out)-1], text)] = 0
	}
	return uint64(len(text)), err
}

func (m *machine) format(out []byte, format string, args *operands) ([]byte, error) {
	for piece := range cformat.Pieces(format) {
		if piece.Spec == nil {
			out = append(out, piece.Text...)
			continue
		}
		spec := piece.Spec.Resolve(args.int32)
		switch class := spec.Class(); {
		case class == cformat.Unknown || len(args.pending) == 0:
			return nil, faultf("the conversion '%s' is invalid or has no argument", piece.Text)
		case class == cformat.Float:
			out = spec.AppendFloat(out, math.Float64frombits(args.bits()))
		case class == cformat.Text:
			text, err := m.memory.text(args.address(), textLimit(spec))
			if err != nil {
				return nil, err
			}
			out = spec.AppendText(out, text)
		default:
			out = spec.AppendInteger(out, args.bits())
		}
	}
	return out, nil
}

// textLimit is how far %s may read: with a precision, the text needs no NUL.
func textLimit(spec cformat.Spec) int {
	if spec.Precision == cformat.Absent {
		return math.MaxInt
	}
	return spec.Precision
}
