package c

import (
	"embed"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
)

// runtime is the run-time support. A program gets the prelude and only those other files that it uses.
//
//go:embed runtime
var runtime embed.FS

// need adds a file of the run-time support to the program, once, after those that it includes in quotes.
func (p *printer) need(file string) {
	if p.included[file] {
		return
	}
	p.included[file] = true
	text, err := runtime.ReadFile("runtime/" + file)
	if err != nil {
		panic(err)
	}
	var own strings.Builder
	for line := range strings.Lines(string(text)) {
		if other, ok := strings.CutPrefix(line, `#include "`); ok {
			p.need(strings.TrimSuffix(strings.TrimSpace(other), `"`))
		} else {
			own.WriteString(line)
		}
	}
	p.support.WriteString(strings.TrimSpace(own.String()) + "\n\n")
}

// helper is how the run-time support provides a primitive.
type helper struct {
	file, function string
	// traps says that it takes one more argument, the start of the message with which it may stop the program.
	traps bool
}

// helperOf returns a helper with no file for a primitive that does nothing in this program.
func (p *printer) helperOf(primitive ir.Primitive) helper {
	h := helper{function: snakeCase(primitive.String())}
	switch primitive {
	case ir.Allocate, ir.Reallocate, ir.AllocateObject, ir.Deallocate, ir.FreeObject:
		h.traps = primitive != ir.Deallocate && primitive != ir.FreeObject
		switch {
		case p.options.Stats:
			h.file, h.function = "counted.c", "counted_"+h.function
		case primitive == ir.AllocateObject || primitive == ir.FreeObject:
			h.file = p.byThreads("objects.c", "shared_objects.c")
		default:
			h.file = "memory.c"
		}
	case ir.CountRetain, ir.CountRelease:
		if p.options.Stats {
			h.file = "stats.c"
		}
	case ir.MoveBytes, ir.CompareBytes, ir.FindByte:
		h.file = "bytes.c"
	case ir.FormatInt, ir.FormatUint, ir.FormatFloat:
		h.file = "format.c"
	case ir.ParseFloat:
		h.file, h.traps = "parse.c", true
	case ir.AtomicAdd32, ir.AtomicLoad32, ir.AtomicCompareExchange32:
		h.file = p.byThreads("atomics.c", "shared_atomics.c")
	case ir.AtomicApply, ir.AtomicFence:
		h.file = "atomic_apply.c"
	case ir.LockMutex, ir.UnlockMutex:
		h.file, h.traps = p.byThreads("mutex.c", "shared_mutex.c"), primitive == ir.LockMutex
	case ir.StartThread, ir.JoinThread:
		h.file, h.traps = "threads.c", true
	case ir.Write:
		h.file = "write.c"
	case ir.OpenFile, ir.ReadFile, ir.ReadLine, ir.WriteFile, ir.SeekFile, ir.FlushFile, ir.CloseFile, ir.RemoveFile:
		h.file = "files.c"
	case ir.ArgumentCount, ir.Argument:
		h.file = "arguments.c"
	case ir.MonotonicClock, ir.Sleep:
		h.file = "clock.c"
	case ir.Parallel:
		h.file = "pool.c"
	case ir.ProcessorCount:
		h.file = "processors.c"
	case ir.Entropy:
		h.file = "system.c"
	case ir.EnvironmentVariable, ir.Exit:
		h.file = "process.c"
	case ir.Abort:
		h.file, h.traps = "trap.c", true
	}
	return h
}

func (p *printer) byThreads(lone, shared string) string {
	if p.threads {
		return shared
	}
	return lone
}

// primitive returns the expression for an OpRuntime, or "" if there is nothing to do.
func (f *function) primitive(v *ir.Inst) string {
	h := f.helperOf(ir.Primitive(v.Imm))
	if h.file == "" {
		return ""
	}
	f.need(h.file)
	args := f.arguments(v.Args)
	if h.traps {
		args = append(args, f.where(v))
	}
	return call("sl_"+h.function, args...)
}

// libraries returns the linker's options for what the program has needed.
func (p *printer) libraries() []string {
	var options []string
	if p.usesMath {
		options = append(options, "-lm")
	}
	if p.included["threads.c"] || p.included["pool.c"] || p.included["shared_objects.c"] {
		options = append(options, "-pthread")
	}
	return options
}
