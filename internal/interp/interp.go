// Package interp runs Legal IR in-process and checks its use of memory.
//
// A function is compiled on its first call to a register bytecode. The registers are the bytes of its
// frame, where each value lies in C's layout. So does each variable; only one whose address is taken
// also becomes an object that the checker tracks. Threads take turns, each with a stack of its own.
package interp

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// The exit codes of programs that go wrong. Each comes with a report on Stderr.
const (
	ExitFault = 134 // a trap, a bad use of memory, a deadlock or a stack overflow
	ExitLeak  = 23  // main returned with memory allocated, a file open or a thread not joined
)

// Options are a program's surroundings. A nil reader is empty, and output to a nil writer is dropped.
type Options struct {
	Args           []string // argv, starting with the program's name
	Env            []string // the whole environment, as NAME=value
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Stats ends Stderr with a line of the counts of allocations, retains and releases.
	Stats bool
}

// Run runs the entry of a Legal module. A program that goes wrong gives an exit code, not an error:
// errors are for a module that cannot start, a cancelled context and output that cannot be written.
func Run(ctx context.Context, module *ir.Module, files *source.Set, options Options) (exitCode int, err error) {
	switch {
	case module.Entry == nil || module.Entry.Body == nil:
		return 0, errors.New("the program has no main function")
	case module.Entry.Stage != ir.Legal:
		return 0, errors.New("the interpreter needs legal IR")
	}
	m := newMachine(ctx, files, options)
	for _, g := range module.Globals {
		m.memory.heapLimit -= g.Type.Size()
	}
	exitCode, err = m.run(module.Entry)
	_, exited := errors.AsType[exit](err)
	lost := m.fileTable.closeAll(err == nil || exited)

	exitCode, report, err := m.conclude(exitCode, err)
	err = cmp.Or(err, m.stdout.Flush(), lost)
	if report != "" {
		err = cmp.Or(err, m.writeStderr([]byte(report)))
	}
	return exitCode, err
}

// machine is one running program.
type machine struct {
	program
	scheduler
	memory    memory
	statics   statics
	fileTable fileTable
	entry     *ir.Func
	thread    *thread // the one whose turn it is
	stack     *stack  // and its stack

	ctx        context.Context
	options    Options
	files      *source.Set
	start      time.Time
	stdout     *bufio.Writer
	lineIsOpen bool // on standard error
}

func newMachine(ctx context.Context, files *source.Set, options Options) *machine {
	if options.Stdout == nil {
		options.Stdout = io.Discard
	}
	if options.Stderr == nil {
		options.Stderr = io.Discard
	}
	m := &machine{
		program:   program{functions: map[*ir.Func]*function{}, counts: options.Stats},
		scheduler: scheduler{unjoined: map[int64]*thread{}},
		memory:    newMemory(),
		fileTable: fileTable{open: map[int64]*file{}, last: ir.StandardError},
		ctx:       ctx, options: options, files: files, start: time.Now(), stdout: bufio.NewWriter(options.Stdout),
	}
	m.statics = newStatics(&m.memory)
	return m
}

// run calls the entry on the main thread.
func (m *machine) run(entry *ir.Func) (int, error) {
	m.entry = entry
	_, regs := m.newThread(m.function(entry))
	regs.set32(0, uint32(len(m.options.Args)))
	regs.set64(wordSize, uint64(m.statics.arguments(m.options.Args)))

	m.calls = append(m.calls, callSite{args: []slot{{0, baseArgumentsSize}}})
	m.emit(instr{op: opCall, dst: baseArgumentsSize}, &ir.Inst{})
	m.emit(instr{op: opHalt}, &ir.Inst{})
	err := m.schedule(m.ctx)
	return int(regs.i32(baseArgumentsSize)), err
}

// conclude turns the way that run ended into an exit code and the last text for standard error.
func (m *machine) conclude(returned int, stop error) (exitCode int, report string, err error) {
	exitCode = returned
	if f, ok := errors.AsType[*fault](stop); ok {
		exitCode, report = ExitFault, m.faultReport(f)
	} else if code, ok := errors.AsType[exit](stop); ok {
		exitCode = int(code)
	} else if stop != nil {
		return 0, "", stop
	} else if report = m.leakReport(); report != "" {
		exitCode = ExitLeak
	}
	if m.options.Stats {
		if report == "" && m.lineIsOpen {
			report = "\n"
		}
		report += m.memory.figures()
	}
	return exitCode, report, nil
}
