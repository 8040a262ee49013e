package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// traditional parses the C-style declarations: `Type declarator (',' declarator)* ';'`, a function,
// or a struct, class or enum, which may serve as the Type.
func (p *parser) traditional(decls []Decl, head DeclHead) []Decl {
	p.rejectForeignDeclaration()
	if !p.at(Identifier) && !p.at(ColonColon) {
		p.expected("a declaration")
		return decls
	}
	decls, base := p.baseType(decls, head, false)
	if base == nil {
		return decls
	}
	for first, modifiers := true, head.Modifiers; ; first, head.Modifiers = false, modifiers {
		var t Expr
		head.Name, t = p.declarator(base, p.inCRecord && p.at(Colon))
		if p.inC {
			t = asInC(&head, t)
		}
		if first && (p.at(LParen) || p.at(Less)) {
			return p.finish(decls, p.function(head, Function, t))
		}
		p.checkObject(&head, t)
		d := &VarDecl{DeclHead: head, Type: t}
		if p.variableTail(d); d.Init == nil && (p.inCRecord || p.inC && (head.has("__global") || head.has("extern"))) {
			d.Type = p.flexible(t)
		}
		if !p.at(Comma) {
			p.semicolon()
			return p.finish(decls, d)
		}
		decls = p.finish(decls, d)
		p.declare(d)
		p.next()
	}
}

// typedef parses `'typedef' Type declarator (',' declarator)* ';'`. As in slangc, a line break may stand for the ';'.
func (p *parser) typedef(decls []Decl, head DeclHead) []Decl {
	p.next()
	var base Expr
	if p.atModifier() {
		base = p.typeExpr()
	} else {
		decls, base = p.baseType(decls, head, true)
	}
	for more := true; more; {
		var t Expr
		head.Name, t = p.declarator(base, false)
		p.checkObject(&head, nil)
		// As in slangc, the semicolon may be left out.
		if more = p.accept(Comma); !more && (p.at(Semicolon) || !p.tok.StartsLine() && !p.at(Identifier) && !p.at(RBrace)) {
			p.semicolon()
		}
		decls = p.finish(decls, &AliasDecl{head, t})
	}
	return decls
}

// baseType parses the type before a list of declarators, and appends it to decls if it is defined on
// the spot. It returns nil for a definition that stands alone.
func (p *parser) baseType(decls []Decl, head DeclHead, needsDeclarator bool) ([]Decl, Expr) {
	if keyword := p.declKeyword(); !isTypeKeyword(keyword) && keyword != "union" {
		return decls, p.declaredType()
	}
	d := p.typeDefinition(head)
	if !needsDeclarator && (!d.HasBody || !p.atTrailingDeclarator()) {
		return p.finish(decls, d), nil
	}
	d.Modifiers = visibilityOf(d.Modifiers)
	if d.Name.Text == "" {
		// The token's index tells apart those of one file, and the name that is declared with it those of a module's files.
		d.Name.Text = fmt.Sprintf("<anonymous %s.%d>", p.token(p.afterStars(p.index)).Text, p.index)
		if d.Kind == Enum {
			d.Attributes = append(slices.Clip(d.Attributes), Attribute{Name: Ident{"UnscopedEnum", d.Name.At}})
		}
	}
	return p.finish(decls, d), nameOf(d.Name)
}

// visibilityOf keeps the modifiers that a type has when variables are declared along with it.
func visibilityOf(modifiers []Modifier) []Modifier {
	return slices.DeleteFunc(slices.Clone(modifiers), func(m Modifier) bool {
		return !isVisibility(m.Name.Text) && m.Name.Text != cLinkage && m.Name.Text != UnionModifier
	})
}

func nameOf(name Ident) *Name { return &Name{ExprBase: ExprBase{Extent{name.At}}, Text: name.Text} }

// atTrailingDeclarator tells `struct S {} s;` from a struct with no ';' before the next declaration.
func (p *parser) atTrailingDeclarator() bool {
	if p.tok.StartsLine() {
		return !p.inBody && p.at(Identifier) && p.peek(1) == Semicolon
	}
	name := p.afterStars(p.index)
	if p.kindAt(name) != Identifier {
		return false
	}
	switch p.kindAt(p.afterBrackets(name + 1)) {
	case Semicolon, Comma, Assign, Colon:
		return true
	case LParen:
		return !p.inBody && p.declKeyword() == "" && !p.atModifier()
	}
	return false
}

// declarator parses `'*'* (name | '(' declarator ')') ('[' size? ']')*` and returns the type that it makes of t.
func (p *parser) declarator(t Expr, optional bool) (name Ident, declared Expr) {
	p.nest()
	start, outer := t.Span().Start, p.openChain()
	for p.at(Star) {
		t = p.pointer(t, start)
		p.link(1)
	}
	switch {
	case p.at(LParen) && p.partners[p.index] != 0 && (p.peek(1) != Identifier || p.peek(2) != Identifier):
		// What follows the parentheses applies first, so it is read first.
		inside, open := p.index+1, p.tok
		p.seek(p.after(p.index))
		t = p.dimensions(t, start)
		end := p.index
		p.seek(inside)
		name, t = p.declarator(t, optional)
		p.expectClosing(open, "')'")
		p.seek(end)
	case optional && !p.at(Identifier):
		name.At = t.Span()
		t = p.dimensions(t, start)
	default:
		name = p.declaredName()
		p.checkDeclaredName(name)
		t = p.dimensions(t, start)
	}
	p.closeChain(outer)
	p.unnest()
	return name, t
}

// dimensions applies `[a][b]` after a name to elem, last first.
func (p *parser) dimensions(elem Expr, start source.Pos) Expr {
	var sizes [][]Expr
	for p.at(LBracket) {
		sizes = append(sizes, p.arguments(LBracket))
		p.link(1)
	}
	for _, size := range slices.Backward(sizes) {
		elem = &Index{p.exprFrom(start), elem, size}
	}
	return elem
}

// checkObject reports what a declarator may say of a function only.
func (p *parser) checkObject(head *DeclHead, t Expr) {
	if op, ok := strings.CutPrefix(head.Name.Text, "operator"); ok && op != "" && skipWord(op, 0) == 0 {
		p.errorf(diag.OperatorNameOnNonFunction, head.Name.At, "only a function can be named '%s'", head.Name.Text)
	}
	if _, isPointer := t.(*PointerType); !isPointer {
		return
	}
	for _, m := range head.Modifiers {
		if m.Name.Text == "const" || m.Name.Text == "constexpr" {
			p.errorf(diag.ConstNotAllowedOnCStylePtrDecl, m.Name.At, "'%s' is ambiguous on a pointer declared with '*'", m.Name.Text).
				Helpf("write 'Ptr<T, Access.Read>' for a read-only pointee, or 'const Ptr<T>' for a fixed pointer")
		}
	}
}
