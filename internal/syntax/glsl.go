package syntax

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
)

// glslDeclaration names what only GLSL declares, once the modifiers have been read. It is empty for anything else.
func (p *parser) glslDeclaration(head *DeclHead) string {
	isInterface := slices.ContainsFunc(head.Modifiers, func(m Modifier) bool {
		return m.Name.Text == "in" || m.Name.Text == "out" || m.Name.Text == "uniform"
	})
	switch {
	case p.tok.Text == "buffer" && p.peek(1) == Identifier && p.peek(2) == LBrace, isInterface && p.at(Identifier) && p.peek(1) == LBrace:
		return interfaceBlocks
	case (p.tok.Text == "in" || p.tok.Text == "out") && p.peek(1) == Semicolon:
		return "layouts of a whole stage"
	case p.tok.Text == "precision" && p.peek(1) == Identifier && p.peek(2) == Identifier:
		return "precision statements"
	}
	return ""
}

const interfaceBlocks = "interface blocks"

// refuseGLSL skips the declaration.
func (p *parser) refuseGLSL(what string) {
	d := p.errorf(diag.Unsupported, p.tok.Span(), "GLSL's %s are not supported", what)
	if what == interfaceBlocks {
		d.Helpf("declare a struct, and use it in a ConstantBuffer, a structured buffer or an entry point's parameter")
		for !p.at(LBrace) && !p.at(EOF) {
			p.next()
		}
		p.seek(p.after(p.index))
	}
	for !p.at(EOF) && !p.at(RBrace) && !p.accept(Semicolon) {
		p.next()
	}
}
