package cformat

import (
	"bytes"
	"math"
	"strconv"
)

// AppendInteger prints the operand of a Signed, Unsigned, Char or Pointer conversion, given its bits.
// The Append methods need a Spec with no Star.
func (s Spec) AppendInteger(out []byte, bits uint64) []byte {
	spare := 64 - s.IntegerWidth()
	switch class := s.Class(); {
	case class == Char:
		return s.pad(out, "", 0, []byte{byte(bits)})
	case class == Pointer && bits == 0:
		return s.pad(out, "", 0, []byte("(nil)"))
	case class == Pointer:
		s.Flags, s.Verb = s.Flags|Alternate, 'x'
		return s.appendMagnitude(out, "", bits)
	case class == Signed:
		v := int64(bits<<spare) >> spare
		if v < 0 {
			return s.appendMagnitude(out, s.sign(true), -uint64(v))
		}
		return s.appendMagnitude(out, s.sign(false), uint64(v))
	}
	return s.appendMagnitude(out, "", bits<<spare>>spare)
}

func (s Spec) appendMagnitude(out []byte, prefix string, n uint64) []byte {
	base := 10
	switch s.Verb {
	case 'o':
		base = 8
	case 'x', 'X':
		base = 16
	}
	digits := make([]byte, 0, 24)
	if n != 0 || s.Precision != 0 {
		digits = strconv.AppendUint(digits, n, base)
	}
	zeros := max(s.Precision-len(digits), 0)
	if s.Flags&Alternate != 0 {
		if base == 8 && string(digits) != "0" {
			zeros = max(zeros, 1)
		} else if base == 16 && n != 0 {
			prefix = "0" + string(s.Verb)
		}
	}
	if s.Precision == Absent {
		zeros = max(zeros, s.zeroPadding(len(prefix)+len(digits)))
	}
	return s.pad(out, prefix, zeros, s.cased(digits))
}

// AppendText prints the operand of %s.
func (s Spec) AppendText(out, text []byte) []byte {
	if s.Precision != Absent {
		text = text[:min(len(text), s.Precision)]
	}
	return s.pad(out, "", 0, text)
}

// AppendFloat prints the operand of a Float conversion. Unlike glibc, it ignores the sign of a NaN.
func (s Spec) AppendFloat(out []byte, x float64) []byte {
	if math.IsNaN(x) {
		return s.pad(out, s.sign(false), 0, s.cased([]byte("nan")))
	}
	prefix := s.sign(math.Signbit(x))
	if math.IsInf(x, 0) {
		return s.pad(out, prefix, 0, s.cased([]byte("inf")))
	}
	x = math.Abs(x)
	precision := s.Precision
	if precision == Absent {
		precision = 6
	}
	var mantissa, exponent []byte
	switch verb := s.Verb | lowerCase; verb {
	case 'a':
		prefix += string(s.cased([]byte("0x")))
		mantissa, exponent = hexadecimal(x, s.Precision)
	case 'g':
		mantissa, exponent = general(x, max(precision, 1), s.Flags&Alternate != 0)
	default:
		mantissa, exponent = decimal(x, verb, precision)
	}
	if s.Flags&Alternate != 0 && bytes.IndexByte(mantissa, '.') < 0 {
		mantissa = append(mantissa, '.')
	}
	mantissa = append(mantissa, exponent...)
	return s.pad(out, prefix, s.zeroPadding(len(prefix)+len(mantissa)), s.cased(mantissa))
}

func decimal(x float64, verb byte, precision int) (mantissa, exponent []byte) {
	text := strconv.AppendFloat(nil, x, verb, precision, 64)
	if e := bytes.IndexByte(text, 'e'); e >= 0 {
		return text[:e:e], bytes.Clone(text[e:])
	}
	return text, nil
}

func general(x float64, digits int, keepZeros bool) (mantissa, exponent []byte) {
	mantissa, exponent = decimal(x, 'e', digits-1)
	if power, _ := strconv.Atoi(string(exponent[1:])); power >= -4 && power < digits {
		mantissa, exponent = decimal(x, 'f', digits-1-power)
	} else if power == digits && x < math.Pow10(digits) {
		keepZeros = false // as in glibc, though not in the standard, when rounding is what forces an exponent
	}
	if !keepZeros && bytes.IndexByte(mantissa, '.') >= 0 {
		mantissa = bytes.TrimSuffix(bytes.TrimRight(mantissa, "0"), []byte("."))
	}
	return mantissa, exponent
}

// hexadecimal differs from strconv's: glibc normalizes neither a subnormal nor a carry from rounding.
func hexadecimal(x float64, precision int) (mantissa, exponent []byte) {
	const fractionBits, fractionDigits, bias = 52, 13, 1023
	bits := math.Float64bits(x)
	significand, power := bits&(1<<fractionBits-1), int64(bits>>fractionBits)-bias
	if power > -bias {
		significand |= 1 << fractionBits
	} else if power++; x == 0 {
		power = 0
	}
	if precision != Absent && precision < fractionDigits {
		unit := uint64(1) << (4 * (fractionDigits - precision))
		significand += unit/2 - 1 + significand/unit%2 // to nearest even
	}
	// A marker above the leading digit keeps its zeros; that digit then moves over to make room for the point.
	mantissa = strconv.AppendUint(nil, significand|1<<(fractionBits+4), 16)
	mantissa[0], mantissa[1] = mantissa[1], '.'
	if precision == Absent {
		mantissa = bytes.TrimRight(mantissa, "0")
	} else {
		mantissa = appendRepeated(mantissa, '0', precision-fractionDigits)[:2+precision]
	}
	exponent = []byte("p")
	if power >= 0 {
		exponent = append(exponent, '+')
	}
	return bytes.TrimSuffix(mantissa, []byte(".")), strconv.AppendInt(exponent, power, 10)
}

func (s Spec) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case s.Flags&Plus != 0:
		return "+"
	case s.Flags&Space != 0:
		return " "
	}
	return ""
}

// lowerCase is the bit that tells the cases of an ASCII letter apart.
const lowerCase = 'a' - 'A'

func (s Spec) cased(text []byte) []byte {
	if s.Verb&lowerCase == 0 {
		return bytes.ToUpper(text)
	}
	return text
}

func (s Spec) zeroPadding(length int) int {
	if s.Flags&(ZeroPad|Left) != ZeroPad {
		return 0
	}
	return max(s.Width-length, 0)
}

func (s Spec) pad(out []byte, prefix string, zeros int, body []byte) []byte {
	spaces := s.Width - len(prefix) - zeros - len(body)
	if s.Flags&Left == 0 {
		out, spaces = appendRepeated(out, ' ', spaces), 0
	}
	out = appendRepeated(append(out, prefix...), '0', zeros)
	return appendRepeated(append(out, body...), ' ', spaces)
}

func appendRepeated(out []byte, c byte, n int) []byte {
	for range n {
		out = append(out, c)
	}
	return out
}
