package cheader

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/outline"
)

func isRecord(t *outline.Type) bool { return t.Kind >= outline.Vector }

func isUnion(t *outline.Type) bool { return t.IR != nil && t.IR.IsOverlaid() }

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
	return p.body(t, name+" ", fields) + ";\n"
}

// body returns a struct or union with its members.
func (p *printer) body(t *outline.Type, tag string, fields []outline.Field) string {
	// C++ gives a size to an empty struct.
	fields = slices.DeleteFunc(slices.Clone(fields), func(f outline.Field) bool { return f.Type.Size == 0 && f.Type.Kind != outline.Array })
	if len(fields) == 0 {
		return "struct " + tag + "{\n\tchar empty[0];\n}"
	}
	isPacked := !hasNaturalAlignment(fields, t)
	if isPacked {
		tag = fmt.Sprintf("__attribute__((packed, aligned(%d))) ", t.Align) + tag
	}
	return keyword(t) + " " + tag + "{\n" + p.members(fields, isPacked) + "}"
}

func isAnonymous(f outline.Field) bool { return f.Name == "" && f.Bits == 0 }

// members pads wherever C would put a field too early. Places are in bits.
func (p *printer) members(fields []outline.Field, isPacked bool) string {
	var text strings.Builder
	for _, f := range fields {
		if !isAnonymous(f) {
			p.declare(f.Type, "", false) // so that no member takes the name of a later one's type
		}
	}
	names := map[string]bool{}
	var end int64
	for _, f := range fields {
		start := 8*f.Offset + int64(f.Shift)
		if start > placeAfter(end, f, isPacked) {
			if gap := min(start, ir.AlignUp(end, 8)) - end; gap > 0 {
				fmt.Fprintf(&text, "\tuint8_t : %d;\n", gap)
				end += gap
			}
			if gap := (start - end) / 8; gap > 0 {
				fmt.Fprintf(&text, "\tuint8_t %s[%d];\n", unique(names, "padding"), gap)
			}
			if gap := (start - end) % 8; gap > 0 {
				fmt.Fprintf(&text, "\tuint8_t : %d;\n", gap)
			}
		}
		name := ""
		if f.Name != "" {
			name = unique(names, p.member(f.Name))
		}
		switch end = start + 8*f.Type.Size; {
		case isAnonymous(f):
			text.WriteString("\t" + strings.ReplaceAll(p.body(f.Type, "", f.Type.Fields), "\n", "\n\t") + ";\n")
		case f.Bits == 0:
			text.WriteString("\t" + p.declare(f.Type, name, false) + ";\n")
		case f.Type.Scalar.IsSigned():
			fmt.Fprintf(&text, "\tint%d_t %s : %d;\n", 8*f.Unit, name, f.Bits)
		default:
			fmt.Fprintf(&text, "\tuint%d_t %s : %d;\n", 8*f.Unit, name, f.Bits)
		}
		if f.Bits > 0 {
			end = start + int64(f.Bits)
		}
	}
	return text.String()
}

// placeAfter returns the bit at which C puts a field if the one before ends at end.
func placeAfter(end int64, f outline.Field, isPacked bool) int64 {
	switch {
	case f.Bits == 0 && isPacked:
		return ir.AlignUp(end, 8)
	case f.Bits == 0:
		return ir.AlignUp(end, 8*f.Type.Align)
	case isPacked || end%(8*f.Unit)+int64(f.Bits) <= 8*f.Unit:
		return end
	}
	return ir.AlignUp(end, 8*f.Unit)
}

// hasNaturalAlignment reports whether C needs no attributes to put the fields where they are.
func hasNaturalAlignment(fields []outline.Field, t *outline.Type) bool {
	align := int64(1)
	for _, f := range fields {
		if start := 8*f.Offset + int64(f.Shift); placeAfter(start, f, false) != start {
			return false
		}
		if f.Bits == 0 {
			align = max(align, f.Type.Align)
		} else if f.Name != "" {
			align = max(align, f.Unit)
		}
	}
	return align == t.Align
}
