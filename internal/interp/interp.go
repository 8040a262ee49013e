// Package interp runs Legal IR in-process and checks its use of memory.
//
// A function is compiled on its first call to a register bytecode. The registers are the bytes of its
// frame, where each value lies in C's layout. So does each variable; only one whose address is taken
// also becomes an object that the checker tracks.
package interp

import (
	"bufio"
	"context"
	"errors"
	"io"
	"sync/atomic"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// The exit codes of programs that go wrong. Each comes with a report on Stderr.
const (
	ExitFault = 134 // a trap, a bad use of memory, or a stack overflow
	ExitLeak  = 23  // memory was still allocated at the end
)

// Options are a program's surroundings. Output to a nil writer is dropped.
type Options struct {
	Args           []string // argv, starting with the program's name
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Run runs the entry of a Legal module. A program that goes wrong gives an exit code, not an error:
// errors are for a module that cannot start, a cancelled context and output that cannot be written.
func Run(ctx context.Context, module *ir.Module, files *source.Set, options Options) (exitCode int, err error) {
	switch {
	case module.Entry == nil || module.Entry.Body == nil:
		return 0, errors.New("the program has no main function")
	case module.Entry.Stage != ir.Legal:
		return 0, errors.New("the interpreter needs legal IR")
	case ctx.Err() != nil:
		return 0, ctx.Err()
	}
	m := newMachine(files, options)
	defer context.AfterFunc(ctx, func() { m.cancelled.Store(true) })()

	exitCode, err = m.run(module.Entry, options.Args)
	report := ""
	if f, ok := errors.AsType[*fault](err); ok {
		exitCode, report, err = ExitFault, m.faultReport(f), nil
	} else if errors.Is(err, context.Canceled) {
		err = ctx.Err()
	} else if err == nil && m.memory.heap().live > 0 {
		exitCode, report = ExitLeak, m.leakReport()
	}
	if writeErr := m.writeStderr([]byte(report)); err == nil {
		err = writeErr
	}
	return exitCode, err
}

// machine is one running program.
type machine struct {
	program
	memory    memory
	stack     stack
	statics   statics
	cancelled atomic.Bool

	files  *source.Set
	stdout *bufio.Writer
	stderr io.Writer
}

func newMachine(files *source.Set, options Options) *machine {
	if options.Stdout == nil {
		options.Stdout = io.Discard
	}
	if options.Stderr == nil {
		options.Stderr = io.Discard
	}
	m := &machine{memory: newMemory(), files: files, stdout: bufio.NewWriter(options.Stdout), stderr: options.Stderr}
	m.functions = map[*ir.Func]*function{}
	m.statics = newStatics(&m.memory)
	return m
}

// run calls the entry from a frame of its own, which holds argc, argv and the exit code.
func (m *machine) run(entry *ir.Func, args []string) (int, error) {
	const argc, argv, result, size = 0, 4, 12, 16
	regs := make(registers, size)
	regs.set32(argc, uint32(len(args)))
	regs.set64(argv, uint64(m.statics.arguments(args)))

	m.calls = append(m.calls, callSite{m.function(entry), []slot{{argc, 4}, {argv, 8}}})
	m.emit(instr{op: opCall, dst: result}, &ir.Inst{})
	m.emit(instr{op: opHalt}, &ir.Inst{})
	m.stack.frames = append(m.stack.frames, frame{regs: regs, segment: -1})
	err := m.execute(regs)
	return int(regs.i32(result)), err
}

// writeStderr keeps the two streams in order.
func (m *machine) writeStderr(text []byte) error {
	err := m.stdout.Flush()
	if len(text) > 0 {
		_, writeErr := m.stderr.Write(text)
		err = errors.Join(err, writeErr)
	}
	return err
}
