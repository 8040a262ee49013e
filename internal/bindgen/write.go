package bindgen

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// declaration is an entity in Slang.
type declaration struct {
	text  string // empty if another declaration covers it
	needs []*entity
	notes []string
	err   error
}

// writer turns the wanted entities, and what they need, into a module.
type writer struct {
	*unit
	isWanted     filter
	typeNames    namespace
	declarations map[*entity]*declaration
}

// module is the text of the declarations, in the order of the headers.
type module struct {
	text    []byte
	owners  []*entity // of each line
	omitted []Omission
	count   int
}

func (u *unit) write(preamble string, isWanted filter) module {
	w := &writer{unit: u, isWanted: isWanted, typeNames: namespace{}, declarations: map[*entity]*declaration{}}
	for _, e := range u.entities {
		if e.kind <= enumEntity {
			w.typeNames[e.name] = true
		}
	}
	var m module
	m.append(nil, preamble)
	var section *header
	wasBlock := false
	for _, e := range w.reached() {
		d := w.declaration(e)
		omit := func(reason string, isPartial bool) {
			m.omitted = append(m.omitted, Omission{cmp.Or(e.cName, e.name), e.header.path, e.line, reason, isPartial})
		}
		if d.err != nil {
			omit(d.err.Error(), false)
			continue
		}
		for _, note := range slices.Concat(e.notes, d.notes) {
			omit(note, true)
		}
		if d.text == "" {
			continue
		}
		isBlock := strings.Contains(d.text, "\n")
		if e.header != section {
			m.append(nil, "\n// "+commentText(filepath.Base(e.header.path))+"\n\n")
		} else if isBlock || wasBlock {
			m.append(nil, "\n")
		}
		m.append(e, d.text+"\n")
		section, wasBlock = e.header, isBlock
		m.count++
	}
	m.listOmissions("Bound in part", true)
	m.listOmissions("Not bound", false)
	return m
}

func (m *module) append(owner *entity, text string) {
	m.text = append(m.text, text...)
	for range strings.Count(text, "\n") {
		m.owners = append(m.owners, owner)
	}
}

func (m *module) listOmissions(title string, isPartial bool) {
	heading := "\n// " + title + ":\n"
	for _, o := range m.omitted {
		if o.Partial == isPartial {
			m.append(nil, heading+"//   "+commentText(fmt.Sprintf("%s (%s:%d): %s", o.Name, filepath.Base(o.Header), o.Line, o.Reason))+"\n")
			heading = ""
		}
	}
}

// commentText keeps text from ending its comment, or continuing it on the next line.
func commentText(text string) string {
	return strings.TrimRight(strings.NewReplacer("\n", " ", "\r", " ").Replace(text), `\`)
}

// reached returns the wanted entities and those that they need, in order.
func (w *writer) reached() []*entity {
	var list []*entity
	seen := map[*entity]bool{}
	add := func(entities ...*entity) {
		for _, e := range entities {
			if !seen[e] {
				seen[e], list = true, append(list, e)
			}
		}
	}
	for _, e := range w.entities {
		if e.cName != "" && w.isWanted(e.cName, e.isOwn) {
			add(e)
		}
	}
	for ; len(list) > 0; list = list[1:] {
		add(w.declaration(list[0]).needs...)
	}
	list = slices.DeleteFunc(slices.Clone(w.entities), func(e *entity) bool { return !seen[e] })
	slices.SortStableFunc(list, func(a, b *entity) int { return cmp.Compare(a.offset, b.offset) })
	return list
}

func (w *writer) declaration(e *entity) *declaration {
	if d := w.declarations[e]; d != nil {
		return d
	}
	d := &declaration{} // which is what a function that calls itself sees
	w.declarations[e] = d
	s := &speller{writer: w, locals: namespace{}}
	if d.text, d.err = s.declare(e); d.err == nil {
		d.needs, d.notes = s.needs, s.notes
	} else {
		d.needs = e.uses
	}
	return d
}

func (s *speller) declare(e *entity) (string, error) {
	if e.kind == recordEntity {
		return s.record(e), nil
	}
	if e.failure != "" {
		return "", errors.New(e.failure)
	}
	switch e.kind {
	case aliasEntity:
		text, err := s.spell(e.typ)
		if s.sameInSlang(e) || e.isSameAs(e.typ.entity) {
			return "", err
		}
		return "public typealias " + e.name + " = " + text + ";", err
	case enumEntity:
		return s.enum(e)
	case constantEntity:
		return s.constant(e)
	case variableEntity:
		return s.variable(e)
	}
	if !e.hasLink {
		return s.definition(e)
	}
	t := e.typ.resolved()
	result, params, err := s.signature(t, s.parameterNames(t))
	return linked(e) + result + " " + e.name + "(" + params + ");", err
}

func linked(e *entity) string {
	if e.symbol != e.name {
		return "[CName(" + quoted(e.symbol) + ")] public __extern_cpp "
	}
	return "public __extern_cpp "
}

func (s *speller) variable(e *entity) (string, error) {
	text, err := s.declarator(e.typ, e.name)
	if e.typ.isReadOnly() {
		text = immutable(text)
	}
	return s.volatility(e.typ, "it") + linked(e) + "__global " + text + ";", err
}

// volatility returns the attribute for a variable or field of type t, and notes what that cannot say.
func (s *speller) volatility(t *ctype, subject string) string {
	for t.is(arrayType) {
		t = t.resolved().elem
	}
	r := t.resolved()
	if t.isAtomic || r.isAtomic {
		s.notes = append(s.notes, subject+" is only volatile, so an operation such as += on it is not atomic")
	}
	if r.kind == pointerType && r.elem.resolved().isVolatile {
		s.notes = append(s.notes, subject+" points to plain data, because Slang has no pointer to what is volatile")
	}
	if r.isVolatile {
		return "[CVolatile] "
	}
	return ""
}

func (s *speller) constant(e *entity) (string, error) {
	switch c := e.constant; {
	case c != nil && c.enum != nil && c.enum.name != "" && !e.isMacro:
		s.needs = append(s.needs, c.enum)
		return "", nil
	case !c.isKnown() && e.isMacro:
		return s.macroProperty(e)
	case !c.isKnown():
		return s.computedConstant(e)
	}
	t, err := s.typeOfConstant(e)
	if err != nil {
		return "", err
	}
	typeName, err := s.spell(t)
	switch {
	case err != nil:
		return "", err
	case t.kind == pointerType && t.elem.kind == voidType && e.constant.value.number(0) == 0:
		return "public static let " + e.name + " = nullptr;", nil
	}
	return "public static " + immutable(typeName+" "+e.name) + " = " + s.literal(e.constant, t, typeName) + ";", nil
}

func (s *speller) enum(e *entity) (string, error) {
	base := underlying(e)
	if base == nil {
		return "", errors.New("it is never defined")
	}
	var text strings.Builder
	fmt.Fprintf(&text, "[UnscopedEnum] public __extern_cpp enum %s : %s\n{\n", e.name, integerName(base))
	for _, member := range e.enumerators {
		if c := member.constant; c.value.isAnswered() {
			fmt.Fprintf(&text, "    %s = %s,\n", member.name, integerLiteral(c.value.number(0), narrowest(c.value.number(0), base), c.isHex))
		}
	}
	return text.String() + "}", nil
}

// narrowest returns int if a value of type t fits it, so that its literal needs no suffix.
func narrowest(bits int64, t *ctype) *ctype {
	if bits == int64(int32(bits)) && (t.isSigned || bits >= 0) {
		return integer(4, true)
	}
	return t
}

func (s *speller) record(e *entity) string {
	s.fit(e)
	head, r := "public __extern_cpp "+keywordOf(e)+" "+e.name, e.record
	switch {
	case r == nil:
		return "public __extern_cpp struct " + e.name + ";"
	case r.isOpaque || e.failure != "":
		s.notes = append(s.notes, "it has only its size and alignment, because "+cmp.Or(e.failure, "Slang cannot state its layout"))
		return fmt.Sprintf("[CAlign(%d)] %s { uint8_t bytes[%d]; }", e.measure.number(1), head, e.measure.number(0))
	}
	r.eachField(func(f *field) { s.locals[fieldName(f)] = true })
	return layoutAttributes(r.packing, r.align) + head + strings.TrimSuffix(s.fields(r, ""), "}") + s.shortcuts(e) + "}"
}

func keywordOf(e *entity) string {
	if e.isUnion {
		return "union"
	}
	return "struct"
}

func fieldName(f *field) string { return namespace{}.claim(f.name) }

func layoutAttributes(p packing, align int64) (text string) {
	if p == packed {
		text = "[CPacked] "
	} else if p != natural {
		text = fmt.Sprintf("[CPacked(%d)] ", p)
	}
	if align != 0 {
		text += fmt.Sprintf("[CAlign(%d)] ", align)
	}
	return text
}

func (s *speller) fields(r *record, indent string) string {
	var text strings.Builder
	text.WriteString("\n" + indent + "{\n")
	for _, f := range r.fields {
		text.WriteString(indent + "    ")
		if inner := f.members(); inner != nil {
			text.WriteString(layoutAttributes(inner.record.packing, 0) + keywordOf(inner) + s.fields(inner.record, indent+"    "))
		} else {
			text.WriteString(s.field(f))
		}
		text.WriteString(";\n")
	}
	return text.String() + indent + "}"
}

func (s *speller) field(f *field) string {
	attributes, name := layoutAttributes(natural, f.align), fieldName(f)
	if f.isPacked {
		attributes = layoutAttributes(packed, f.align)
	}
	if f.name != "" {
		attributes += s.volatility(f.typ, "field "+name)
	}
	needs := len(s.needs)
	text, err := s.declarator(f.typ, name)
	switch {
	case f.width != nil:
		return fmt.Sprintf("%s%s : %d", attributes, strings.TrimSpace(text), f.width.number(0))
	case err == nil && !f.isBytes:
		return attributes + text
	}
	s.needs = s.needs[:needs]
	reason := "its type has no equivalent"
	if err != nil {
		reason = err.Error()
	}
	if !f.isBytes { // a pointer, or an array of them
		s.notes = append(s.notes, fmt.Sprintf("field %s is a void*, because %s", name, reason))
		text, _ = s.declarator(withVoidPointer(f.typ), name) // which has nothing that can fail
		return attributes + text
	}
	s.notes = append(s.notes, fmt.Sprintf("field %s is plain bytes, because %s", name, reason))
	if size := f.measure.number(1); size > 0 {
		return fmt.Sprintf("%suint8_t %s[%d]", attributes, name, size)
	}
	return attributes + "uint8_t " + name + "[]"
}

func withVoidPointer(t *ctype) *ctype {
	if t = t.resolved(); t.kind == arrayType {
		return &ctype{kind: arrayType, length: t.length, elem: withVoidPointer(t.elem)}
	}
	return pointerTo(&ctype{kind: voidType})
}
