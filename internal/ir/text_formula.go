package ir

import (
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
)

// An array's Count follows its default length, and each part of a formula starts with its kind:
//
//	[9 count uint add(uint convert(int @n), uint 1)]float

func countText(t *Type) string {
	if t.Count == nil {
		return ""
	}
	return " count " + formulaText(t.Count)
}

func formulaText(x *Formula) string {
	kind := x.Kind.String()
	switch {
	case x.Global != nil:
		return kind + " " + globalText(x.Global)
	case x.Converts:
		return kind + listText("convert", x.Args, formulaText)
	case len(x.Args) > 0:
		return kind + listText(operatorNames[x.Op], x.Args, formulaText)
	}
	return kind + " " + scalarText(x.Kind, x.Bits)
}

// count reads what countText writes. Equal texts give one Formula, so that equal arrays are one type.
func (p *parser) count() *Formula {
	if !p.acceptWord("count") {
		return nil
	}
	x := p.formula()
	if p.err != nil {
		return nil
	}
	text := formulaText(x)
	if p.counts[text] == nil {
		p.counts[text] = x
	}
	return p.counts[text]
}

func (p *parser) formula() *Formula {
	defer p.nest()()
	x, operands := &Formula{Kind: p.scalarKind()}, 1
	switch op := slices.Index(operatorNames[:], p.tok.text); {
	case p.tok.kind == '@':
		name := p.tok.text
		x.Global = p.globalName()
		x.Global.Name = name // it may be defined later, and count compares by name
		return x
	case p.acceptWord("convert"):
		x.Converts = true
	case op >= 0 && p.accept(wordToken):
		if x.Op = scalar.Op(op); x.Op < scalar.Neg {
			operands = 2
		}
	default:
		x.Bits = scalar.Bits(p.scalarBits(x.Kind))
		return x
	}
	if p.enclosed('(', ')', func() { x.Args = append(x.Args, p.formula()) }); len(x.Args) != operands {
		p.failAt(p.tok.offset, "the formula needs %d operands, not %d", operands, len(x.Args))
	}
	return x
}
