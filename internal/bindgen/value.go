package bindgen

import (
	"math"
	"strconv"
	"strings"
)

// value is a C expression in Slang.
type value struct {
	text       string
	typ        *ctype
	isCompound bool // it needs parentheses to be an operand
	hasEffect  bool
	isPlace    bool   // outside the function
	isZero     bool   // the constant, which is also a null pointer
	bits       int64  // the width of a bit field
	pointer    string // the operand of the * that it is

	// While a macro's types are inferred: the argument that it is, counted from 1, and those whose types decide its own.
	argument int
	origins  []int
}

func (v value) operand() string {
	if v.isCompound {
		return "(" + v.text + ")"
	}
	return v.text
}

// derived returns a value that is computed from others.
func derived(text string, t *ctype, operands ...value) value {
	v := value{text: text, typ: t}
	for _, operand := range operands {
		v.hasEffect = v.hasEffect || operand.hasEffect
	}
	return v
}

func (v value) compound() value {
	v.isCompound = true
	return v
}

// sameType reports whether two types are one in Slang.
func sameType(a, b *ctype) bool {
	if a, b = a.resolved(), b.resolved(); a.kind != b.kind {
		return false
	}
	switch a.kind {
	case pointerType:
		return a.elem.isReadOnly() == b.elem.isReadOnly() && sameType(a.elem, b.elem) && isText(a) == isText(b)
	case arrayType, functionType:
		return a == b
	}
	return a.entity == b.entity && a.size == b.size && (a.isSigned || a.isChar) == (b.isSigned || b.isChar)
}

// isText reports whether a type is Slang's NativeString.
func isText(t *ctype) bool {
	t = t.resolved()
	return t.kind == pointerType && t.elem.resolved().isChar && t.elem.isReadOnly()
}

func isArithmetic(t *ctype) bool {
	kind := t.resolved().kind
	return kind == boolType || kind == integerType || kind == floatType || kind == enumType
}

// convert does what C does in a cast or an assignment.
func (c *coder) convert(v value, to *ctype) value {
	from := v.typ.resolved()
	switch {
	case sameType(from, to), to.is(voidType):
		v.typ, v.isPlace = to, false
		return v
	case to.is(pointerType) && v.isZero:
		return value{text: "nullptr", typ: to, isZero: true}
	case !isArithmetic(from) && from.kind != pointerType, !isArithmetic(to) && !to.is(pointerType):
		return c.misfit(v)
	case isSmallLiteral(v.text) && to.is(integerType) && to.resolved().size >= 4:
		n, _ := strconv.ParseInt(v.text, 0, 32)
		return value{text: integerLiteral(n, to.resolved(), isHexLiteral(v.text)), typ: to, isZero: v.isZero}
	case to.is(boolType) && from.kind == pointerType:
		return derived(v.operand()+" != nullptr", to, v).compound()
	case to.is(boolType):
		return derived(c.promote(v).operand()+" != 0", to, v).compound()
	}
	typeName := c.must(c.spell(to))
	switch {
	case from.isChar && !from.isSigned:
		v = derived("uint8_t("+v.text+")", integer(1, false), v)
	case from.kind == pointerType && !to.is(pointerType):
		v = derived("(uint64_t)"+v.operand(), integer(8, false), v)
	case from.kind != pointerType && to.is(pointerType):
		v = c.convert(v, integer(8, true))
	}
	converted := derived(typeName+"("+v.text+")", to, v)
	if converted.isZero = v.isZero; to.is(pointerType) {
		converted.text, converted.isCompound = "("+typeName+")("+v.text+")", true
	}
	return converted
}

func isSmallLiteral(text string) bool {
	_, err := strconv.ParseUint(text, 0, 31)
	return err == nil
}

// misfit reports an operand that the translation has no rule for.
func (c *coder) misfit(v value) value {
	if v.origins != nil {
		return c.fail("%w", errUntyped)
	}
	if _, err := c.spell(v.typ); err != nil {
		return c.fail("%w", err)
	}
	return c.fail("it has an operation that is not translated")
}

// promoted returns the type that C computes with in place of v's.
func promoted(v value) *ctype {
	t := v.typ.resolved()
	if t.kind == enumType && underlying(t.entity) != nil {
		t = underlying(t.entity)
	}
	if t.kind == boolType || t.kind == integerType && (t.size < 4 || v.bits > 0 && v.bits < 32) {
		return integer(4, true)
	}
	return t
}

func (c *coder) promote(v value) value {
	switch {
	case !isArithmetic(v.typ):
		return c.misfit(v)
	case v.bits >= 32 && v.bits < 8*v.typ.resolved().size:
		return c.fail("it computes with a wide bit field, on which compilers differ")
	}
	result := c.convert(v, promoted(v))
	result.origins, result.argument, result.bits = v.origins, 0, 0
	return result
}

// balance makes C's usual arithmetic conversions.
func (c *coder) balance(a, b value) (value, value) {
	a, b = c.promote(a), c.promote(b)
	x, y := a.typ.resolved(), b.typ.resolved()
	common := a.typ
	if x.kind != y.kind && y.kind == floatType || x.kind == y.kind && (y.size > x.size || y.size == x.size && !y.isSigned) {
		common = b.typ
	}
	return c.convert(a, common), c.convert(b, common)
}

// integerValue gives a literal the first type that C allows it and that holds it.
func (c *coder) integerValue(token string) value {
	digits := strings.TrimRight(token, "uUlL")
	suffix := strings.ToLower(token[len(digits):])
	n, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		return c.fail("it has the number %s", token)
	}
	t := integer([...]int64{4, c.longSize, 8, 8}[min(strings.Count(suffix, "l"), 3)], !strings.Contains(suffix, "u"))
	if isDecimal := digits[0] != '0'; n > math.MaxUint32 || n > math.MaxInt32 && isDecimal && t.isSigned {
		t.size = 8
	}
	t.isSigned = t.isSigned && n < 1<<(8*t.size-1)
	return value{text: integerLiteral(int64(n), t, isHexLiteral(token)), typ: t, isZero: n == 0}
}

func (c *coder) floatValue(token string) value {
	t, digits := &ctype{kind: floatType, size: 8}, token
	if last := len(token) - 1; token[last]|0x20 == 'f' {
		t.size, digits = 4, token[:last]
	}
	x, err := strconv.ParseFloat(digits, int(8*t.size))
	if err != nil {
		return c.fail("it has the number %s", token)
	}
	return value{text: floatLiteral(x, t.size), typ: t}
}

func (c *coder) characterValue(token string) value {
	text := unescape(token[1 : len(token)-1])
	if len(text) != 1 {
		return c.fail("it has the character %s", token)
	}
	n := int(text[0])
	if c.char.isSigned {
		n = int(int8(n))
	}
	return value{text: strconv.Itoa(n), typ: integer(4, true), isCompound: n < 0, isZero: n == 0}
}
