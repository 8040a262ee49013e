package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/x448/float16"
)

var scalarSizes = map[string]int{
	"int8": 1, "uint8": 1, "int16": 2, "uint16": 2, "half": 2, "int": 4, "uint": 4, "float": 4, "int64": 8, "uint64": 8, "double": 8,
}

// encode reads text such as "int 1 2 float 0*4", and returns its bytes and the type of each value.
func encode(t *testing.T, text string) (data []byte, types []string) {
	scalar := ""
	for word := range strings.FieldsSeq(text) {
		if scalarSizes[word] > 0 {
			scalar = word
			continue
		}
		value, times, _ := strings.Cut(word, "*")
		for range count(t, cmp.Or(times, "1")) {
			data = append(data, binary.LittleEndian.AppendUint64(nil, bitsOf(t, scalar, value))[:scalarSizes[scalar]]...)
			types = append(types, scalar)
		}
	}
	return data, types
}

func bitsOf(t *testing.T, scalar, text string) uint64 {
	x, err := strconv.ParseFloat(text, 64)
	var bits uint64
	switch {
	case scalar == "half":
		bits = uint64(float16.Fromfloat32(float32(x)).Bits())
	case scalar == "float":
		bits = uint64(math.Float32bits(float32(x)))
	case scalar == "double":
		bits = math.Float64bits(x)
	case strings.HasPrefix(scalar, "int"):
		var n int64
		n, err = strconv.ParseInt(text, 0, 64)
		bits = uint64(n)
	default:
		bits, err = strconv.ParseUint(text, 0, 64)
	}
	if err != nil || scalar == "" {
		t.Fatalf("%q is not a value of type %q", text, scalar)
	}
	return bits
}

// decode returns a scalar as text, and as a number if it is floating-point.
func decode(scalar string, data []byte) (text string, x float64) {
	var word [8]byte
	copy(word[:], data)
	bits, unused := binary.LittleEndian.Uint64(word[:]), 64-8*scalarSizes[scalar]
	switch {
	case scalar == "half":
		x = float64(float16.Frombits(uint16(bits)).Float32())
	case scalar == "float":
		x = float64(math.Float32frombits(uint32(bits)))
	case scalar == "double":
		x = math.Float64frombits(bits)
	case strings.HasPrefix(scalar, "int"):
		return strconv.FormatInt(int64(bits<<unused)>>unused, 10), math.NaN()
	default:
		return strconv.FormatUint(bits, 10), math.NaN()
	}
	return strconv.FormatFloat(x, 'g', 7, 64), x
}

// matches reads as many values as the text has, and reports whether they are those. Floats may be off by a little.
func matches(t *testing.T, data *bytes.Buffer, text string) (found string, ok bool) {
	wanted, types := encode(t, text)
	if data == nil || data.Len() < len(wanted) {
		return "too little data", false
	}
	ok = true
	for _, scalar := range types {
		size := scalarSizes[scalar]
		got, x := decode(scalar, data.Next(size))
		want, y := decode(scalar, wanted[:size])
		tolerance := [...]float64{2: 4e-3, 4: 2e-4, 8: 1e-9}[size]
		ok = ok && (got == want || math.Abs(x-y) <= tolerance*max(math.Abs(y), 0.05) && !math.IsInf(y, 0))
		found, wanted = found+" "+got, wanted[size:]
	}
	return found, ok
}
