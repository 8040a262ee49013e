package bindgen

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// constant is the value of a macro, an enumerator or a static const object.
type constant struct {
	isString bool
	text     string

	stated *ctype    // the type that its text names, if any
	value  *question // the bits; then an enumerator's size and sign, or else the index in valueClasses
	real   *question // the value as a double, if it may be one
	isHex  bool
	enum   *entity // of an enumerator
}

// isKnown reports whether the value is a string, or is made of bits that the C compiler has given.
func (c *constant) isKnown() bool {
	return c != nil && (c.isString || c.value.isAnswered() && (c.enum != nil || c.value.number(2) != 0) && (c.real == nil || c.real.isAnswered()))
}

// valueClasses are the types that _Generic tells apart, counted from 1.
var valueClasses = [...]string{
	"_Bool", "char", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned",
	"long", "unsigned long", "long long", "unsigned long long", "float", "double", "long double",
}

func (u *unit) askValue(expression string, stated *ctype, tokens []string) *constant {
	var classes strings.Builder
	for i, name := range valueClasses {
		fmt.Fprintf(&classes, "%s: %d, ", name, i+1)
	}
	x := "(" + expression + ")"
	c := &constant{stated: stated, isHex: isWrittenInHex(tokens)}
	bits := "(unsigned long long)_Generic(" + x + ", float: 0, double: 0, long double: 0, default: " + x + ")"
	// An address passes for a constant, but the linker fills it in, and cannot divide.
	isConstant := "(__builtin_constant_p(" + x + ") && __builtin_constant_p(" + bits + " % 3))"
	c.value = u.probe.numbers(isConstant+" ? "+bits+" : 0", "_Generic("+x+", "+classes.String()+"default: 0)", isConstant)
	if len(tokens) > 1 || stated != nil || !isDigit(tokens[0][0]) || isFloatLiteral(tokens[0]) {
		c.real = u.probe.object("double", "__builtin_constant_p("+x+") ? _Generic("+x+", float: "+x+", double: "+x+", default: 0) : 0")
	}
	return c
}

func isFloatLiteral(number string) bool {
	if isHexLiteral(number) {
		return strings.ContainsAny(number, "pP")
	}
	return strings.ContainsAny(number, ".eE")
}

func isHexLiteral(token string) bool {
	return strings.HasPrefix(token, "0x") || strings.HasPrefix(token, "0X")
}

// isWrittenInHex reports whether a value reads better as bits.
func isWrittenInHex(tokens []string) bool {
	return slices.ContainsFunc(tokens, func(token string) bool { return isHexLiteral(token) || token == "<<" || token == "|" || token == "~" })
}

// typeOfConstant returns C's type for a constant.
func (u *unit) typeOfConstant(e *entity) (*ctype, error) {
	c := e.constant
	switch {
	case !c.isKnown():
		return e.typ, nil
	case c.isString:
		return pointerTo(u.char.qualified(true, false)), nil
	case c.enum != nil && c.enum.name != "":
		return &ctype{kind: enumType, entity: c.enum}, nil
	case c.enum != nil:
		return c.enumeratorType(), nil
	case c.stated != nil:
		return c.stated, nil
	case c.value.number(1) == 0:
		return nil, errors.New("its type has no equivalent")
	}
	return u.basicType(strings.Fields(valueClasses[c.value.number(1)-1])), nil
}

// enumeratorType returns the integer type that an enumerator has in C's expressions.
func (c *constant) enumeratorType() *ctype { return integer(c.value.number(1), c.value.number(2) != 0) }

// literal returns a constant in Slang, as a value of type t, which is spelled typeName.
func (u *unit) literal(c *constant, t *ctype, typeName string) string {
	if c.isString {
		return quoted(c.text)
	}
	bits := c.value.number(0)
	switch t = t.resolved(); t.kind {
	case boolType:
		return strconv.FormatBool(bits != 0)
	case floatType:
		return floatLiteral(math.Float64frombits(uint64(c.real.number(0))), t.size)
	case pointerType:
		if bits == 0 {
			return "nullptr"
		}
		return "(" + typeName + ")(" + integerLiteral(bits, integer(8, true), c.isHex) + ")"
	case enumType:
		for _, member := range t.entity.enumerators {
			if member.constant == c {
				return member.name
			}
		}
		return typeName + "(" + integerLiteral(bits, underlying(t.entity), c.isHex) + ")"
	}
	return integerLiteral(bits, t, c.isHex)
}

// integerLiteral returns a literal of type t, or of int if t is narrower.
func integerLiteral(bits int64, t *ctype, isHex bool) string {
	suffix := ""
	if !t.isSigned && t.size >= 4 {
		suffix = "u"
	}
	if t.size == 8 {
		suffix += "ll"
	}
	switch {
	case t.isChar:
		return strconv.Itoa(int(int8(bits)))
	case t.isSigned && t.size >= 4 && bits == -1<<(8*t.size-1):
		return "(" + strconv.FormatInt(bits+1, 10) + suffix + " - 1)" // its magnitude is not of the type
	case t.isSigned && bits < 0:
		return strconv.FormatInt(bits, 10) + suffix
	case isHex && uint64(bits) > 9:
		return fmt.Sprintf("0x%X%s", uint64(bits), suffix)
	}
	return strconv.FormatUint(uint64(bits), 10) + suffix
}

func floatLiteral(value float64, size int64) string {
	suffix := "f"
	if size == 8 {
		suffix = "l"
	}
	switch {
	case math.IsNaN(value):
		return "(0.0" + suffix + " / 0.0" + suffix + ")"
	case math.IsInf(value, 0):
		return "(" + floatLiteral(math.Copysign(1, value), size) + " / 0.0" + suffix + ")"
	}
	text := strconv.FormatFloat(value, 'g', -1, int(8*size))
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text + suffix
}

func quoted(text string) string {
	literal := []byte{'"'}
	for _, c := range []byte(text) {
		switch {
		case c == '"' || c == '\\':
			literal = append(literal, '\\', c)
		case c == '\n':
			literal = append(literal, `\n`...)
		case c < ' ' || c > '~':
			literal = fmt.Appendf(literal, `\%03o`, c)
		default:
			literal = append(literal, c)
		}
	}
	return string(append(literal, '"'))
}
