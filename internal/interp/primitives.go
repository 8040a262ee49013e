package interp

import (
	"bytes"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/slango-lang/slango/internal/ir"
)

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

// callPrimitive carries out the opRuntime at pc.
func (m *machine) callPrimitive(pc int32, r registers) error {
	in := m.code[pc]
	result, err := m.primitive(ir.Primitive(in.detail), &operands{r, m.calls[in.c].args}, pc)
	switch in.b {
	case 4:
		r.set32(in.dst, uint32(result))
	case 8:
		r.set64(in.dst, uint64(result))
	}
	return err
}

func (m *machine) primitive(p ir.Primitive, args *operands, pc int32) (result int64, err error) {
	switch p {
	case ir.Allocate, ir.AllocateObject:
		return number(m.memory.allocate(args.int64(), p == ir.AllocateObject, m.trace(pc)))
	case ir.Reallocate, ir.Deallocate: // the size that Deallocate lacks reads as zero
		return number(m.memory.reallocate(args.address(), args.int64(), m.trace(pc)))
	case ir.FreeObject:
		err = m.memory.freeObject(args.address(), args.int64(), m.trace(pc))
	case ir.CountRetain:
		m.memory.retains++
	case ir.CountRelease:
		m.memory.releases++

	case ir.MoveBytes, ir.CompareBytes:
		return m.onTwoRanges(p, args.address(), args.address(), args.int64())
	case ir.FindByte, ir.ParseFloat:
		return m.onRange(p, args)
	case ir.FormatInt, ir.FormatUint, ir.FormatFloat:
		return m.snprintf(args.address(), args.int64(), args.address(), args)

	case ir.AtomicCompareExchange32, ir.LockMutex, ir.UnlockMutex:
		return number(m.onWord(p, args))
	case ir.AtomicApply:
		return number(m.atomicApply(args))
	case ir.AtomicFence:
	case ir.StartThread:
		return m.startThread(args.address(), pc, args.bits())
	case ir.Parallel:
		err = m.parallel(args.address(), args.address(), args.int64(), pc)
	case ir.JoinThread:
		err = m.joinThread(args.int64())

	case ir.OpenFile, ir.RemoveFile:
		return m.onPath(p, args, pc)
	case ir.ReadFile, ir.ReadLine, ir.WriteFile, ir.SeekFile, ir.FlushFile, ir.CloseFile:
		return m.onFile(p, args)
	case ir.Write:
		stream := args.int32()
		var text []byte
		if text, err = m.memory.span(args.address(), args.int64(), read); err == nil {
			err = m.write(stream, text)
		}
	default:
		return m.onProcess(p, args)
	}
	return 0, err
}

func number[T address | uint32 | uint64](x T, err error) (int64, error) { return int64(x), err }

func (m *machine) onTwoRanges(p ir.Primitive, first, second address, size int64) (int64, error) {
	y, err := m.memory.span(second, size, read)
	if err != nil {
		return 0, err
	}
	x, err := m.memory.span(first, size, access(p.Changes(0)))
	if p == ir.CompareBytes {
		return int64(bytes.Compare(x, y)), err
	}
	copy(x, y)
	return 0, err
}

func (m *machine) onRange(p ir.Primitive, args *operands) (int64, error) {
	text, err := m.memory.span(args.address(), args.int64(), read)
	if err != nil || p == ir.FindByte {
		return int64(bytes.IndexByte(text, byte(args.bits()))), err
	}
	result, err := m.memory.span(args.address(), 8, write)
	if err != nil {
		return 0, err
	}
	x, length := strtod(text)
	registersOf(result).setF64(0, x)
	return int64(length), nil
}

// onProcess carries out the primitives that ask about the program's surroundings, or end it.
func (m *machine) onProcess(p ir.Primitive, args *operands) (int64, error) {
	switch p {
	case ir.ProcessorCount:
		return int64(runtime.NumCPU()), nil
	case ir.ArgumentCount:
		return int64(len(m.options.Args)), nil
	case ir.Argument:
		if i := int(args.int32()); i >= 0 && i < len(m.options.Args) {
			return int64(m.statics.given(m.options.Args[i])), nil
		}
	case ir.EnvironmentVariable:
		name, err := m.memory.text(args.address(), math.MaxInt)
		return int64(m.variable(string(name))), err
	case ir.MonotonicClock:
		return int64(time.Since(m.start)), nil
	case ir.Sleep:
		m.thread.wakeAt = time.Now().Add(time.Duration(args.int64()))
	case ir.Entropy:
		return int64(rand.Uint64()), nil
	case ir.Abort:
		message, err := m.memory.text(args.address(), math.MaxInt)
		if err != nil {
			return 0, err
		}
		return 0, &fault{message: string(message)}
	case ir.Exit:
		return 0, exit(args.int32())
	}
	return 0, nil
}

// variable returns the value of an environment variable. As in package exec, the last of a name wins.
func (m *machine) variable(name string) address {
	for _, entry := range slices.Backward(m.options.Env) {
		if key, value, _ := strings.Cut(entry, "="); key == name && name != "" {
			return m.statics.given(value)
		}
	}
	return 0
}

// write keeps the two streams in order.
func (m *machine) write(stream int32, text []byte) error {
	if stream != ir.StandardError {
		_, err := m.stdout.Write(text)
		return err
	}
	if err := m.stdout.Flush(); err != nil || len(text) == 0 {
		return err
	}
	return m.writeStderr(text)
}

func (m *machine) writeStderr(text []byte) error {
	m.lineIsOpen = text[len(text)-1] != '\n'
	_, err := m.options.Stderr.Write(text)
	return err
}
