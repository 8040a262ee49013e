package ir

import (
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// optionalWord returns the index of the word that it accepts, or zero.
func optionalWord[I ~uint8](p *parser, words []string) I { return I(max(p.acceptOneOf(words), 0)) }

// optionalList reads what listText writes.
func optionalList[T any](p *parser, word string, item func() T) (list []T) {
	if p.acceptWord(word) {
		p.enclosed('(', ')', func() { list = append(list, item()) })
	}
	return list
}

// optionalNumber reads a word and the number after it, or returns zero.
func (p *parser) optionalNumber(word string) int {
	if p.acceptWord(word) {
		return p.number()
	}
	return 0
}

func (p *parser) atNumber() bool {
	return p.tok.kind == wordToken && p.tok.text[0] >= '0' && p.tok.text[0] <= '9'
}

func (p *parser) words() (words []uint32) {
	for p.atNumber() {
		words = append(words, uint32(p.number()))
	}
	return words
}

func (p *parser) optionalText() string {
	if p.tok.kind == stringToken {
		return p.next().text
	}
	return ""
}

func (p *parser) handle() *Type {
	p.expect('<')
	r := shader.Resource{
		Kind: optionalWord[shader.ResourceKind](p, resourceNames[:]), Access: optionalWord[shader.Access](p, accessNames[:]),
		Rules: optionalWord[shader.Rules](p, rulesNames[:]), Shape: optionalWord[shader.Shape](p, shapeNames[:]),
		Arrayed: p.acceptWord("arrayed"), Multisampled: p.acceptWord("multisampled"), Combined: p.acceptWord("combined"),
		Shadow: p.acceptWord("shadow"), Format: shader.ImageFormat(p.optionalNumber("format")),
	}
	var elem *Type
	if p.accept(',') {
		elem = p.typ()
	}
	p.expect('>')
	return p.m.Types.Handle(r, elem)
}

func (p *parser) decorations() []Decoration {
	return optionalList(p, "decorate", func() Decoration {
		return Decoration{Kind: spv.Decoration(p.number()), Words: p.words(), Text: p.optionalText()}
	})
}

func (p *parser) globalName() *Global { return p.globals.use(p.expect('@')) }

func (p *parser) entryPoint() {
	e := &EntryPoint{Name: p.expect(stringToken).text}
	if e.Stage = shader.Stage(p.acceptOneOf(shader.StageNames()) + 1); e.Stage == 0 {
		p.failExpected("a stage")
	}
	e.Func = p.funcs.use(p.expect('@'))
	e.Modes = optionalList(p, "modes", func() Mode {
		m := Mode{Mode: spv.ExecutionMode(p.number()), Words: p.words()}
		for p.tok.kind == '@' {
			m.IDs = append(m.IDs, p.globalName())
		}
		return m
	})
	e.Interface = optionalList(p, "interface", p.globalName)
	p.m.EntryPoints = append(p.m.EntryPoints, e)
}

func (p *parser) asm() *Asm {
	a := &Asm{Pure: p.acceptWord("pure"), Block: &spv.Block{Locals: p.optionalNumber("locals")}, Types: optionalList(p, "types", p.typ)}
	p.enclosed('(', ')', func() {
		in := spv.Inst{Op: spv.Op(p.number())}
		for kind := p.acceptOneOf(operandNames[:]); kind >= 0; kind = p.acceptOneOf(operandNames[:]) {
			x := spv.Operand{Kind: spv.OperandKind(kind)}
			if p.atNumber() {
				x.N = uint32(p.number())
			}
			x.Text = p.optionalText()
			in.Operands = append(in.Operands, x)
		}
		a.Block.Insts = append(a.Block.Insts, in)
	})
	return a
}
