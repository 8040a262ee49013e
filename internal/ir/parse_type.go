package ir

import (
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

func (p *parser) typeDefinition(kind TypeKind) {
	name := p.expect('$')
	t := p.types.define(p, name)
	p.m.Types.Named = append(p.m.Types.Named, t)
	t.Kind, t.Name = kind, name.text
	for p.tok.kind == wordToken {
		switch {
		case p.acceptWord("owned"):
			t.Owned = true
		case p.acceptWord("deinit"):
			t.HasDeinit = true
		case p.acceptWord("zeroable"):
			t.Zeroable = true
		case p.acceptWord("reference"):
			t.Reference = true
		case p.acceptWord("watched"):
			t.Watched = true
		case p.acceptWord("nullable"):
			t.Nullable = true
		case p.acceptWord("nonescaping"):
			t.NonEscaping = true
		case p.acceptWord("closure"):
			t.Closure = true
		case p.acceptWord("explicit"):
			t.Explicit = true
		case p.acceptWord("block"):
			t.Block = true
		case p.acceptWord("c"):
			t.C = p.cLayout(false)
		case p.acceptWord("cunion"):
			t.C = p.cLayout(true)
		case p.acceptWord("hooked"):
			t.Hooked = true
		case p.acceptWord("tangent"):
			t.Tangent = p.tangent()
		default:
			p.hook(t)
		}
	}
	p.enclosed('{', '}', func() {
		if p.tok.kind != stringToken && p.tok.kind != wordToken {
			p.failExpected("a field")
		}
		name := p.next().text
		p.expect(':')
		f := Field{Name: name, Type: p.typ(), Order: optionalWord[MatrixOrder](p, orderNames[:])}
		if f.HasOffset = p.acceptWord("offset"); f.HasOffset {
			f.Offset = int64(p.number())
		}
		f.Unsized, f.Same, f.Decorations = p.acceptWord("unsized"), p.acceptWord("same"), p.decorations()
		t.Fields = append(t.Fields, f)
	})
}

// binding reads what bindingText writes, and returns nil if there is none.
func (p *parser) binding() *Binding {
	defer p.nest()()
	if p.acceptWord("_") || !p.acceptWord("bind") {
		return nil
	}
	b := &Binding{}
	if p.tok.kind == '{' {
		p.enclosed('{', '}', func() { b.Fields = append(b.Fields, p.binding()) })
		return b
	}
	b.Name, b.Type, b.Space, b.Decorations = p.expect(stringToken).text, p.typ(), optionalWord[Space](p, spaceNames[:]), p.decorations()
	b.Order = optionalWord[MatrixOrder](p, orderNames[:])
	if p.acceptWord("contents") {
		b.Contents = p.binding()
	}
	if p.acceptWord("counter") {
		b.Counter = p.binding()
	}
	return b
}

func (p *parser) pointer() *Type {
	if !p.accept('<') {
		return p.m.Types.Pointer(p.typ())
	}
	isDevice, rules, stride := p.acceptWord("device"), optionalWord[shader.Rules](p, rulesNames[:]), p.optionalNumber("stride")
	p.expect('>')
	if isDevice {
		return p.m.Types.DevicePointer(p.typ(), int64(stride))
	}
	return p.m.Types.HostPointer(p.typ(), rules)
}

// arrayHooks reads the line that gives an array type its Destroy and Copy.
func (p *parser) arrayHooks() {
	if p.tok.kind != '[' {
		p.failExpected("an array type")
	}
	t := p.typ()
	for p.tok.kind == wordToken {
		p.hook(t)
	}
}

func (p *parser) hook(t *Type) {
	switch {
	case p.acceptWord("destroy"):
		t.Destroy = p.funcs.use(p.expect('@'))
	case p.acceptWord("copy"):
		t.Copy = p.funcs.use(p.expect('@'))
	default:
		p.failExpected("an attribute of a type")
	}
}

// settleArrays repairs the arrays that were written before the definition of their element.
func (p *parser) settleArrays() {
	for _, t := range p.m.Types.Arrays {
		t.Owned, t.Zeroable = t.Elem.Owned, t.Elem.Zeroable
	}
}

func (p *parser) typ() *Type {
	defer p.nest()()
	ts := &p.m.Types
	switch {
	case p.tok.kind == '$':
		return p.types.use(p.next())
	case p.accept('*'):
		return p.pointer()
	case p.accept('['):
		n, stride, count := p.number(), p.optionalNumber("stride"), p.count()
		p.expect(']')
		return ts.intern(sequenceKey{Array, p.typ(), n, int64(stride), count})
	case p.accept('('):
		if !p.acceptWord("func") {
			p.failExpected("a function type")
		}
		sig := p.signature(p.typ)
		p.expect(')')
		return ts.Function(sig)
	case p.acceptWord("void"):
		return ts.Void()
	case p.acceptWord("handle"):
		return p.handle()
	case p.acceptWord("vector"):
		k, sizes := p.shape(1)
		return ts.Vector(k, sizes[0])
	case p.acceptWord("lanes"):
		k, sizes := p.shape(1)
		return ts.Lanes(k, sizes[0])
	case p.acceptWord("matrix"):
		k, sizes := p.shape(2)
		return ts.Matrix(k, sizes[0], sizes[1])
	}
	return ts.Scalar(p.scalarKind())
}

func (p *parser) shape(dimensions int) (k scalar.Kind, sizes [2]int) {
	p.expect('<')
	k = p.scalarKind()
	for i := range dimensions {
		p.expect(',')
		sizes[i] = p.number()
	}
	p.expect('>')
	return k, sizes
}

func (p *parser) scalarKind() scalar.Kind {
	for k := range scalar.Kind(scalar.KindCount) {
		if p.acceptWord(k.String()) {
			return k
		}
	}
	p.failExpected("a type")
	return scalar.Bool
}

func (p *parser) signature(param func() *Type) *Signature {
	sig := &Signature{Result: p.m.Types.Void()}
	p.enclosed('(', ')', func() {
		convention := Convention(max(p.acceptOneOf(conventionNames[:]), 0))
		sig.Params = append(sig.Params, Param{param(), convention})
	})
	if p.accept(arrowToken) {
		sig.Result = p.typ()
	}
	if p.acceptWord("throws") {
		sig.Throws = p.typ()
	}
	sig.Lends, sig.Fixed = p.acceptWord("lends"), p.optionalNumber("fixed")
	return sig
}

func (p *parser) constant(t *Type) (c Constant) {
	defer p.nest()()
	if t.Kind == Scalar {
		return Constant{Bits: p.scalarBits(t.Scalar)}
	}
	p.enclosed('{', '}', func() {
		if len(c.Elems) == t.Parts() {
			p.failAt(p.tok.offset, "the constant has more parts than its type")
			return
		}
		c.Elems = append(c.Elems, p.constant(t.Part(len(c.Elems))))
	})
	return c
}

func (p *parser) scalarBits(k scalar.Kind) uint64 {
	tok := p.expect(wordToken)
	bits, err := parseScalar(k, tok.text)
	if err != nil {
		p.failAt(tok.offset, "%q is not a value of type %s", tok.text, k)
	}
	return uint64(bits)
}

func parseScalar(k scalar.Kind, text string) (scalar.Bits, error) {
	switch {
	case k == scalar.Bool:
		v, err := strconv.ParseBool(text)
		return scalar.FromBool(v), err
	case k.IsSigned():
		v, err := strconv.ParseInt(text, 0, k.Width())
		return scalar.Bits(v), err
	case k.IsInteger() || strings.HasPrefix(text, "0x"):
		v, err := strconv.ParseUint(text, 0, k.Width())
		return scalar.Bits(v), err
	}
	v, err := strconv.ParseFloat(text, max(k.Width(), 32))
	return scalar.FromFloat(k, v), err
}
