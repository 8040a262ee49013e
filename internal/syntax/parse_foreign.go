package syntax

import (
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
)

// The forms of C that are allowed under `__extern_cpp`, and the designators of initializer lists.

// The modifiers that the parser adds, which no program can spell.
const (
	// UnionModifier marks a struct that is written `union`.
	UnionModifier = "<union>"
	// AnonymousModifier marks a field whose own fields are reached as those of the struct around it.
	AnonymousModifier = "<anonymous>"
)

// VarArgsType is the core module's type of the parameter that `...` spells.
const VarArgsType = "__CVarArgs"

const cLinkage = "__extern_cpp"

func (h *DeclHead) has(modifier string) bool {
	return slices.ContainsFunc(h.Modifiers, func(m Modifier) bool { return m.Name.Text == modifier })
}

func (h *DeclHead) add(modifier string) {
	if !h.has(modifier) {
		h.Modifiers = append(slices.Clip(h.Modifiers), Modifier{Name: Ident{modifier, h.At}})
	}
}

// enterLinkage notes whether the declaration that head starts follows C's rules, and returns what held before.
func (p *parser) enterLinkage(head *DeclHead) (outer bool) {
	outer = p.inC
	p.inC = outer || head.has(cLinkage)
	return outer
}

func (p *parser) atUnion() bool {
	return p.inC && (p.peek(1) == LBrace || p.peek(1) == Identifier && (p.peek(2) == LBrace || p.peek(2) == Semicolon))
}

// atAnonymousMember reports a struct or union with no name and no declarator, inside one of C's.
func (p *parser) atAnonymousMember(keyword string) bool {
	return (keyword == "struct" || keyword == "union") && p.peek(1) == LBrace && p.partners[p.index+1] != 0 && p.kindAt(p.after(p.index+1)) != Identifier &&
		p.kindAt(p.after(p.index+1)) != Star
}

// anonymousMember appends the type and a field of it, under names that no program can spell.
func (p *parser) anonymousMember(decls []Decl, head DeclHead) []Decl {
	d := p.typeDefinition(head)
	d.Name.Text = fmt.Sprintf("<anonymous %d>", p.index)
	field := &VarDecl{DeclHead: DeclHead{Extent: head.Extent, Name: Ident{fmt.Sprintf("<member %d>", p.index), d.Name.At}}, Type: nameOf(d.Name)}
	field.add(AnonymousModifier)
	return p.finish(p.finish(decls, d), field)
}

// varArgs parses `...`.
func (p *parser) varArgs() Expr {
	dots := p.next()
	if !p.at(RParen) {
		p.failf(diag.SyntaxError, "'...' must be the last parameter")
	}
	return nameOf(Ident{VarArgsType, dots.Span()})
}

// asInC gives the type of a declarator C's meaning: in `const T*` the pointee is constant, and then that modifier is dropped.
func asInC(head *DeclHead, t Expr) Expr {
	if _, isPointer := t.(*PointerType); !isPointer || !head.has("const") {
		return t
	}
	head.Modifiers = slices.DeleteFunc(slices.Clone(head.Modifiers), func(m Modifier) bool { return m.Name.Text == "const" })
	return withConstPointee(t.(*PointerType))
}

func withConstPointee(t *PointerType) Expr {
	if inner, ok := t.Elem.(*PointerType); ok {
		return &PointerType{t.ExprBase, withConstPointee(inner)}
	}
	return &Apply{t.ExprBase, nameOf(Ident{"ConstPtr", t.At}), []Expr{t.Elem}}
}

// flexible gives an array of no stated length the length zero, as which it takes no room.
func (p *parser) flexible(t Expr) Expr {
	if array, ok := t.(*Index); ok && len(array.Args) == 0 {
		return &Index{array.ExprBase, array.X, []Expr{p.literal(array.At.Start, scalar.Int32, 0)}}
	}
	return t
}

// initList parses `'{' ((('.' name)+ '=')? argument),* '}'`.
func (p *parser) initList() Expr {
	start, mark, count := p.tok.Pos, p.nodes.exprs.open(), 0
	var designators [][]Ident
	p.list(LBrace, func() {
		var path []Ident
		for p.accept(Dot) {
			path = append(path, p.identifier())
		}
		if path != nil {
			p.expect(Assign)
			designators = append(append(designators, make([][]Ident, count-len(designators))...), path)
		} else if designators != nil {
			designators = append(designators, nil)
		}
		p.nodes.exprs.push(p.argument())
		count++
	})
	return &InitList{p.exprFrom(start), p.nodes.exprs.close(mark), designators}
}
