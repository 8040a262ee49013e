package interp

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// trace is the innermost instructions of a call stack, then zeros. The entry's caller is instruction
// zero too, so it ends a short trace by itself.
type trace [10]int32

func (m *machine) trace(pc int32) (t trace) {
	m.stack.fill(t[:], pc)
	return t
}

// fill writes pc and then the calls that led to it, as far as there is room.
func (s *stack) fill(calls []int32, pc int32) {
	calls[0] = pc
	for i := 1; i < min(len(calls), len(s.frames)); i++ {
		calls[i] = s.frames[len(s.frames)-i].caller
	}
}

// maxShown is how many threads, files or leaks a report lists.
const maxShown = 10

// report is text for the user about a fault or about leaks.
type report struct {
	strings.Builder
	m *machine
}

// callsTo returns pc and all the calls that led to it.
func (s *stack) callsTo(pc int32) []int32 {
	calls := make([]int32, len(s.frames))
	s.fill(calls, pc)
	return calls
}

func (m *machine) faultReport(f *fault) string {
	r := &report{m: m}
	r.problem(f.message, m.stack.callsTo(f.pc))
	r.origin(m.thread)
	for _, t := range m.running[:min(len(m.running), maxShown)] {
		if f.isDeadlock && t != m.thread {
			r.WriteString("  another thread is waiting\n")
			r.calls(t.callsTo(t.next))
		}
	}
	switch o := f.object; {
	case o != nil && o.block != nil:
		if !o.live {
			r.WriteString("  the block was freed\n")
			r.calls(o.block.freed[:])
		}
		r.WriteString("  the block was allocated\n")
		r.calls(o.block.allocated[:])
	case o != nil && o.origin != nil && o.origin.Op == ir.OpVar:
		fmt.Fprintf(r, "  the variable was declared%s\n", r.location(" at %s", o.origin.Span))
	}
	return r.String()
}

// leak is the blocks that one call stack allocated and nothing freed.
type leak struct {
	first         *block
	blocks, bytes int64
}

// leaks returns the live blocks, grouped, in order of allocation.
func (mem *memory) leaks() []*leak {
	if mem.heap().live == 0 {
		return nil
	}
	byTrace := map[trace]*leak{}
	for _, o := range mem.heap().slots {
		if !o.live {
			continue
		}
		l := cmp.Or(byTrace[o.block.allocated], &leak{first: o.block})
		byTrace[o.block.allocated] = l
		l.blocks++
		l.bytes += int64(o.block.size)
		if o.block.serial < l.first.serial {
			l.first = o.block
		}
	}
	return slices.SortedFunc(maps.Values(byTrace), func(a, b *leak) int { return cmp.Compare(a.first.serial, b.first.serial) })
}

// leakReport lists what main left behind. A thread that is still running may own all the rest, so it hides that.
func (m *machine) leakReport() string {
	r := &report{m: m}
	for _, t := range oldest(m.unjoined) {
		r.problem("a thread was never joined; it was started", t.started[:])
	}
	if len(m.unjoined) > 0 {
		return r.String()
	}
	for _, f := range oldest(m.fileTable.open) {
		r.problem(fmt.Sprintf("the file '%s' was never closed; it was opened", f.host.Name()), f.opened[:])
	}
	leaks := m.memory.leaks()
	for _, l := range leaks[:min(len(leaks), maxShown)] {
		r.problem(fmt.Sprintf("memory leak: %s in %s, allocated", count(l.bytes, "byte"), count(l.blocks, "block")), l.first.allocated[:])
	}
	if len(leaks) > maxShown {
		r.headline(source.Span{}, "memory leaks from "+count(int64(len(leaks)-maxShown), "more place"))
	}
	return r.String()
}

// oldest returns as many of the threads or files as a report shows.
func oldest[T thread | file](byHandle map[int64]*T) (list []*T) {
	for _, handle := range slices.Sorted(maps.Keys(byHandle))[:min(len(byHandle), maxShown)] {
		list = append(list, byHandle[handle])
	}
	return list
}

// problem writes a message at the innermost of the calls that is not in built-in code, and then the calls.
func (r *report) problem(message string, calls []int32) {
	at := r.m.origins[calls[0]].Span
	for _, pc := range calls {
		if span, isUsers := r.m.origins[pc].UsersSpan(r.m.files); isUsers {
			at = span
			break
		}
	}
	r.headline(at, message)
	r.calls(calls)
}

// origin says where a thread other than main came from.
func (r *report) origin(t *thread) {
	if t.started[0] != 0 {
		r.WriteString("  the thread was started\n")
		r.calls(t.started[:])
	}
}

func (r *report) headline(at source.Span, message string) {
	if where := r.m.files.Locate(at.Start); where.Line > 0 {
		fmt.Fprintf(r, "%s:%d: ", where.Path, where.Line)
	}
	fmt.Fprintf(r, "error: %s\n", message)
}

// calls writes a stack trace, without the middle of a long one.
func (r *report) calls(calls []int32) {
	const inner, outer = 16, 8
	if end := slices.Index(calls, 0); end >= 0 {
		calls = calls[:end]
	}
	if hidden := len(calls) - inner - outer; hidden > 1 {
		r.calls(calls[:inner])
		fmt.Fprintf(r, "    ... %d more calls ...\n", hidden)
		calls = calls[inner+hidden:]
	}
	for _, pc := range calls {
		r.frames(pc)
	}
}

// frames writes the call at pc, and those that were inlined on the way to it.
// It leaves out the entry that lowering puts around main, which the user never wrote.
func (r *report) frames(pc int32) {
	f := r.m.functionAt(pc)
	outermost := f.Name
	if f == r.m.entry && ir.PlainName(f.Name) == "entry" {
		outermost = ""
	}
	for name, at := range r.m.origins[pc].Frames(outermost) {
		if name != "" {
			fmt.Fprintf(r, "    at %s%s\n", ir.PlainName(name), r.location(" (%s)", at))
		}
	}
}

// location puts file:line:column into a format, or returns nothing for nowhere.
func (r *report) location(format string, at source.Span) string {
	where := r.m.files.Locate(at.Start)
	if where.Line == 0 {
		return ""
	}
	return fmt.Sprintf(format, fmt.Sprintf("%s:%d:%d", where.Path, where.Line, where.Column))
}
