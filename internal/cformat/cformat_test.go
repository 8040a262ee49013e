package cformat

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func specOf(format string) Spec { return *slices.Collect(Pieces(format))[0].Spec }

func TestPrintsAsGlibcDoes(t *testing.T) {
	for _, c := range []struct {
		format  string
		operand int64
		want    string
	}{
		{"%d", math.MinInt32, "-2147483648"}, {"%lld", math.MinInt64, "-9223372036854775808"}, {"%hhd", 200, "-56"},
		{"%u", -1, "4294967295"}, {"%+05d", 42, "+0042"}, {"% d", 42, " 42"}, {"%-05d", -4, "-4   "}, {"%08.3d", 7, "     007"},
		{"%.0d", 0, ""}, {"%#.0o", 0, "0"}, {"%#o", 8, "010"}, {"%#x", 0, "0"}, {"%#08X", 255, "0X0000FF"},
		{"%3c", 'a', "  a"}, {"%p", 0, "(nil)"}, {"%p", 255, "0xff"},
	} {
		if got := string(specOf(c.format).AppendInteger(nil, uint64(c.operand))); got != c.want {
			t.Errorf("%s of %d: got %q, want %q", c.format, c.operand, got, c.want)
		}
	}
	for _, c := range []struct {
		format  string
		operand float64
		want    string
	}{
		{"%f", 1.5, "1.500000"}, {"%.0f", 2.5, "2"}, {"%#.0f", 3, "3."}, {"%+08.2f", -0.001, "-0000.00"},
		{"%e", 12345.678, "1.234568e+04"}, {"%#.0E", 1e100, "1.E+100"},
		{"%g", 100000, "100000"}, {"%g", 999999.5, "1e+06"}, {"%g", 0.0001, "0.0001"}, {"%g", 0.00001, "1e-05"},
		{"%g", 0, "0"}, {"%#g", 1, "1.00000"}, {"%#g", 999999.5, "1.e+06"}, {"%.0g", 25, "2e+01"},
		{"%a", 1, "0x1p+0"}, {"%a", 0, "0x0p+0"}, {"%.0a", 1.5, "0x2p+0"}, {"%a", 5e-324, "0x0.0000000000001p-1022"},
		{"%012.2A", -0.1, "-0X001.9AP-4"}, {"%.15a", 1, "0x1.000000000000000p+0"},
		{"%06f", math.Inf(-1), "  -inf"}, {"%G", math.Inf(1), "INF"}, {"%f", math.Copysign(math.NaN(), -1), "nan"},
	} {
		if got := string(specOf(c.format).AppendFloat(nil, c.operand)); got != c.want {
			t.Errorf("%s of %v: got %q, want %q", c.format, c.operand, got, c.want)
		}
	}
}

func TestStars(t *testing.T) {
	operands := []int32{-6, 2}
	spec := specOf("%*.*s").Resolve(func() (n int32) {
		n, operands = operands[0], operands[1:]
		return n
	})
	if got := string(spec.AppendText(nil, []byte("text"))); got != "te    " {
		t.Errorf("got %q", got)
	}
}

func FuzzPieces(f *testing.F) {
	for _, seed := range []string{"a%%b%-+ #012.5lld", "%*.*v3f%", "%99999999999999999999d\x00%d", "%.hhx"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, format string) {
		var whole strings.Builder
		for piece := range Pieces(format) {
			if piece.Spec == nil {
				piece.Text = strings.ReplaceAll(piece.Text, "%", "%%")
			} else if s := *piece.Spec; s.Class() != Unknown && specOf(s.String()) != s {
				t.Errorf("%q is respelled as %q", piece.Text, s)
			}
			whole.WriteString(piece.Text)
		}
		if want, _, _ := strings.Cut(format, "\x00"); whole.String() != want {
			t.Errorf("the pieces of %q make %q", want, whole.String())
		}
	})
}
