package syntax

import "github.com/slango-lang/slango/internal/diag"

// declarations appends those before the next '}' or the end of the file.
func (p *parser) declarations(decls []Decl) []Decl {
	for !p.at(RBrace) && !p.at(EOF) {
		start := p.index
		if decls = p.declaration(decls, nil); p.failed {
			p.resume(start)
		}
	}
	return decls
}

// members appends the declarations of a `{...}`.
func (p *parser) members(decls []Decl) []Decl {
	open := p.tok
	p.expect(LBrace)
	decls = p.declarations(decls)
	p.expectClosing(open, "'}'")
	return decls
}

// declaration appends what one declaration declares. One that is cut short by a syntax error is kept
// if it has a name, so that its uses are no further errors.
func (p *parser) declaration(decls []Decl, attributes []Attribute) []Decl {
	p.nest()
	first, mark := len(decls), p.scope.open()
	head := DeclHead{Extent: Extent{p.tok.Span()}, Attributes: attributes}
	p.modifiers(&head)
	outer := p.enterLinkage(&head)
	switch keyword := p.declKeyword(); {
	case p.accept(Semicolon):
	case p.inCRecord && p.atAnonymousMember(keyword):
		decls = p.anonymousMember(decls, head)
	case keyword == "__transparent_block":
		p.next()
		decls = p.members(decls)
	case keyword == "__ignored_block":
		p.next()
		p.body()
	case keyword == "typedef":
		decls = p.typedef(decls, head)
	case keyword == "cbuffer" || keyword == "tbuffer":
		decls = p.buffer(decls, head)
	case keyword == "" && p.glslDeclaration(&head) != "":
		p.refuseGLSL(p.glslDeclaration(&head))
	case keyword == "" || keyword == "union" || isTypeKeyword(keyword):
		decls = p.traditional(decls, head)
	default:
		decls = p.finish(decls, p.keywordDecl(keyword, head))
	}
	p.scope.close(mark)
	p.inC = outer
	for _, d := range decls[first:] {
		p.declare(d)
	}
	p.unnest()
	return decls
}

// finish ends the extent of d and appends it, unless an error has left nothing useful of it.
func (p *parser) finish(decls []Decl, d Decl) []Decl {
	head := d.Head()
	head.At.End = p.lastEnd
	if _, isModuleRef := d.(*ModuleRefDecl); p.failed && (head.Name.Text == "" || isModuleRef) {
		return decls
	}
	return append(decls, d)
}

// declare records what the name of d means to the code that follows.
func (p *parser) declare(d Decl) {
	b := binding{name: d.Head().Name.Text}
	switch d := d.(type) {
	case *VarDecl:
		if d.Block != nil {
			return
		}
		b.kind = NameValue
		b.mutable = p.inBody && d.Form != Let && len(d.Modifiers) == 0
	case *PropertyDecl:
		b.kind = NameValue
	case *FuncDecl:
		if b.kind = d.kindByGenerics(NameValue, NameGenericFunc); p.scope.find(b.name).kind == NameGenericFunc {
			return
		}
	case *AggregateDecl, *AliasDecl, *AssociatedTypeDecl:
		b.kind = d.Head().kindByGenerics(NameType, NameGenericType)
	case *NamespaceDecl:
		b.kind = NameNamespace
	default:
		return
	}
	p.scope.bind(b)
}

func isTypeKeyword(word string) bool { return word == "struct" || word == "class" || word == "enum" }

// declKeyword returns the current word if it opens a declaration here, and is not some name.
func (p *parser) declKeyword() string {
	word, next := p.tok.Text, p.peek(1)
	opens, shadowable := p.isNameAt(p.index+1), false
	switch word {
	case "__init", "__deinit", "__copy", "__subscript", "__func_extension", "__constraint":
		opens = true
	case "struct", "class", "enum":
		opens = opens || next == LBrace || next == Colon || next == LBracket
	case "union":
		opens = p.atUnion()
	case "__file_decl", "__transparent_block", "__ignored_block":
		opens = next == LBrace
	case "extension", "__extension":
		opens = opens || next == ColonColon || next == Less && !p.inBody
	case "typedef", "using":
		opens = opens || next == ColonColon
	case "import", "__import", "__include", "implementing":
		opens = opens || next == StringToken
	case "module":
		opens, shadowable = opens || next == StringToken || next == Semicolon && !p.inBody, true
	case "attribute_syntax":
		opens = next == LBracket
	case "property", "semantic", "syntax", "func":
		shadowable = true
	case "let", "var", "__borrow", "__inout", "typealias", "associatedtype", "interface", "namespace", "cbuffer", "tbuffer",
		"type_param", "__generic_value_param", "__associatedfunc", "__require_capability":
	default:
		return ""
	}
	if !opens || shadowable && p.scope.classify(word).isType() {
		return ""
	}
	return word
}

func (p *parser) keywordDecl(keyword string, head DeclHead) Decl {
	head.Name.At = p.next().Span()
	switch keyword {
	case "let":
		return p.modernVariable(head, Let)
	case "var":
		return p.modernVariable(head, Var)
	case "__borrow":
		return p.modernVariable(head, Borrow)
	case "__inout":
		return p.modernVariable(head, Inout)
	case "func":
		head.Name = p.declaredName()
		return p.function(head, Function, nil)
	case "__init":
		return p.specialFunction(head, keyword, Initializer)
	case "__deinit":
		return p.specialFunction(head, keyword, Deinitializer)
	case "__copy":
		return p.specialFunction(head, keyword, Copier)
	case "__subscript":
		return p.subscriptDecl(head)
	case "property":
		return p.property(head)
	case "typealias":
		return p.typealias(head)
	case "associatedtype":
		return p.associatedType(head)
	case "__constraint":
		d := &ConstraintDecl{head, p.constraint()}
		p.semicolon()
		return d
	case "interface":
		return p.aggregate(head, Interface)
	case "extension", "__extension":
		return p.extension(head)
	case "namespace":
		return p.namespace(head)
	case "__file_decl":
		return &NamespaceDecl{head, true, p.members(nil)}
	case "using":
		return p.using(head)
	case "import", "__import":
		return p.moduleRef(head, Import)
	case "__include":
		return p.moduleRef(head, Include)
	case "module":
		return p.moduleRef(head, Module)
	case "implementing":
		return p.moduleRef(head, Implementing)
	case "__require_capability":
		d := &RequireCapabilityDecl{head, []Expr{p.argument()}}
		for p.accept(Comma) {
			d.Names = append(d.Names, p.argument())
		}
		p.semicolon()
		return d
	case "type_param", "__generic_value_param":
		return p.globalParam(head, keyword)
	}
	return p.otherDecl(head, keyword)
}

// modernVariable parses `name (':' Type)? ('=' argument)? ';'`.
func (p *parser) modernVariable(head DeclHead, form VarForm) Decl {
	head.Name = p.variableName()
	d := &VarDecl{DeclHead: head, Form: form}
	if p.accept(Colon) {
		d.Type = p.typeExpr()
	}
	p.variableTail(d)
	if d.Init == nil && (form == Borrow || form == Inout) {
		p.expected("'=' and the place to name")
	}
	p.semicolon()
	if p.failed && d.Type == nil && d.Init == nil {
		d.Init = p.bad("an expression")
	}
	return d
}

// variableTail parses `(':' width)? semantics ('=' argument)?`.
func (p *parser) variableTail(d *VarDecl) {
	if d.Semantics = p.semantics(); p.accept(Colon) {
		d.BitWidth = p.infix(PrecConditional)
		d.Semantics = append(d.Semantics, p.semantics()...)
	}
	if p.accept(Assign) {
		d.Init = p.argument()
	}
}

// typealias parses `name generics? where* '=' Type ';'`.
func (p *parser) typealias(head DeclHead) Decl {
	head.Name = p.identifier()
	p.genericParams(&head)
	p.whereClauses(&head)
	p.expect(Assign)
	t := p.typeExpr()
	p.whereClauses(&head)
	p.semicolon()
	return &AliasDecl{head, t}
}

// associatedType parses `name (':' Type,+)? where* ';'`.
func (p *parser) associatedType(head DeclHead) Decl {
	head.Name = p.identifier()
	bounds := p.bases()
	p.whereClauses(&head)
	p.semicolon()
	return &AssociatedTypeDecl{head, bounds}
}

// namespace parses `name (('.' | '::') name)* '{' declarations '}'`.
func (p *parser) namespace(head DeclHead) Decl {
	p.nest()
	defer p.unnest()
	head.Name = p.identifier()
	d := &NamespaceDecl{DeclHead: head}
	if p.accept(Dot) || p.accept(ColonColon) {
		d.Members = p.finish(nil, p.namespace(DeclHead{Extent: Extent{p.tok.Span()}, Modifiers: head.Modifiers}))
	} else {
		d.Members = p.members(nil)
	}
	return d
}

func (p *parser) using(head DeclHead) Decl {
	if p.peek(1) != Semicolon {
		p.acceptWord("namespace")
	}
	d := &UsingDecl{head, p.typeSpecifier()}
	if p.at(Assign) {
		p.expected("';'").Helpf("write 'typealias Name = Type;' to name a type")
	}
	p.semicolon()
	return d
}

// moduleRef parses `(name ('.' name)* | string) ';'`. A module may leave out its own name.
func (p *parser) moduleRef(head DeclHead, kind ModuleRefKind) Decl {
	quoted := p.at(StringToken)
	switch {
	case quoted:
		head.Name = Ident{p.tok.Verbatim(), p.tok.Span()}
		p.next()
	case kind != Module:
		head.Name = p.joinedName(Dot, "/")
	case !p.at(Semicolon):
		head.Name = p.identifier()
	}
	p.semicolon()
	return &ModuleRefDecl{head, kind, quoted}
}

// globalParam parses `name (':' Type)? ';'`, as the extern struct or constant that means the same.
// The keyword stays as a modifier.
func (p *parser) globalParam(head DeclHead, keyword string) Decl {
	words := []string{keyword, "extern", "static", "const"}
	if keyword == "type_param" {
		words = words[:2]
	}
	for _, word := range words {
		head.Modifiers = append(head.Modifiers, Modifier{Name: Ident{word, head.Name.At}})
	}
	if keyword != "type_param" {
		return p.modernVariable(head, Var)
	}
	head.Name = p.identifier()
	d := &AggregateDecl{DeclHead: head, Bases: p.bases()}
	p.semicolon()
	return d
}

// otherDecl skips through the next ';' or block.
func (p *parser) otherDecl(head DeclHead, keyword string) Decl {
	if keyword == "semantic" {
		head.Name = p.identifier()
	}
	for !p.at(Semicolon) && !p.at(LBrace) && !p.at(RBrace) && !p.at(EOF) {
		p.next()
	}
	if p.at(LBrace) {
		p.body()
	} else {
		p.semicolon()
	}
	return &OtherDecl{head, keyword}
}

// declaredName parses an identifier or `operator+`.
func (p *parser) declaredName() Ident {
	name := p.identifier()
	if name.Text != "operator" {
		return name
	}
	switch {
	case p.at(Semicolon) || p.at(RParen):
		return name
	case p.tok.Kind >= Comma:
		name.Text += p.next().Text
	case p.at(LParen) && p.peek(1) == RParen || p.at(Question) && p.peek(1) == Colon:
		name.Text += p.next().Text + p.next().Text
	default:
		isIndex := p.at(LBracket)
		if d := p.failf(diag.InvalidOperator, "%s is not an operator that can be declared", p.tok.Describe()); isIndex {
			d.Helpf("declare '__subscript(int index) -> Type' instead")
		}
		return Ident{At: name.At}
	}
	name.At.End = p.lastEnd
	return name
}

func (p *parser) variableName() Ident {
	name := p.identifier()
	p.checkDeclaredName(name)
	return name
}

// checkDeclaredName warns of the few names that cannot start a statement.
func (p *parser) checkDeclaredName(name Ident) {
	if isTypeKeyword(name.Text) || name.Text == "typedef" || name.Text == "typealias" {
		p.sink.Warnf(diag.KeywordUsedAsName, name.At, "the keyword '%s' is used as a name", name.Text)
	}
}
