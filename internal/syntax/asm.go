package syntax

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// Asm is `spirv_asm { Insts }`.
type Asm struct {
	ExprBase
	Insts []AsmInst
}

// AsmInst is `(Result (':' Type)? '=')? Opcode Operands`.
type AsmInst struct {
	Result, Type *AsmOperand
	Opcode       AsmOperand
	Operands     []AsmOperand
}

// AsmOperand is an opcode or an operand.
type AsmOperand struct {
	Form AsmForm
	At   source.Span
	Name string
	X    Expr
	// Or holds the operands that follow it, each after a '|'.
	Or []AsmOperand
}

// AsmForm is how an AsmOperand is written.
type AsmForm uint8

// The forms of operand.
const (
	AsmName     AsmForm = iota // Name: an opcode, an enumerant, or a keyword such as result
	AsmConstant                // X, a number or a string
	AsmID                      // %Name
	AsmValue                   // $X
	AsmAddress                 // &X
	AsmLiteral                 // !X
	AsmType                    // $$X
	AsmBuiltIn                 // builtin(Name: X)
	AsmQuery                   // Name(X), such as __sampledType(T)
)

// asm parses `'spirv_asm' '{' (instruction (';' instruction)*)? ';'? '}'`.
func (p *parser) asm() Expr {
	start := p.next().Pos
	open, outer := p.next(), p.enterBrackets()
	var insts []AsmInst
	for !p.at(RBrace) && !p.at(EOF) {
		if !p.accept(Semicolon) {
			insts = append(insts, p.asmInst())
		}
	}
	p.context = outer
	p.expectClosing(open, "'}'")
	if p.failed {
		return &BadExpr{p.exprFrom(start)}
	}
	return &Asm{p.exprFrom(start), insts}
}

func (p *parser) asmInst() (in AsmInst) {
	if p.at(Percent) || p.tok.Text == "result" {
		result := p.asmTerm()
		if in.Result = &result; p.accept(Colon) {
			t := p.asmTerm()
			in.Type = &t
		}
		p.expect(Assign)
	}
	if !p.at(Identifier) && !p.at(IntToken) {
		p.expected("an opcode")
	}
	in.Opcode = p.asmTerm()
	for !p.at(Semicolon) && !p.at(RBrace) && !p.at(EOF) {
		operand := p.asmTerm()
		for p.accept(Pipe) {
			operand.Or = append(operand.Or, p.asmTerm())
		}
		in.Operands = append(in.Operands, operand)
	}
	return in
}

func (p *parser) asmTerm() (o AsmOperand) {
	start := p.tok.Pos
	switch {
	case p.at(Dollar) && p.peek(1) == Dollar:
		p.seek(p.index + 2)
		o.Form, o.X = AsmType, p.typeSuffixes(p.typeSpecifier(), start, true)
	case p.accept(Dollar):
		o.Form, o.X = AsmValue, p.asmExpr()
	case p.accept(Amp):
		o.Form, o.X = AsmAddress, p.asmExpr()
	case p.accept(Not):
		o.Form, o.X = AsmLiteral, p.asmExpr()
	case p.accept(Percent):
		if start = p.tok.Pos; !p.at(Identifier) && !p.at(IntToken) {
			p.expected("the name of an id")
		}
		o.Form, o.Name = AsmID, p.next().Text
	case p.at(Identifier) && p.peek(1) == LParen:
		o = p.asmCall()
	case p.at(Identifier), p.tok.Text == "1D", p.tok.Text == "2D", p.tok.Text == "3D":
		o.Name = p.next().Text
	case p.at(StringToken):
		value := stringValue(p.next(), p.sink)
		o.Form, o.X = AsmConstant, &StringLiteral{p.exprFrom(start), value}
	default:
		negated := p.accept(Minus)
		if !p.at(IntToken) && !p.at(FloatToken) {
			p.failf(diag.UnexpectedTokenExpectedTokenType, "expected a SPIR-V operand, found %s", p.tok.Describe()).
				Helpf("instructions end in ';'")
			break
		}
		o.Form, o.X = AsmConstant, p.number(start, negated)
	}
	o.At = p.from(start).At
	return o
}

// asmExpr parses the expression after a sigil. Parentheses are never a cast here, since the next operand follows them.
func (p *parser) asmExpr() Expr {
	p.nest()
	defer p.unnest()
	if !p.at(LParen) {
		return p.postfix()
	}
	open := p.next()
	x := p.expression()
	p.expectClosing(open, "')'")
	return x
}

func (p *parser) asmCall() AsmOperand {
	o := AsmOperand{Form: AsmQuery, Name: p.next().Text}
	open := p.next()
	if o.Name == "builtin" {
		o.Form, o.Name = AsmBuiltIn, p.identifier().Text
		p.expect(Colon)
	}
	p.nest()
	o.X = p.expression()
	p.unnest()
	p.expectClosing(open, "')'")
	return o
}
