package cheader

import (
	"strings"
	"unicode"

	"github.com/slango-lang/slango/internal/outline"
	"github.com/slango-lang/slango/internal/scalar"
)

var scalarNames = [scalar.KindCount]string{
	scalar.Bool: "bool", scalar.Int8: "int8_t", scalar.Int16: "int16_t", scalar.Int32: "int32_t", scalar.Int64: "int64_t", scalar.IntPtr: "intptr_t",
	scalar.Uint8: "uint8_t", scalar.Uint16: "uint16_t", scalar.Uint32: "uint32_t", scalar.Uint64: "uint64_t", scalar.UintPtr: "uintptr_t",
	scalar.Half: "uint16_t", scalar.Float: "float", scalar.Double: "double",
}

// reserved are the keywords of C and C++, and macros that are likely to be defined.
const reserved = " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class compl complex concept " +
	"const const_cast consteval constexpr constinit continue co_await co_return co_yield decltype default delete do double dynamic_cast else enum " +
	"errno explicit export extern false float for friend goto if inline int linux long mutable namespace new noexcept not not_eq NULL nullptr " +
	"operator or or_eq private protected public register reinterpret_cast requires restrict return short signed sizeof static static_assert " +
	"static_cast stderr stdin stdout struct switch template this thread_local throw true try typedef typeid typename typeof union unix unsigned " +
	"using virtual void volatile wchar_t while xor xor_eq "

// identifier turns "Pair<int, float>" into Pair_int_float, and "new" into new_.
func identifier(text string) string {
	words := strings.FieldsFunc(strings.ReplaceAll(text, "*", " ptr "), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := strings.Join(words, "_")
	if name == "" || strings.Contains(reserved, " "+name+" ") {
		name += "_"
	}
	return name
}

func unique(taken map[string]bool, name string) string {
	for taken[name] {
		name += "_"
	}
	taken[name] = true
	return name
}

// member names a field or a parameter, which in C++ must not hide a type.
func (p *printer) member(text string) string {
	name := identifier(text)
	for p.isType[name] {
		name += "_"
	}
	return name
}

// name returns the one word that stands for a type that needs no declarator.
func (p *printer) name(t *outline.Type) string {
	switch {
	case t.Kind == outline.Void:
		return "void"
	case t.Kind == outline.Scalar:
		return scalarNames[t.Scalar]
	case p.names[t] != "":
		return p.names[t]
	}
	name := identifier(t.Name)
	if t.Kind == outline.Vector || t.Kind == outline.Matrix {
		if name = "slang_" + name; p.isType[name] { // a matrix's row is a type of its own
			return name
		}
	}
	name = unique(p.taken, name)
	if p.names[t], p.isType[name] = name, true; isRecord(t) {
		p.typedefs.WriteString("typedef " + keyword(t) + " " + name + " " + name + ";\n")
	}
	return name
}
