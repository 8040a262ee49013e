package c

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ctext"
	"github.com/slango-lang/slango/internal/ir"
)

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
