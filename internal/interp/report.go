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

// report is text for the user about a fault or about leaks.
type report struct {
	strings.Builder
	m *machine
}

func (m *machine) faultReport(f *fault) string {
	calls := make([]int32, len(m.stack.frames))
	m.stack.fill(calls, f.pc)

	r, at := &report{m: m}, m.origins[f.pc].Span
	if !f.isTrap {
		at = m.usersLine(calls)
	}
	r.headline(at, f.message)
	r.calls(calls)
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
	byTrace := map[trace]*leak{}
	for _, o := range mem.heap().slots {
		if !o.live {
			continue
		}
		l := cmp.Or(byTrace[o.block.allocated], &leak{first: o.block})
		byTrace[o.block.allocated] = l
		l.blocks++
		l.bytes += o.block.size
		if o.block.serial < l.first.serial {
			l.first = o.block
		}
	}
	return slices.SortedFunc(maps.Values(byTrace), func(a, b *leak) int { return cmp.Compare(a.first.serial, b.first.serial) })
}

func (m *machine) leakReport() string {
	const shown = 10
	r, leaks := &report{m: m}, m.memory.leaks()
	for _, l := range leaks[:min(len(leaks), shown)] {
		calls := l.first.allocated[:]
		r.headline(m.usersLine(calls), fmt.Sprintf("memory leak: %s in %s, allocated", count(l.bytes, "byte"), count(l.blocks, "block")))
		r.calls(calls)
	}
	if len(leaks) > shown {
		r.headline(source.Span{}, "memory leaks from "+count(int64(len(leaks)-shown), "more place"))
	}
	return r.String()
}

// usersLine returns the innermost of the calls that is not in built-in code.
func (m *machine) usersLine(calls []int32) source.Span {
	for _, pc := range calls {
		at := m.origins[pc].Span
		if file := m.files.File(at.Start); file != nil && !file.Builtin {
			return at
		}
	}
	return m.origins[calls[0]].Span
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
		fmt.Fprintf(r, "    at %s%s\n", r.m.functionAt(pc).Name, r.location(" (%s)", r.m.origins[pc].Span))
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
