package bindgen

import (
	"context"
	"fmt"
	"strings"
)

// Twins returns the statements of two programs that must print the same: every size, alignment, offset, bit field and constant
// of the bindings, as C has it and as Slang does. Each element of the second is a function's body.
func Twins(ctx context.Context, r Request) (c string, slang []string, err error) {
	u, err := r.read(ctx)
	if err != nil {
		return "", nil, err
	}
	t := twins{writer: &writer{unit: u, isWanted: r.isWanted, declarations: map[*entity]*declaration{}}}
	seen := map[*entity]bool{nil: true}
	for _, e := range u.write("", r.isWanted).owners {
		if seen[e] {
			continue
		}
		switch seen[e] = true; {
		case e.record != nil:
			t.record(e)
		case e.kind == enumEntity:
			t.number(e.name, "sizeof("+e.spelling+")", "sizeof("+e.name+")")
			for _, member := range e.enumerators {
				t.number(member.name, member.cName, member.name)
			}
		case e.constant.isKnown() && len(e.notes) == 0: // or a macro has its name in C
			t.constant(e)
		}
		if t.slang.Len() > 4<<10 {
			slang = append(slang, t.slang.String())
			t.slang.Reset()
		}
	}
	return t.c.String(), append(slang, t.slang.String()), nil
}

type twins struct {
	*writer
	c, slang strings.Builder
}

func (t *twins) number(label, c, slang string) {
	fmt.Fprintf(&t.c, "twin_number(%q, (long long)(%s));\n", label, c)
	fmt.Fprintf(&t.slang, "twin_number(%q, (int64_t)(%s));\n", label, slang)
}

func (t *twins) constant(e *entity) {
	switch typ, _ := t.typeOfConstant(e); {
	case e.constant.isString:
		fmt.Fprintf(&t.c, "twin_text(%q, %s);\n", e.name, e.cName)
		fmt.Fprintf(&t.slang, "twin_text(%q, ::%s);\n", e.name, e.name)
	case typ.is(floatType):
		fmt.Fprintf(&t.c, "twin_real(%q, %s);\n", e.name, e.cName)
		fmt.Fprintf(&t.slang, "twin_real(%q, ::%s);\n", e.name, e.name)
	case typ.is(pointerType):
		t.number(e.name, e.cName, "(ConstPtr<void>)::"+e.name)
	default:
		t.number(e.name, e.cName, "::"+e.name)
	}
}

func (t *twins) record(e *entity) {
	// Only here must a macro not take the name of a field or a tag.
	hidden := tokenize(e.spelling)
	e.record.eachField(func(f *field) { hidden = append(hidden, f.name) })
	var restore strings.Builder
	for _, name := range hidden {
		if t.macros[name] != nil {
			fmt.Fprintf(&t.c, "#pragma push_macro(%q)\n#undef %[1]s\n", name)
			fmt.Fprintf(&restore, "#pragma pop_macro(%q)\n", name)
		}
	}
	defer t.c.WriteString(restore.String())

	name := "::" + e.name
	t.number(e.name, "sizeof("+e.spelling+")", "sizeof("+name+")")
	t.number(e.name+" align", "_Alignof("+e.spelling+")", "alignof("+name+")")
	if e.record.isOpaque {
		return
	}
	e.record.eachField(func(f *field) {
		label, member := e.name+"."+f.name, "(("+name+"*)twin_room())."+fieldName(f)
		switch {
		case f.width != nil:
			fmt.Fprintf(&t.c, "{ static const %s v = {.%s = -1}; twin_bytes(%q, &v, sizeof v); }\n", e.spelling, f.name, label)
			typeName, _ := (&speller{writer: t.writer}).spell(f.typ)
			fmt.Fprintf(&t.slang, "twin_clear(sizeof(%s)); %s = (%s)(-1); twin_bytes(%q, twin_room(), sizeof(%[1]s));\n", name, member, typeName, label)
		case f.measure.number(1) == 0 && f.typ.is(arrayType):
			t.number(label, "__builtin_offsetof("+e.spelling+", "+f.name+")", "twin_offset("+member+")")
		default:
			t.number(label, "__builtin_offsetof("+e.spelling+", "+f.name+")", "twin_offset(&"+member+")")
		}
	})
}
