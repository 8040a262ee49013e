package syntax

import "github.com/slango-lang/slango/internal/diag"

// modifierClass says how a word behaves as a modifier.
type modifierClass uint8

const (
	notModifier      modifierClass = iota
	firmModifier                   // a modifier even where the program has a type of that name
	softModifier                   // an everyday word, which a type of that name shadows
	modifierWithArgs               // may take a parenthesized list
)

func classifyModifier(word string) modifierClass {
	switch word {
	case "in", "out", "inout", "const", "constexpr", "static", "inline", "public", "private", "internal",
		"extern", "export", "uniform", "groupshared", "override", "no_diff", "volatile",
		"row_major", "column_major", "nointerpolation", "noperspective", "globallycoherent", "dynamic_uniform",
		"__ref", "__constref", "__consuming", "__builtin", "__global", "__exported", "__prefix", "__postfix",
		"__extern_cpp", "hitAttributeEXT":
		return firmModifier
	case "precise", "linear", "sample", "centroid", "pervertex", "perprimitive", "point", "line", "triangle", "lineadj", "triangleadj",
		"vertices", "indices", "primitives", "payload", "param", "require", "dyn", "highp", "lowp", "mediump",
		"coherent", "restrict", "readonly", "writeonly", "shared", "unorm", "snorm":
		return softModifier
	case "layout", "__attributeTarget", "__glsl_extension", "__glsl_version", "__spirv_version", "__wgsl_extension",
		"__cuda_sm_version", "__builtin_type", "__builtin_requirement", "__magic_type", "__magic_enum",
		"__intrinsic_type", "__intrinsic_op", "__target_intrinsic", "__specialized_for_target", "__implicit_conversion":
		return modifierWithArgs
	}
	return notModifier
}

func isVisibility(word string) bool {
	return word == "public" || word == "private" || word == "internal"
}

// atModifier reports a modifier's word before more of a declaration. Elsewhere it is an ordinary name.
func (p *parser) atModifier() bool {
	if !p.at(Identifier) || p.peek(1) > LBracket && p.peek(1) != ColonColon {
		return false
	}
	class, i := classifyModifier(p.tok.Text), p.index+1
	switch {
	case class == notModifier:
		return false
	case class == modifierWithArgs && p.kindAt(i) == LParen:
		i = p.after(i)
	case p.tok.Text == "layout":
		return false
	}
	if p.kindAt(i) == ColonColon {
		return class == firmModifier
	}
	return p.isNameAt(p.afterBrackets(i)) && (class != softModifier || !p.scope.classify(p.tok.Text).isType())
}

// modifiers parses the modifiers, attributes and `__generic<...>` before a declaration into head.
func (p *parser) modifiers(head *DeclHead) {
	for {
		switch {
		case p.at(LBracket):
			head.Attributes = p.attributes(head.Attributes)
		case p.tok.Text == "__generic" && p.peek(1) == Less:
			p.next()
			p.genericParams(head)
		case p.tok.Text == "layout" && p.atModifier():
			p.layoutQualifiers(head)
		case p.atModifier():
			head.Modifiers = append(head.Modifiers, p.modifier())
		default:
			return
		}
	}
}

func (p *parser) modifier() Modifier {
	m := Modifier{Name: p.identifier()}
	switch word := m.Name.Text; {
	case p.at(LParen):
		m.Args = p.arguments(LParen)
	case isVisibility(word):
		p.usesVisibility = true
	case word == "volatile" && p.version >= Version2026:
		p.errorf(diag.RemovedModifierUsage, m.Name.At, "'volatile' was removed in Slang 2026")
	case word == "volatile" && p.version >= Version2025:
		p.sink.Warnf(diag.DeprecatedModifierUsage, m.Name.At, "'volatile' is deprecated, and Slang 2026 removes it")
	}
	return m
}

// attributes appends those of one `[a, b(c)]` or `[[a::b]]`. The commas are optional.
func (p *parser) attributes(list []Attribute) []Attribute {
	outer := p.next()
	inner := p.tok
	doubled := p.accept(LBracket)
	for {
		a := Attribute{Name: p.joinedName(ColonColon, "::")}
		if a.Name.Text = canonicalAttribute(a.Name.Text); p.at(LParen) {
			a.Args = p.arguments(LParen)
		}
		if !p.failed {
			list = append(list, a)
		}
		if p.accept(Comma); !p.at(Identifier) && !p.at(ColonColon) {
			break
		}
	}
	if doubled {
		p.expectClosing(inner, "']'")
	}
	p.expectClosing(outer, "']'")
	return list
}

// joinedName parses `name (separator name)*` as one name, with joint between the parts.
func (p *parser) joinedName(separator TokenKind, joint string) Ident {
	if separator == ColonColon {
		p.accept(ColonColon)
	}
	name := p.identifier()
	if !p.at(separator) {
		return name
	}
	text := []byte(name.Text)
	for p.accept(separator) {
		text = append(append(text, joint...), p.identifier().Text...)
	}
	return Ident{string(text), p.from(name.At.Start).At}
}

// semantics parses any number of `':' NAME ('(' arguments ')')?`.
func (p *parser) semantics() (list []Semantic) {
	for p.at(Colon) && p.peek(1) != IntToken {
		p.next()
		s := Semantic{Name: p.identifier()}
		if p.at(LParen) {
			s.Args = p.arguments(LParen)
		}
		list = append(list, s)
		if p.at(Less) { // annotations for Direct3D's effect framework, which mean nothing to a compiler
			for !p.at(Greater) && !p.at(LBrace) && !p.at(RBrace) && !p.at(EOF) {
				p.next()
			}
			p.expect(Greater)
		}
	}
	return list
}
