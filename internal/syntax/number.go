package syntax

import (
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
)

const infinityExponent = "#INF"

// number is a numeric token taken apart.
type number struct {
	kind     TokenKind
	size     int
	base     int
	digits   string // with the point, without the base's prefix
	exponent string // with its letter
	suffix   string
}

// scanNumber takes apart the number at the start of s, well formed or not.
func scanNumber(s string) number {
	n := number{kind: IntToken, base: 10}
	start, exponentLetter := 0, byte('e')
	if s[0] == '0' {
		switch lower(byteAt(s, 1)) {
		case 'x':
			n.base, start, exponentLetter = 16, 2, 'p'
		case 'b':
			n.base, start = 2, 2
		}
	}
	i := skipDigits(s, start, max(n.base, 10))
	if next := byteAt(s, i+1); byteAt(s, i) == '.' && next != 'x' && next != 'r' { // 1.xxx is a swizzle
		n.kind, i = FloatToken, skipDigits(s, i+1, max(n.base, 10))
	}
	n.digits, start = s[start:i], i
	switch {
	case strings.HasPrefix(s[i:], infinityExponent):
		n.kind, i = FloatToken, i+len(infinityExponent)
	case lower(byteAt(s, i)) == exponentLetter:
		if i++; byteAt(s, i) == '+' || byteAt(s, i) == '-' {
			i++
		}
		n.kind, i = FloatToken, skipDigits(s, i, 10)
	}
	n.size = skipWord(s, i)
	n.exponent, n.suffix = s[start:i], s[i:n.size]
	if n.kind == IntToken && n.base == 10 && len(n.digits) > 1 && s[0] == '0' {
		n.base = 8
	}
	return n
}

func skipDigits(s string, i, base int) int {
	for i < len(s) && (digitValue(s[i]) < base || s[i] == '_') {
		i++
	}
	return i
}

// IntValue returns the value of an IntToken whatever its suffix, or reports why it has none.
func IntValue(t Token, sink *diag.Sink) (uint64, bool) { return scanNumber(t.Text).integer(t, sink) }

func (n number) integer(t Token, sink *diag.Sink) (value uint64, ok bool) {
	if n.digits == "" {
		sink.Errorf(diag.InvalidDigitForBase, t.Span(), "expected digits after '%s'", t.Text[:2])
		return 0, false
	}
	for _, c := range []byte(n.digits) {
		if c == '_' {
			continue
		}
		if digitValue(c) >= n.base {
			sink.Errorf(diag.InvalidDigitForBase, t.Span(), "invalid digit '%c' in a base-%d literal", c, n.base)
			return 0, false
		}
		high, low := bits.Mul64(value, uint64(n.base))
		if value = low + uint64(digitValue(c)); high != 0 || value < low {
			sink.Errorf(diag.IntegerLiteralTooLargeForAnyType, t.Span(), "integer literal does not fit in 64 bits")
			return 0, false
		}
	}
	if n.base == 8 {
		sink.Warnf(diag.OctalLiteral, t.Span(), "a leading '0' makes this literal octal, with the value %d", value)
	}
	return value, true
}

// intLiteral types and evaluates an IntToken, which may follow a minus sign.
func intLiteral(t Token, negated bool, sink *diag.Sink) (scalar.Kind, scalar.Bits, bool) {
	n := scanNumber(t.Text)
	value, ok := n.integer(t, sink)
	if !ok {
		return 0, 0, false
	}
	candidates := intCandidates(n.suffix, n.base == 10)
	if candidates == "" {
		d := sink.Errorf(diag.InvalidLiteral, t.Span(), "invalid suffix '%s' on an integer literal", n.suffix)
		if _, isFloat := floatKind(n.suffix); isFloat && n.base == 10 {
			d.Helpf("a floating-point literal needs a point: '%s.0%s'", n.digits, n.suffix)
		}
		return 0, 0, false
	}
	kind, fits := firstFit(candidates, value, negated && n.base == 10)
	switch {
	case fits || n.base != 10: // a hexadecimal intptr_t may set the sign bit
	case kind == scalar.IntPtr:
		kind = scalar.UintPtr
	default:
		kind = scalar.Uint64
	}
	if !fits && n.base == 10 {
		sink.Warnf(diag.IntegerLiteralTooLarge, t.Span(), "integer literal is too large for a signed type, so it is a '%s'", kind).
			Helpf("add the suffix 'U'")
	}
	if negated {
		value = -value
	}
	return kind, scalar.Wrap(kind, int64(value)), true
}

// kindList is a constant list of scalar kinds, one to a byte.
type kindList string

// intCandidates lists the types that a literal may have, in order. It is empty for a bad suffix.
func intCandidates(suffix string, decimal bool) kindList {
	const (
		i32, u32   = kindList(scalar.Int32), kindList(scalar.Uint32)
		i64, u64   = kindList(scalar.Int64), kindList(scalar.Uint64)
		iptr, uptr = kindList(scalar.IntPtr), kindList(scalar.UintPtr)
	)
	switch strings.ToLower(suffix) {
	case "", "l":
		if decimal {
			return i32 + i64
		}
		return i32 + u32 + i64 + u64
	case "ll":
		if decimal {
			return i64
		}
		return i64 + u64
	case "u", "ul", "lu":
		return u32 + u64
	case "ull", "llu":
		return u64
	case "z":
		return iptr
	case "uz", "zu":
		return uptr
	}
	return ""
}

// firstFit returns the first candidate that holds the magnitude, or else the last.
func firstFit(candidates kindList, magnitude uint64, negative bool) (kind scalar.Kind, fits bool) {
	for _, c := range []byte(candidates) {
		kind = scalar.Kind(c)
		limit := uint64(math.MaxUint64) >> (64 - 8*kind.Size())
		if kind.IsSigned() {
			if limit >>= 1; negative {
				limit++
			}
		}
		if magnitude <= limit {
			return kind, true
		}
	}
	return kind, false
}

func floatKind(suffix string) (scalar.Kind, bool) {
	switch suffix {
	case "", "f", "F":
		return scalar.Float, true
	case "h", "H", "hf", "HF", "fh", "FH":
		return scalar.Half, true
	case "l", "L", "lf", "LF", "fl", "FL":
		return scalar.Double, true
	}
	return 0, false
}

// floatLiteral types and evaluates a FloatToken, which may follow a minus sign.
func floatLiteral(t Token, negated bool, sink *diag.Sink) (scalar.Kind, scalar.Bits, bool) {
	n := scanNumber(t.Text)
	n.digits, n.exponent = strings.ReplaceAll(n.digits, "_", ""), strings.ReplaceAll(n.exponent, "_", "")
	if problem := n.floatProblem(); problem != "" {
		sink.Errorf(diag.InvalidLiteral, t.Span(), "invalid floating-point literal: %s", problem)
		return 0, 0, false
	}
	kind, ok := floatKind(n.suffix)
	if !ok {
		sink.Errorf(diag.InvalidLiteral, t.Span(), "invalid suffix '%s' on a floating-point literal", n.suffix).
			Helpf("use 'h' for half, 'f' for float or 'l' for double")
		return 0, 0, false
	}
	value := math.Inf(1)
	if n.exponent != infinityExponent {
		truncated := false
		if n.base == 16 {
			value, truncated = n.truncateHex(formatOf(kind))
		} else {
			value = n.roundDecimal(kind)
		}
		switch {
		case math.IsInf(value, 0):
			sink.Warnf(diag.FloatLiteralUnrepresentable, t.Span(), "literal is too large for '%s', and becomes infinity", kind)
		case value == 0 && significantDigits(n.digits) != "":
			sink.Warnf(diag.FloatLiteralTooSmall, t.Span(), "literal is too small for '%s', and becomes 0", kind)
		case truncated:
			sink.Warnf(diag.FloatHexLiteralPrecisionLost, t.Span(), "literal has more bits than '%s', and is truncated to %x", kind, value)
		}
	}
	if negated {
		value = -value
	}
	return kind, scalar.FromFloat(kind, value), true
}

func (n number) floatProblem() string {
	switch {
	case n.base == 2:
		return "it cannot be binary"
	case n.digits == "" || n.digits == ".":
		return "it has no digits"
	case n.exponent == "" && n.base == 16:
		return "a hexadecimal one needs an exponent, such as 'p0'"
	case n.exponent != "" && n.exponent != infinityExponent && !isDigit(n.exponent[len(n.exponent)-1]):
		return "its exponent has no digits"
	}
	return ""
}

// floatFormat describes an IEEE type: its finite values are below 2^maxExponent, have at most
// precision bits, and are multiples of 2^minExponent.
type floatFormat struct{ precision, minExponent, maxExponent int }

func formatOf(kind scalar.Kind) floatFormat {
	switch kind {
	case scalar.Half:
		return floatFormat{11, -24, 16}
	case scalar.Float:
		return floatFormat{24, -149, 128}
	default:
		return floatFormat{53, -1074, 1024}
	}
}

// truncateHex rounds toward zero.
func (n number) truncateHex(format floatFormat) (value float64, truncated bool) {
	scale, _ := strconv.ParseInt(n.exponent[1:], 10, 32) // saturates
	whole, fraction, _ := strings.Cut(n.digits, ".")
	exponent := int(scale) - 4*len(fraction)
	var mantissa uint64
	for _, c := range []byte(whole + fraction) {
		if mantissa>>60 == 0 {
			mantissa = mantissa<<4 | uint64(digitValue(c))
		} else {
			exponent += 4
			truncated = truncated || c != '0'
		}
	}
	length := bits.Len64(mantissa)
	if mantissa != 0 && exponent+length > format.maxExponent {
		return math.Inf(1), false
	}
	excess := max(0, length-format.precision, format.minExponent-exponent)
	kept := mantissa >> excess
	return math.Ldexp(float64(kept), exponent+excess), truncated || kept<<excess != mantissa
}

// roundDecimal rounds to nearest, with ties to even.
func (n number) roundDecimal(kind scalar.Kind) float64 {
	size := 64
	if kind == scalar.Float {
		size = 32
	}
	value, _ := strconv.ParseFloat(n.digits+n.exponent, size) // well formed; an overflow gives infinity
	if kind != scalar.Half {
		return value
	}
	format := formatOf(kind)
	_, exponent := math.Frexp(value)
	unit := max(exponent-format.precision, format.minExponent)
	units := math.Ldexp(value, -unit)
	if _, fraction := math.Modf(units); fraction == 0.5 {
		// Rounding to 64 bits may have made this tie, so the written digits decide it.
		exact := strconv.FormatFloat(value, 'f', 1-format.minExponent, 64)
		units += 0.25 * float64(strings.Compare(significantDigits(n.digits), significantDigits(exact)))
	}
	if value = math.Ldexp(math.RoundToEven(units), unit); value >= math.Ldexp(1, format.maxExponent) {
		return math.Inf(1)
	}
	return value
}

func significantDigits(digits string) string {
	return strings.Trim(strings.Replace(digits, ".", "", 1), "0")
}
