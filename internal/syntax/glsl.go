package syntax

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
)

// atInterfaceBlock reports GLSL's `uniform Name {`, or the same with in, out or buffer, once the modifiers have been read.
func (p *parser) atInterfaceBlock(head *DeclHead) bool {
	if p.tok.Text == "buffer" && p.peek(1) == Identifier && p.peek(2) == LBrace {
		return true
	}
	return p.at(Identifier) && p.peek(1) == LBrace && slices.ContainsFunc(head.Modifiers, func(m Modifier) bool {
		return m.Name.Text == "in" || m.Name.Text == "out" || m.Name.Text == "uniform"
	})
}

// refuseInterfaceBlock skips the block and its instance.
func (p *parser) refuseInterfaceBlock() {
	p.errorf(diag.Unsupported, p.tok.Span(), "GLSL's interface blocks are not supported").
		Helpf("declare a struct, and use it in a ConstantBuffer, a structured buffer or an entry point's parameter")
	for !p.at(LBrace) && !p.at(EOF) {
		p.next()
	}
	p.seek(p.after(p.index))
	for !p.at(EOF) && !p.at(RBrace) && !p.accept(Semicolon) {
		p.next()
	}
}
