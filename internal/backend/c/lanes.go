package c

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// lanes names a compiler vector type. It has the IR's alignment, and may be read as its scalars.
func (tt *typeTable) lanes(k scalar.Kind, n int) string {
	name := scalarNames[k] + "x" + strconv.Itoa(n)
	if !tt.vectors[name] {
		tt.vectors[name] = true
		fmt.Fprintf(&tt.typedefs, "typedef %s %s __attribute__((vector_size(%d), aligned(%d), may_alias));\n",
			scalarNames[k], name, n*k.Size(), k.Size())
	}
	return name
}

// alignment returns what keeps the lanes in a variable from straddling cache lines.
func alignment(t *ir.Type) string {
	if t.HoldsLanes() {
		return " __attribute__((aligned(64)))"
	}
	return ""
}

// machine prints an OpMachine.
func (f *function) machine(v *ir.Inst) {
	f.need("lanes.c")
	switch {
	case v.Type.Kind == ir.Void:
		f.code.statement(f.filled(v), ";")
	case strings.Contains(v.Text, "$r"):
		f.declare(v)
		f.code.statement(f.filled(v), ";")
	default:
		f.define(v, "("+f.types.name(v.Type)+")("+f.filled(v)+")")
	}
}

// filled returns the template of an OpMachine with its blanks filled in.
func (f *function) filled(v *ir.Inst) string {
	var out strings.Builder
	for rest := v.Text; ; {
		before, blank, found := strings.Cut(rest, "$")
		if out.WriteString(before); !found {
			return out.String()
		}
		text, length := f.blank(v, blank)
		out.WriteString(text)
		rest = blank[length:]
	}
}

// blank returns what stands for the start of text, which follows a dollar sign, and how many bytes that takes.
func (f *function) blank(v *ir.Inst, text string) (string, int) {
	switch text[0] {
	case '$':
		return "$", 1
	case 'r':
		return f.value(v), 1
	case 't':
		return f.types.name(v.Type), 1
	}
	view, isView := ir.MachineView(text[0])
	start := 0
	if isView || text[0] == 'T' {
		start = 1
	}
	end, index := start, 0
	for ; end < len(text) && text[end] >= '0' && text[end] <= '9'; end++ {
		index = 10*index + int(text[end]-'0')
	}
	x := v.Args[index]
	if text[0] == 'T' {
		return f.types.name(x.Type), end
	}
	if !isView || x.Type.Scalar == view {
		return f.value(x), end
	}
	return "((" + f.types.lanes(view, int(x.Type.Size())/view.Size()) + ")" + f.value(x) + ")", end
}
