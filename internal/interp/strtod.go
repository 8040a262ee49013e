package interp

import (
	"math"
	"strconv"
	"strings"
)

const (
	decimalDigits = "0123456789"
	hexDigits     = decimalDigits + "abcdef"
)

// strtod returns the number at the start of text and its length, by the rules of C's function.
func strtod(text []byte) (x float64, length int) {
	s := scanner{text: text}
	s.skip(" \t\n\v\f\r")
	sign := 1.0
	if !s.accept("+") && s.accept("-") {
		sign = -1
	}
	start := s.at
	switch {
	case s.accept("infinity") || s.accept("inf"):
		x = math.Inf(1)
	case s.accept("nan"):
		x = math.Float64frombits(0x7ff8 << 48)
		s.attempt(func() bool {
			return s.accept("(") && s.skip("abcdefghijklmnopqrstuvwxyz_"+decimalDigits) >= 0 && s.accept(")")
		})
	case s.attempt(func() bool { return s.accept("0x") && s.mantissa(hexDigits) }):
		number := string(text[start:s.at]) + "p0" // Go requires the exponent
		if s.exponent("p") {
			number = string(text[start:s.at])
		}
		x, _ = strconv.ParseFloat(number, 64) // out of range, it gives infinity as C does
	case s.mantissa(decimalDigits):
		s.exponent("e")
		x, _ = strconv.ParseFloat(string(text[start:s.at]), 64)
	default:
		return 0, 0
	}
	return math.Copysign(x, sign), s.at
}

// scanner matches text without regard to case.
type scanner struct {
	text []byte
	at   int
}

// attempt consumes nothing if match fails.
func (s *scanner) attempt(match func() bool) bool {
	start := s.at
	if match() {
		return true
	}
	s.at = start
	return false
}

// one consumes a byte that is in a set of lower-case ones.
func (s *scanner) one(set string) bool {
	if s.at == len(s.text) {
		return false
	}
	c := s.text[s.at]
	if c >= 'A' && c <= 'Z' {
		c += 'a' - 'A'
	}
	if strings.IndexByte(set, c) < 0 {
		return false
	}
	s.at++
	return true
}

func (s *scanner) skip(set string) (count int) {
	for s.one(set) {
		count++
	}
	return count
}

func (s *scanner) accept(word string) bool {
	return s.attempt(func() bool {
		for i := range len(word) {
			if !s.one(word[i : i+1]) {
				return false
			}
		}
		return true
	})
}

func (s *scanner) mantissa(digits string) bool {
	count := s.skip(digits)
	if s.one(".") {
		count += s.skip(digits)
	}
	return count > 0
}

func (s *scanner) exponent(letter string) bool {
	return s.attempt(func() bool {
		if !s.one(letter) {
			return false
		}
		s.one("+-")
		return s.skip(decimalDigits) > 0
	})
}
