package ir

import (
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// definition is the name and type that the text gives a value.
type definition struct {
	name  token
	typ   *Type
	flags Flags
}

func (p *parser) definition() definition {
	name := p.expect('%')
	p.expect(':')
	return definition{name, p.typ(), p.flags()}
}

// bind lets a name be used again for another value, so that sibling regions can each have a %x.
func (p *parser) bind(d definition, in *Inst) *Inst {
	if d.typ == p.m.Types.Void() {
		p.failAt(d.name.offset, "a value cannot have type void")
	}
	in.Type = d.typ
	in.Flags |= d.flags
	if in.Op.isNamed() {
		in.SetText(sourceName(d.name.text))
	}
	p.values[d.name.text] = in
	return in
}

func (p *parser) param(r *Region) *Inst {
	p.b.Span = p.span()
	return p.bind(p.definition(), p.b.AddParam(r, nil))
}

func (p *parser) region(r *Region) {
	defer p.nest()()
	p.expect('{')
	p.b.In(r, func() { p.lines('}', p.instruction) })
	p.expect('}')
}

func (p *parser) instruction() {
	p.b.Span = p.span()
	var defined []definition
	if p.tok.kind == '%' {
		p.list(func() { defined = append(defined, p.definition()) })
		p.expect('=')
	}
	in := p.b.Emit(OpInvalid, p.m.Types.Void())
	p.operation(in)
	values := p.valuesOf(in, defined)
	p.immediate(in)
	if p.tok.kind == '%' {
		p.list(func() { p.operand(in) })
	}
	in.Flags = p.flags()
	for p.tok.kind == wordToken || p.tok.kind == '(' || p.tok.kind == '{' {
		p.childRegion(in)
	}
	for i, value := range values {
		p.bind(defined[i], value)
	}
}

func (p *parser) valuesOf(in *Inst, defined []definition) []*Inst {
	switch {
	case in.Op.HasLabel():
		for _, d := range defined {
			p.b.AddResult(in, d.typ)
		}
		return in.Results()
	case len(defined) == 1:
		in.Type = defined[0].typ
		return []*Inst{in}
	case len(defined) > 1:
		p.failAt(defined[1].name.offset, "%s cannot define several values", in.Op)
	}
	return nil
}

func (p *parser) operation(in *Inst) {
	if i := p.acceptOneOf(operatorNames[:]); i >= 0 {
		in.Op, in.Imm = OpBinary, uint64(i)
		if scalar.Op(i) >= scalar.Neg {
			in.Op = OpUnary
		}
		return
	}
	for op := OpConst; op < opCount; op++ {
		if ops[op].immediate != operatorImmediate && p.acceptWord(op.String()) {
			in.Op = op
			return
		}
	}
	p.failExpected("an operation")
}

func (p *parser) immediate(in *Inst) {
	switch ops[in.Op].immediate {
	case constImmediate:
		if in.Type.Kind != Scalar {
			p.failAt(p.tok.offset, "a constant must have a scalar type")
		}
		in.Imm = p.scalarBits(in.Type.Scalar)
	case indexImmediate:
		in.Imm = uint64(p.number())
	case textImmediate:
		in.SetText(p.expect(stringToken).text)
	case mathImmediate:
		in.Imm = lookUpWord(p, "a math function", scalar.MathByName)
	case primitiveImmediate:
		in.Imm = lookUpWord(p, "a primitive", PrimitiveByName)
	case globalImmediate:
		in.Global = p.globalName()
	case funcImmediate:
		if in.Func = p.funcs.use(p.expect('@')); in.Op == OpSpread {
			in.Imm = uint64(p.optionalNumber("wave"))
		}
	case labelImmediate:
		if p.tok.kind == '^' {
			p.labels[p.next().text] = in
		}
		in.Imm = uint64(optionalWord[shader.Hint](p, hintNames[:]))
		in.SetBound(uint32(p.optionalNumber("bound")))
	case groupImmediate:
		in.Imm = p.groupImmediate(in.Op)
	case asmImmediate:
		in.SetAsm(p.asm())
	case targetImmediate:
		name := p.expect('^')
		if in.Target = p.labels[name.text]; in.Target == nil {
			p.failUndefined(name)
		}
	}
}

func lookUpWord[T ~uint8](p *parser, what string, byName func(string) (T, bool)) uint64 {
	found, ok := byName(p.tok.text)
	if !ok {
		p.failExpected(what)
	}
	p.expect(wordToken)
	return uint64(found)
}

func (p *parser) operand(in *Inst) {
	name := p.expect('%')
	if value := p.values[name.text]; value != nil {
		in.Args = append(in.Args, value)
	} else {
		p.failUndefined(name)
	}
}

func (p *parser) flags() (flags Flags) {
	if p.tok.kind != '[' {
		return 0
	}
	p.enclosed('[', ']', func() {
		if bit := p.acceptOneOf(flagNames[:]); bit >= 0 {
			flags |= 1 << bit
		} else {
			p.failExpected("a flag")
		}
	})
	return flags
}

func (p *parser) childRegion(in *Inst) {
	r := in.AddRegion()
	if in.Op == OpSwitch && len(in.Args) > 0 && p.acceptWord("case") {
		p.list(func() { r.Cases = append(r.Cases, p.scalarBits(in.Args[0].Type.Scalar)) })
	} else {
		p.acceptOneOf([]string{"else", "catch", "default"})
	}
	if p.tok.kind == '(' {
		p.enclosed('(', ')', func() { p.param(r) })
	}
	p.region(r)
}
