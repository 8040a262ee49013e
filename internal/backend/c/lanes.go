package c

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// lanes names a compiler vector type. It has the IR's alignment, and may be read as its scalars.
// Its twin NAME_any is for memory at any address, which may hold smaller scalars.
func (tt *typeTable) lanes(k scalar.Kind, n int) string {
	name := scalarNames[k] + "x" + strconv.Itoa(n)
	if !tt.vectors[name] {
		tt.vectors[name] = true
		fmt.Fprintf(&tt.typedefs, "typedef %s %s __attribute__((vector_size(%d), aligned(%d), may_alias));\n"+
			"typedef %[1]s %[2]s_any __attribute__((vector_size(%[3]d), aligned(1), may_alias));\n",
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

// machine prints an OpMachine. Most of the C of a kernel comes through here, so it writes straight to the output.
func (f *function) machine(v *ir.Inst) {
	f.need("lanes.c")
	closing := ";"
	switch {
	case v.Type.Kind == ir.Void:
		f.code.statement()
	case strings.Contains(v.Text(), "$r"):
		f.code.statement(f.types.name(v.Type), " ", f.name(v), "; ")
	default:
		t := f.types.name(v.Type)
		f.code.statement(t, " ", f.name(v), " = (", t, ")(")
		closing = ");"
	}
	for rest := v.Text(); ; {
		before, blank, found := strings.Cut(rest, "$")
		if f.code.extend(before); !found {
			f.code.extend(closing)
			return
		}
		rest = f.fill(v, blank)
	}
}

// fill writes what stands for the start of text, which follows a dollar sign, and returns the rest.
func (f *function) fill(v *ir.Inst, text string) string {
	switch text[0] {
	case '$':
		f.code.extend("$")
	case 'r':
		f.code.extend(f.value(v))
	case 't':
		f.code.extend(f.types.name(v.Type))
	default:
		return f.fillOperand(v, text)
	}
	return text[1:]
}

func (f *function) fillOperand(v *ir.Inst, text string) string {
	view, isView := ir.MachineView(text[0])
	isType, index := text[0] == 'T', 0
	if isView || isType {
		text = text[1:]
	}
	for ; text != "" && text[0] >= '0' && text[0] <= '9'; text = text[1:] {
		index = 10*index + int(text[0]-'0')
	}
	switch x := v.Args[index]; {
	case isType:
		f.code.extend(f.types.name(x.Type))
	case isView && x.Type.Scalar != view:
		f.code.extend("((", f.types.lanes(view, int(x.Type.Size())/view.Size()), ")", f.value(x), ")")
	default:
		f.code.extend(f.value(x))
	}
	return text
}
