package bindgen

import (
	"cmp"
	"slices"
	"strings"

	"modernc.org/cc/v4"

	"github.com/slango-lang/slango/internal/ctext"
)

// declarer enters what one chunk declares.
type declarer struct {
	*unit
	chunk
}

func (u *unit) declare(c chunk) {
	if c.tokens[0] == "_Static_assert" || c.tokens[0] == "static_assert" || c.tokens[0] == "typedef" && isParserKeyword(c.tokens[len(c.tokens)-2]) {
		return
	}
	parsed, err := u.parse(c.tokens)
	if err != nil {
		u.add(&entity{kind: untranslatedEntity, cName: likelyName(c.tokens), place: c.place, failure: err.Error()})
		return
	}
	n := parsed.Declaration
	if n == nil || n.Case != cc.DeclarationDecl {
		return // an assertion, or assembly
	}
	d := declarer{u, c}
	s := d.specifiers(n.DeclarationSpecifiers)
	for list := n.InitDeclaratorList; list != nil; list = list.InitDeclaratorList {
		name, t := d.declarator(list.InitDeclarator.Declarator, s.typ)
		if d.hasAttribute("vector_size", "ext_vector_type", "neon_vector_type") && !s.typ.is(recordType) {
			t = unsupported("a vector type")
		}
		if s.isTypedef {
			d.alias(name, t)
		} else {
			d.object(name, t, s, list.InitDeclarator)
		}
	}
}

// likelyName returns what to call a declaration that cannot be parsed.
func likelyName(tokens []string) (name string) {
	for i := 0; i < len(tokens) && tokens[i] != "=" && tokens[i] != "["; i++ {
		switch {
		case tokens[i] == "{":
			i += max(closer(tokens[i:]), 0)
		case tokens[i] == "(" && i+1 < len(tokens) && tokens[i+1] != "*":
			return cmp.Or(name, tokens[0])
		case isIdentifier(tokens[i]):
			name = tokens[i]
		}
	}
	return cmp.Or(name, tokens[0])
}

func (c chunk) hasAttribute(names ...string) bool {
	return slices.ContainsFunc(c.attributes, func(word string) bool { return slices.Contains(names, word) })
}

// named returns the entity that an ordinary identifier stands for, and whether this is its first declaration.
func (d declarer) named(kind entityKind, name string) (e *entity, isNew bool) {
	if e = d.names[name]; e != nil {
		e.isOwn = e.isOwn || d.header.isOwn
		return e, false
	}
	d.names[name] = d.add(&entity{kind: kind, cName: name, place: d.place})
	return d.names[name], true
}

func (d declarer) alias(name string, t *ctype) {
	e, isNew := d.named(aliasEntity, name)
	if !isNew {
		return
	}
	e.typ, e.isTransparent = t, d.hasAttribute("transparent_union")
	if t.entity != nil && t.kind != aliasType && t.entity.cName == "" && t.entity.namer == nil {
		t.entity.namer, t.entity.spelling = e, name
	}
	reach(t, "(*("+name+"*)0)", e, "")
	switch {
	case d.hasAttribute("mode") && t.is(integerType):
		e.measure = d.probe.numbers("sizeof(" + name + ")")
	case d.hasAttribute("mode") && !t.is(recordType):
		e.typ = unsupported("a type with a machine mode")
	case d.hasAttribute("aligned") && !slices.Contains(d.tokens, "{"):
		e.notes = append(e.notes, "its stated alignment is kept in fields, but not in variables")
	}
}

// reach gives a way to name it to a type with no tag that t is made from. The C expression object has type t.
func reach(t *ctype, object string, owner *entity, fieldName string) {
	for ; t.kind == pointerType || t.kind == arrayType; t = t.elem {
		object += "[0]"
	}
	if e := t.entity; (t.kind == recordType || t.kind == enumType) && e.spelling == "" {
		e.spelling, e.namer, e.fieldName = "__typeof__("+object+")", owner, cmp.Or(fieldName, "type")
	}
}

// object enters a function or a variable.
func (d declarer) object(name string, t *ctype, s specifiers, n *cc.InitDeclarator) {
	kind := variableEntity
	if t.is(functionType) {
		kind = functionEntity
	}
	e, isNew := d.named(kind, name)
	if isNew || kind == variableEntity || len(t.resolved().params) > 0 && (len(e.typ.resolved().params) == 0 || d.body != nil) {
		e.typ = t
	}
	if isNew {
		e.symbol, e.hasLink = name, !s.isStatic && d.body == nil
	}
	if n.Asm != nil {
		tokens := sourceOf(n.Asm)
		label, _ := stringValue(tokens[2 : len(tokens)-1])
		e.symbol = strings.TrimPrefix(label, d.macroBody("__USER_LABEL_PREFIX__"))
	}
	if d.body != nil {
		e.body = d.body
	}
	reach(t, name, e, "")
	switch {
	case d.hasAttribute("returns_twice") || kind == functionEntity && ctext.ReturnsTwice(name):
		e.failure = "it returns twice"
	case d.hasAttribute("overloadable", "unavailable"):
		e.failure = "it is marked overloadable or unavailable"
	case s.isThreadLocal:
		e.failure = "it is thread-local"
	case kind == functionEntity && isNew && d.body == nil && t.kind == functionType && t.params == nil:
		e.notes = append(e.notes, "it has no prototype, and is bound as taking no arguments")
	case kind == variableEntity && n.Initializer != nil:
		d.definedVariable(e, n.Initializer)
	case kind == variableEntity && s.isStatic:
		e.failure = "it is static, so no library has it"
	}
}

func (d declarer) definedVariable(e *entity, initializer *cc.Initializer) {
	if !e.typ.isReadOnly() {
		e.failure = "the header defines it, and it is not const"
		return
	}
	e.kind, e.body = constantEntity, sourceOf(initializer)
	if initializer.Case == cc.InitializerExpr {
		if text, ok := stringValue(e.body); ok && isText(e.typ.decayed()) {
			e.constant = &constant{isString: true, text: text}
		} else {
			e.constant = d.askValue("(__typeof__("+e.cName+"))("+strings.Join(e.body, " ")+")", e.typ, e.body)
		}
	}
}

func (p *preprocessed) macroBody(name string) string {
	if m := p.macros[name]; m != nil {
		return m.body
	}
	return ""
}

// tagged returns the record or enum that a tag names, or a new one if there is no tag.
func (d declarer) tagged(kind entityKind, keyword, tag string, isDefinition bool) *entity {
	e := d.tags[tag]
	if e == nil {
		e = d.add(&entity{kind: kind, cName: tag, place: d.place, isUnion: keyword == "union"})
		if tag != "" {
			d.tags[tag], e.spelling = e, keyword+" "+tag
		}
	}
	if isDefinition {
		e.place, e.isOwn = d.place, d.header.isOwn
	}
	return e
}

func (d declarer) record(n *cc.StructOrUnionSpecifier) *ctype {
	isDefinition := n.Case == cc.StructOrUnionSpecifierDef
	e := d.tagged(recordEntity, n.StructOrUnion.Token.SrcStr(), n.Token.SrcStr(), isDefinition)
	if isDefinition {
		r := &record{}
		for list := n.StructDeclarationList; list != nil; list = list.StructDeclarationList {
			if list.StructDeclaration.Case == cc.StructDeclarationDecl {
				r.fields = d.appendFields(r.fields, list.StructDeclaration)
			}
		}
		e.record = r
	}
	return &ctype{kind: recordType, entity: e}
}

func (d declarer) appendFields(fields []*field, n *cc.StructDeclaration) []*field {
	base := d.qualifiedType(n.SpecifierQualifierList)
	if n.StructDeclaratorList == nil && base.kind == recordType && base.entity.cName == "" {
		return append(fields, &field{typ: base})
	}
	for list := n.StructDeclaratorList; list != nil; list = list.StructDeclaratorList {
		f := &field{}
		f.name, f.typ = d.declarator(list.StructDeclarator.Declarator, base)
		f.width = d.count(list.StructDeclarator.ConstantExpression)
		fields = append(fields, f)
	}
	return fields
}

func (d declarer) enum(n *cc.EnumSpecifier) *ctype {
	e := d.tagged(enumEntity, "enum", n.Token2.SrcStr(), n.EnumeratorList != nil)
	for list := n.EnumeratorList; list != nil; list = list.EnumeratorList {
		name := list.Enumerator.Token.SrcStr()
		member, _ := d.named(constantEntity, name)
		member.constant = &constant{enum: e, value: d.probe.numbers(name, "sizeof("+name+")", "(__typeof__("+name+"))-1 < 0")}
		if list.Enumerator.ConstantExpression != nil {
			member.constant.isHex = isWrittenInHex(sourceOf(list.Enumerator.ConstantExpression))
		}
		e.enumerators = append(e.enumerators, member)
	}
	return &ctype{kind: enumType, entity: e}
}

// askLayouts asks for the measures of each record and enum that C can name.
func (u *unit) askLayouts() {
	for _, e := range slices.Backward(u.entities) { // an alias that names a type comes after it
		if e.cName != "" || e.namer != nil && e.namer.kind != recordEntity {
			u.askLayout(e)
		}
	}
}

func (u *unit) askLayout(e *entity) {
	switch name := e.spelling; {
	case e.measure != nil:
	case e.enumerators != nil:
		e.measure = u.probe.numbers("sizeof("+name+")", "("+name+")-1 < 0")
	case e.record != nil:
		e.measure = u.probe.numbers("sizeof("+name+")", "_Alignof("+name+")")
		e.record.eachField(func(f *field) { u.askField(e, f) })
	}
}

func (u *unit) askField(owner *entity, f *field) {
	object := "((" + owner.spelling + "*)0)->" + f.name
	if f.width != nil {
		f.measure = u.probe.object(owner.spelling, "{."+f.name+" = -1}")
		return
	}
	size := "sizeof(" + object + ")"
	if t := f.typ.resolved(); t.kind == arrayType && t.length == nil {
		size = "0"
	}
	f.measure = u.probe.numbers("__builtin_offsetof("+owner.spelling+", "+f.name+")", size)
	reach(f.typ, object, owner, f.name)
	t := f.typ
	for t.elem != nil {
		t = t.elem
	}
	if t.entity != nil && t.entity.namer == owner {
		u.askLayout(t.entity)
	}
}
