package c

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ctext"
	"github.com/slango-lang/slango/internal/ir"
)

// statedFields returns the members of a struct or union that has a layout of C's, in a form that gives it C's ABI too:
// no gap is filled by a member, which would count as an integer.
func (tt *typeTable) statedFields(t *ir.Type) string {
	var out strings.Builder
	var end int64
	skipTo := func(offset, align int64) {
		for size := int64(2); size <= 8 && ir.AlignUp(end, align) < offset; size *= 2 {
			if ir.AlignUp(ir.AlignUp(end, size), align) == offset {
				fmt.Fprintf(&out, " u%d : 0;", 8*size)
				return
			}
		}
	}
	for i, field := range t.Fields {
		tt.define(field.Type)
		skipTo(t.C.Offsets[i], t.C.Aligns[i])
		out.WriteString(" " + tt.declare(field.Type, partName(t, i)))
		if align := t.C.Aligns[i]; align != field.Type.Align() {
			fmt.Fprintf(&out, " __attribute__((packed, aligned(%d)))", align)
		}
		out.WriteString(";")
		end = max(end, t.C.Offsets[i]+field.Type.Size())
	}
	skipTo(t.C.Size, t.C.Align)
	return out.String()
}

// keyword returns how the definition of an aggregate starts.
func keyword(t *ir.Type) string {
	if t.IsOverlaid() {
		return "union"
	}
	return "struct"
}

func alignmentOf(t *ir.Type) string {
	if t.C == nil {
		return ""
	}
	return fmt.Sprintf(" __attribute__((aligned(%d)))", t.C.Align)
}

// addMisaligned adds the types of the fields that may lie at any address, to which no pointer of their own type may be followed.
func (p punnedTypes) addMisaligned(m *ir.Module) {
	for _, t := range m.Types.Named {
		for i, field := range t.Fields {
			if t.C != nil && t.C.Aligns[i] < field.Type.Align() {
				p.add(field.Type)
			}
		}
	}
}

// isInUnion reports a place that is plainly in a member of a union. Accesses to it are printed as memcpy, which spares its type.
func isInUnion(place *ir.Inst) bool {
	for place.Op == ir.OpField || place.Op == ir.OpElement {
		place = place.Args[0]
	}
	if place.Op != ir.OpConvert || place.Type.Kind != ir.Pointer {
		return false
	}
	from := place.Args[0].Type
	return from.Kind == ir.Pointer && from.Elem.IsOverlaid()
}

// addLeavingUnions adds what v lets other code reach of a union: a member whose address it keeps, or through the pointers that it loads.
func (p punnedTypes) addLeavingUnions(v *ir.Inst) {
	for i, arg := range v.Args {
		switch {
		case arg.Type.Kind != ir.Pointer || !isInUnion(arg):
		case v.Op == ir.OpLoad:
			if !v.Type.IsNumeric() {
				p.addPointees(v.Type)
			}
		case i > 0 || v.Op != ir.OpStore && !isInUnion(v):
			p.add(arg.Type.Elem)
		}
	}
}

// addShared adds what C may give another type: whatever it returns, or stores a pointer to. C text is compiled along with
// the program, so it may also reach all that it is passed under types of its own.
func (p punnedTypes) addShared(f *ir.Func) {
	p.addPointees(f.Sig.Result)
	for _, param := range f.Sig.Params {
		if t := param.Type; f.Text != nil {
			p.addPointees(t)
		} else if t.Kind == ir.Pointer && t.Elem.Kind == ir.Pointer {
			p.addPointees(t.Elem)
		}
	}
}

// userText returns the program's own C, which goes last so that its macros change nothing else.
func (p *printer) userText(m *ir.Module) []byte {
	var out []byte
	for _, text := range m.Preludes {
		out = fmt.Appendf(out, "#line 1 \"__requirePrelude\"\n%s\n", text)
	}
	for _, f := range m.Funcs {
		if f.Text == nil {
			continue
		}
		names := make([]string, len(f.Sig.Params))
		for i := range names {
			names[i] = identifier('v', i, "")
		}
		statement := p.expand(f, names)
		switch result := f.Sig.Result; {
		case isAddress(result):
			statement = "return (" + p.types.name(result) + ")(" + statement + "\n)"
		case result.Kind != ir.Void:
			statement = "return " + statement
		}
		at := p.files.Locate(f.Span.Start)
		out = fmt.Appendf(out, "#line %d %s\nstatic %s { %s\n; }\n", max(at.Line, 1), quote(at.Path), p.head(f, names), statement)
	}
	if out == nil {
		return nil
	}
	return append([]byte(userTextPragmas), out...)
}

// Slang's types are not those that C's headers name, although they have their layout.
const userTextPragmas = `
#pragma GCC diagnostic ignored "-Wincompatible-pointer-types"
#pragma GCC diagnostic ignored "-Wpointer-sign"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
`

// expand replaces the macros in the text of f, whose parameters have the given names.
func (p *printer) expand(f *ir.Func, names []string) string {
	values, types := slices.Clone(names), make([]*ir.Type, len(names))
	for i, param := range f.Sig.Params {
		if types[i] = param.Type; f.Text.ByAddress[i] {
			values[i], types[i] = "(*"+names[i]+")", param.Type.Elem
		}
		if types[i].Kind == ir.Array {
			values[i] += ".e"
		}
	}
	var out strings.Builder
	var last *ir.Type // of the argument that was just written
	for piece := range ctext.Pieces(f.Text.Text) {
		var t *ir.Type
		if piece.Index < len(types) {
			t = types[piece.Index]
		}
		switch piece.Kind {
		case ctext.Argument:
			out.WriteString(values[piece.Index])
			last = t
			continue
		case ctext.Rest:
			out.WriteString(strings.Join(values[piece.Index:], ", "))
		case ctext.ArgumentType:
			out.WriteString(p.types.name(t))
		case ctext.ScalarType:
			out.WriteString(scalarNames[t.Scalar])
		case ctext.ElementCount:
			out.WriteString(strconv.Itoa(max(t.Len, 1)))
		case ctext.ResultType:
			out.WriteString(p.types.name(f.Sig.Result))
		default:
			out.WriteString(withMemberNames(last, piece.Text))
		}
		last = nil
	}
	return out.String()
}

// withMemberNames renames the fields and components that text starts by selecting from a t, which may be nil.
func withMemberNames(t *ir.Type, text string) string {
	selector, name, rest := ctext.Member(text)
	if t != nil && t.Kind == ir.Pointer {
		t = t.Elem
	}
	if t == nil || name == "" {
		return text
	}
	i := slices.IndexFunc(t.Fields, func(f ir.Field) bool { return f.Name == name })
	if t.Kind == ir.Vector {
		i = slices.Index([]string{"x", "y", "z", "w"}, name)
	}
	if i < 0 || i >= t.Parts() {
		return text
	}
	if selector += partName(t, i); t.Part(i).Kind == ir.Array {
		selector += ".e"
	}
	return selector + withMemberNames(t.Part(i), rest)
}
