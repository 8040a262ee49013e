package cheader

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/outline"
)

func isRecord(t *outline.Type) bool { return t.Kind >= outline.Vector }

func isUnion(t *outline.Type) bool {
	return t.Kind == outline.Struct && len(t.Fields) > 1 &&
		!slices.ContainsFunc(t.Fields, func(f outline.Field) bool { return f.Offset != 0 || f.Shift != 0 || f.Type.Size == 0 })
}

func keyword(t *outline.Type) string {
	if isUnion(t) {
		return "union"
	}
	return "struct"
}

// define writes a definition once, after those that it needs. Its guard lets two headers share the type.
func (p *printer) define(t *outline.Type) {
	if t.Kind != outline.Enum && !isRecord(t) || p.defined[p.name(t)] {
		return
	}
	name := p.name(t)
	p.defined[name] = true
	var text string
	if t.Kind == outline.Enum {
		text = p.enum(t, name)
	} else {
		text = p.record(t, name)
	}
	fmt.Fprintf(&p.definitions, "\n#ifndef SLANG_DEFINED_%s\n#define SLANG_DEFINED_%[1]s\n%s#endif\n", name, text)
}

// enum writes a C enum only if that has the right size.
func (p *printer) enum(t *outline.Type, name string) string {
	var small, large strings.Builder
	for _, c := range t.Cases {
		constant := name + "_" + c.Name
		if t.Unscoped {
			constant = identifier(c.Name)
		}
		switch constant = unique(p.taken, constant); {
		case c.Value >= 0 && c.Value <= math.MaxInt32 || t.Scalar.IsSigned() && c.Value < 0 && c.Value >= math.MinInt32:
			fmt.Fprintf(&small, "\t%s = %d,\n", constant, c.Value)
		default:
			fmt.Fprintf(&large, "#define %s ((%s)%#xull)\n", constant, name, uint64(c.Value))
		}
	}
	if t.Size == 4 && small.Len() > 0 && large.Len() == 0 {
		return fmt.Sprintf("typedef enum %s {\n%s} %[1]s;\n", name, &small)
	}
	text := "typedef " + scalarNames[t.Scalar] + " " + name + ";\n"
	if small.Len() > 0 {
		text += "enum {\n" + small.String() + "};\n"
	}
	return text + large.String()
}

func (p *printer) record(t *outline.Type, name string) string {
	fields := t.Fields
	switch t.Kind {
	case outline.Vector:
		fields = t.Components()
	case outline.Matrix:
		fields = []outline.Field{{Name: "rows", Type: t.AsArray()}}
	case outline.Variant, outline.Opaque:
		return fmt.Sprintf("struct %s {\n\tuint%d_t hidden[%d];\n};\n", name, 8*min(t.Align, 8), max(t.Size/min(t.Align, 8), 1))
	}
	// C++ gives a size to what has none.
	fields = slices.DeleteFunc(slices.Clone(fields), func(f outline.Field) bool { return f.Type.Size == 0 })
	if len(fields) == 0 {
		return "struct " + name + " {\n\tchar empty[0];\n};\n"
	}
	attribute := ""
	natural := isUnion(t) || hasNaturalLayout(fields, t)
	if !natural {
		attribute = fmt.Sprintf("__attribute__((packed, aligned(%d))) ", t.Align)
	}
	return keyword(t) + " " + attribute + name + " {\n" + p.members(fields, !natural) + "};\n"
}

// members gives a run of bit fields the width of the integer that they share, with the rest of that left unnamed.
func (p *printer) members(fields []outline.Field, padded bool) string {
	var text strings.Builder
	for _, f := range fields {
		p.declare(f.Type, "", false) // so that no member takes the name of a later one's type
	}
	names := map[string]bool{}
	var end int64
	for i, f := range fields {
		if padded && f.Offset > end {
			fmt.Fprintf(&text, "\tuint8_t %s[%d];\n", unique(names, "padding"+strconv.Itoa(i)), f.Offset-end)
		}
		end = f.Offset + room(f)
		name := unique(names, p.member(f.Name))
		if f.Bits == 0 {
			text.WriteString("\t" + p.declare(f.Type, name, false) + ";\n")
			continue
		}
		integer := fmt.Sprintf("int%d_t", 8*f.Unit)
		if !f.Type.Scalar.IsSigned() {
			integer = "u" + integer
		}
		fmt.Fprintf(&text, "\t%s %s : %d;\n", integer, name, f.Bits)
		next := 8 * int(f.Unit)
		if i+1 < len(fields) && fields[i+1].Offset == f.Offset {
			next = fields[i+1].Shift
		}
		if gap := next - f.Shift - f.Bits; gap > 0 {
			fmt.Fprintf(&text, "\t%s : %d;\n", integer, gap)
		}
	}
	return text.String()
}

func room(f outline.Field) int64 {
	if f.Bits > 0 {
		return f.Unit
	}
	return f.Type.Size
}

// hasNaturalLayout reports whether C needs no attributes to put the fields where they are.
func hasNaturalLayout(fields []outline.Field, t *outline.Type) bool {
	end, align := int64(0), int64(1)
	for _, f := range fields {
		own := f.Type.Align
		if f.Bits > 0 {
			own = f.Unit
		}
		if f.Shift == 0 && f.Offset != ir.AlignUp(end, own) {
			return false
		}
		end, align = f.Offset+room(f), max(align, own)
	}
	return align == t.Align
}
