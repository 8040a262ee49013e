package syntax

import "github.com/slango-lang/slango/internal/diag"

// typeDefinition parses a struct, class or enum, from its keyword on.
func (p *parser) typeDefinition(head DeclHead) *AggregateDecl {
	keyword := p.next()
	head.Name.At = keyword.Span()
	if p.inC {
		head.add(cLinkage)
	}
	switch keyword.Text {
	case "union":
		head.add(UnionModifier)
	case "enum":
		return p.enum(head)
	case "class":
		return p.aggregate(head, Class)
	}
	if p.at(LBracket) {
		const message, help = "attributes after 'struct' are %s", "move them before 'struct'"
		if p.version >= Version2026 {
			p.errorf(diag.InvalidBracketAttributesPlacement, p.tok.Span(), message, "not allowed in Slang 2026").Helpf(help)
		} else if p.version >= Version2025 {
			p.sink.Warnf(diag.DeprecatedBracketAttributesPlacement, p.tok.Span(), message, "deprecated").Helpf(help)
		}
	}
	for p.at(LBracket) {
		head.Attributes = p.attributes(head.Attributes)
	}
	return p.aggregate(head, Struct)
}

// aggregate parses `name generics? bases where* '{' members '}'`. A struct may have no name, and
// `';'` or `'=' Type ';'` for a body.
func (p *parser) aggregate(head DeclHead, kind AggregateKind) *AggregateDecl {
	if kind != Struct || p.at(Identifier) {
		head.Name = p.identifier()
	}
	p.genericParams(&head)
	d := &AggregateDecl{DeclHead: head, Kind: kind}
	p.declare(d)
	d.Bases = p.bases()
	p.whereClauses(&d.DeclHead)
	switch {
	case kind == Struct && p.accept(Semicolon):
	case kind == Struct && p.accept(Assign):
		d.Alias = p.typeExpr()
		p.semicolon()
	default:
		outer := p.inCRecord
		p.inCRecord = p.inC && kind == Struct
		d.HasBody, d.Members = true, p.members(nil)
		p.inCRecord = outer
	}
	return d
}

// buffer parses a cbuffer or tbuffer. One that names an instance, `cbuffer B {...} b;`, stands for
// `struct B {...}; ConstantBuffer<B> b;`.
func (p *parser) buffer(decls []Decl, head DeclHead) []Decl {
	keyword, wrapper := p.next(), "ConstantBuffer"
	if keyword.Text == "tbuffer" {
		wrapper = "TextureBuffer"
	}
	head.Name = p.identifier()
	variable := &VarDecl{DeclHead: head, Type: nameOf(Ident{wrapper, keyword.Span()}), Semantics: p.semantics()}
	head.Attributes, head.Modifiers = nil, visibilityOf(head.Modifiers)
	block := &AggregateDecl{DeclHead: head, Kind: Struct, HasBody: true, Members: p.members(nil)}
	if !p.at(Identifier) || !p.atTrailingDeclarator() {
		block.Name.Text = "SLANG_ParameterGroup_" + head.Name.Text
		block.At.End, variable.Block = p.lastEnd, block
		return p.finish(decls, variable)
	}
	decls = p.finish(decls, block)
	t := &Apply{p.exprFrom(keyword.Pos), variable.Type, []Expr{nameOf(block.Name)}}
	variable.Name, variable.Type = p.declarator(t, false)
	variable.Semantics = append(variable.Semantics, p.semantics()...)
	p.semicolon()
	return p.finish(decls, variable)
}

// bases parses `(':' Type (',' Type)*)?`.
func (p *parser) bases() (list []Expr) {
	for more := p.accept(Colon); more; more = p.accept(Comma) {
		list = append(list, p.typeExpr())
	}
	return list
}

// extension parses `generics? Type bases where* '{' members '}'`.
func (p *parser) extension(head DeclHead) Decl {
	if p.genericParams(&head); head.Generic != nil {
		for _, param := range head.Generic.Params {
			if param.Default != nil {
				p.errorf(diag.DefaultValueOnExtensionGenericParam, param.Default.Span(), "a generic parameter of an extension cannot have a default").
					Helpf("its value is always inferred from the extended type")
			}
		}
	}
	d := &AggregateDecl{DeclHead: head, Kind: Extension, HasBody: true, Target: p.typeExpr()}
	d.Bases = p.bases()
	p.whereClauses(&d.DeclHead)
	d.Members = p.members(nil)
	return d
}

// enum parses `'class'? name? generics? bases where* '{' case,* '}'`.
func (p *parser) enum(head DeclHead) *AggregateDecl {
	d := &AggregateDecl{DeclHead: head, Kind: Enum, HasBody: true, EnumClass: p.acceptWord("class")}
	if p.at(Identifier) {
		d.Name = p.identifier()
	} else if d.EnumClass {
		p.errorf(diag.AnonymousScopedEnum, p.from(d.Name.At.Start).At, "an 'enum class' needs a name to reach its cases by")
	}
	p.genericParams(&d.DeclHead)
	d.Bases = p.bases()
	p.whereClauses(&d.DeclHead)
	p.list(LBrace, func() {
		c := &EnumCaseDecl{DeclHead: DeclHead{Extent: Extent{p.tok.Span()}}}
		for p.at(LBracket) {
			c.Attributes = p.attributes(c.Attributes)
		}
		if c.Name = p.identifier(); p.accept(Assign) {
			c.Value = p.argument()
		}
		p.scope.declare(c.Name.Text, NameValue)
		d.Members = p.finish(d.Members, c)
	})
	return d
}
