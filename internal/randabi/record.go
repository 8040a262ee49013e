package randabi

import (
	"fmt"
	"strings"
)

// A valueType has the same name in both languages. Bits is an integer's width, and zero for the rest.
type valueType struct {
	name     string
	bits     int
	isSigned bool
	record   *record
}

var scalars = [...]valueType{
	{name: "float"}, {name: "double"}, {name: "bool", bits: 1}, {name: "Level", bits: 2},
	{"int8_t", 8, true, nil}, {"int16_t", 16, true, nil}, {"int", 32, true, nil}, {"int64_t", 64, true, nil},
	{name: "uint8_t", bits: 8}, {name: "uint16_t", bits: 16}, {name: "uint", bits: 32}, {name: "uint64_t", bits: 64},
}

// firstInteger is the index in scalars of the first that a bit field may have.
const firstInteger = 2

type record struct {
	isUnion bool
	fields  []field
	depth   int
	// isPassable is false if gcc and clang may pass the record differently.
	isPassable bool
}

// A field with no name is an anonymous member or a bit field.
type field struct {
	name          string
	typ           valueType
	length, width int
}

const maxDepth = 3

func (g *generator) valueType() valueType {
	switch {
	case len(g.records) > 0 && g.oneIn(2):
		i := g.IntN(len(g.records))
		return valueType{name: fmt.Sprint("R", i), record: g.records[i]}
	case g.oneIn(2):
		return scalars[g.IntN(firstInteger)]
	}
	return scalars[g.IntN(len(scalars))]
}

// declare adds a record, and checks its layout by filling it in each language and reading it in the other.
func (g *generator) declare() {
	name := fmt.Sprint("R", len(g.records))
	r, c, slang := g.record(0)
	attributes, after := "", ""
	switch g.IntN(10) {
	case 0:
		attributes, after = "[CPacked] ", " __attribute__((packed))"
	case 1:
		n := 1 << g.IntN(4)
		attributes = fmt.Sprintf("[CPacked(%d)] ", n)
		g.c.line("#pragma pack(%d)", n)
		slang = onAnonymousMembers(slang, attributes)
	case 2:
		n := 1 << g.IntN(6)
		attributes, after = fmt.Sprintf("[CAlign(%d)] ", n), fmt.Sprintf(" __attribute__((aligned(%d)))", n)
	}
	g.c.line("typedef %s {%s }%s %s;\n#pragma pack()", r.keyword(), c, after, name)
	g.slang.line("%s__extern_cpp %s %s {%s }", attributes, r.keyword(), name, slang)
	g.records = append(g.records, r)

	t := valueType{name: name, record: r}
	in, out := variable{leaves: g.leaves("p[1]", t, 0)}, variable{leaves: g.leaves("p[1]", t, 0)}
	g.c.line("void swap_%s(%[1]s *p, int size, int align) {", name)
	g.c.line(`expect(size == sizeof *p && align == _Alignof(%s), "%[1]s: size or alignment");`, name)
	in.check(&g.c, name+" in C")
	out.set(&g.c)
	g.c.line("}")
	g.slang.line("__extern_cpp void swap_%s(%[1]s* p, int size, int align);\nvoid test_%[1]s()\n{\n%[1]s p[2];", name)
	in.set(&g.slang)
	g.slang.line("swap_%s(p, sizeof(%[1]s), alignof(%[1]s));", name)
	out.check(&g.slang, name+" in Slang")
	g.slang.line("}")
	g.main.line("test_%s();", name)
}

// onAnonymousMembers repeats an attribute on those, since C's pragma applies to them too.
func onAnonymousMembers(members, attribute string) string {
	return strings.NewReplacer(" struct {", " "+attribute+"struct {", " union {", " "+attribute+"union {").Replace(members)
}

func (r *record) keyword() string {
	if r.isUnion {
		return "union"
	}
	return "struct"
}

// record returns one with the text of its members.
func (g *generator) record(depth int) (r *record, c, slang string) {
	r = &record{isUnion: g.oneIn(4), isPassable: true}
	hasBits := g.oneIn(3)
	for i := range 1 + g.IntN(4) {
		f, cText, slangText := g.field(depth, hasBits, i > 0)
		if inner := f.typ.record; inner != nil {
			r.depth, r.isPassable = max(r.depth, inner.depth+1), r.isPassable && inner.isPassable
		} else if f.name == "" {
			r.isPassable = false
		}
		r.fields, c, slang = append(r.fields, f), c+" "+cText+";", slang+" "+slangText+";"
	}
	return r, c, slang
}

func (g *generator) field(depth int, mayBeBits, mayBeUnnamed bool) (f field, c, slang string) {
	switch {
	case depth < 2 && g.oneIn(10):
		inner, c, slang := g.record(depth + 1)
		return field{typ: valueType{record: inner}}, inner.keyword() + " {" + c + " }", inner.keyword() + " {" + slang + " }"
	case mayBeBits && !g.oneIn(4):
		f = field{name: g.name("m"), typ: scalars[firstInteger+g.IntN(len(scalars)-firstInteger)]}
		if f.width = 1 + g.IntN(f.typ.bits); f.typ.name == "Level" {
			f.width = f.typ.bits
		} else if mayBeUnnamed && f.typ.bits > 1 && g.oneIn(4) {
			f.name, f.width = "", f.width*g.IntN(2)
		}
		c = fmt.Sprintf("%s %s : %d", f.typ.name, f.name, f.width)
		return f, c, c
	}
	f = field{name: g.name("m"), typ: g.valueType()}
	if f.typ.record != nil && (f.typ.record.depth+depth >= maxDepth-1 || g.oneIn(2)) {
		f.typ = scalars[g.IntN(firstInteger)]
	}
	if c = f.typ.name + " " + f.name; g.oneIn(6) {
		f.length = 1 + g.IntN(3)
		c += fmt.Sprintf("[%d]", f.length)
	}
	switch n := 1 << g.IntN(5); g.IntN(20) {
	case 0:
		return f, c + " __attribute__((packed))", "[CPacked] " + c
	case 1:
		return f, c + fmt.Sprintf(" __attribute__((aligned(%d)))", n), fmt.Sprintf("[CAlign(%d)] ", n) + c
	}
	return f, c, c
}

// leaves chooses a value for each scalar in the place path, and for one member of each union. Width is a bit field's, or zero.
func (g *generator) leaves(path string, t valueType, width int) (list [][2]string) {
	if t.record == nil {
		return [][2]string{{path, g.value(t, width)}}
	}
	fields := t.record.fields
	if t.record.isUnion {
		fields = fields[g.IntN(len(fields)):][:1]
	}
	for _, f := range fields {
		switch {
		case f.name == "" && f.typ.record != nil:
			list = append(list, g.leaves(path, f.typ, 0)...)
		case f.name != "" && f.length == 0:
			list = append(list, g.leaves(path+"."+f.name, f.typ, f.width)...)
		}
		for i := range f.length {
			list = append(list, g.leaves(fmt.Sprintf("%s.%s[%d]", path, f.name, i), f.typ, 0)...)
		}
	}
	return list
}

func (g *generator) value(t valueType, width int) string {
	if width == 0 {
		width = t.bits
	}
	switch {
	case t.bits == 0:
		return fmt.Sprintf("%d.5f", g.IntN(2000)-1000)
	case t.name == "bool":
		return fmt.Sprint(g.oneIn(2))
	case t.name == "Level":
		return [...]string{"Low", "High"}[g.IntN(2)]
	case t.isSigned:
		return fmt.Sprintf("(%s)(%dll)", t.name, int64(g.Uint64())>>(64-width))
	}
	return fmt.Sprintf("(%s)(%dull)", t.name, g.Uint64()>>(64-width))
}
