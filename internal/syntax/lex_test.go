package syntax

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
)

func TestScan(t *testing.T) {
	for text, want := range map[string]string{
		"a>>=b->c...d::e":           "a@0 >>=@1 b@4 ->@5 c@7 ...@8 d@11 ::@12 e@14",
		"a/*x*/b//c\nd":             "a@0 b@6 d@11",
		"/*/ */a":                   "a@6",
		"br\\\neak\\\n;\\\n\\\n x":  "break@0 ;@9 x@15",
		"// a \\\n b\nc":            "c@10",
		"1.xx 1.e-3f .5 1#INF 0xe+": "1@0 .@1 xx@2 1.e-3f@5 .5@12 1#INF@15 0xe@21 +@24",
		"größe 変数":                  "größe@0 変数@8",
		`"a\"b" '\'' R"x(")")x"`:    `"a\"b"@0 '\''@7 R"x(")")x"@12`,
		"R\"(a\\\n)\" b":            "R\"(a\\\n)\"@0 b@9",
		"// \xE9\na":                "a@5",
	} {
		var got []string
		for _, token := range Scan(text, 0) {
			if token.Kind != EOF {
				got = append(got, fmt.Sprintf("%s@%d", token.Text, token.Pos))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestEachSpellingScansAsItsKind(t *testing.T) {
	for kind := LParen; kind <= ShrAssign; kind++ {
		if tokens := Scan(kind.Spelling(), 1); len(tokens) != 2 || tokens[0].Kind != kind {
			t.Errorf("%q scans as %v", kind.Spelling(), tokens)
		}
	}
}

func TestLiterals(t *testing.T) {
	const bad = "(BadExpr)"
	for _, c := range []struct {
		text, want string
		code       diag.Code
	}{
		{"2147483647", "2147483647", 0},
		{"2147483648", "int64_t:2147483648", 0},
		{"-2147483648", "-2147483648", 0},
		{"-2147483649", "int64_t:-2147483649", 0},
		{"-9223372036854775808", "int64_t:-9223372036854775808", 0},
		{"9223372036854775808", "uint64_t:9223372036854775808", diag.IntegerLiteralTooLarge},
		{"9223372036854775808z", "uintptr_t:9223372036854775808", diag.IntegerLiteralTooLarge},
		{"18446744073709551616u", bad, diag.IntegerLiteralTooLargeForAnyType},
		{"0x80000000", "uint:2147483648", 0},
		{"0xFFFFFFFFFFFFFFFFz", "intptr_t:-1", 0},
		{"-1u", "uint:4294967295", 0},
		{"5000000000U", "uint64_t:5000000000", 0},
		{"1L", "1", 0},
		{"1LL", "int64_t:1", 0},
		{"1llu", "uint64_t:1", 0},
		{"0b1_01", "5", 0},
		{"017", "15", diag.OctalLiteral},
		{"09", bad, diag.InvalidDigitForBase},
		{"0x", bad, diag.InvalidDigitForBase},
		{"1f", bad, diag.InvalidLiteral},
		{"1uu", bad, diag.InvalidLiteral},

		{"0.1", "float:0.10000000149011612", 0},
		{"0.1lf", "double:0.1", 0},
		{"-0.", "float:-0", 0},
		{"1.00000005960464477540f", "float:1.0000001192092896", 0},
		{"65519.9h", "half:65504", 0},
		{"65520.0h", "half:+Inf", diag.FloatLiteralUnrepresentable},
		{"1e39", "float:+Inf", diag.FloatLiteralUnrepresentable},
		{"1e-46", "float:0", diag.FloatLiteralTooSmall},
		{"-0#INFh", "half:-Inf", 0},
		{"0xC.8p0", "float:12.5", 0},
		{"0x1p-1074l", "double:5e-324", 0},
		{"0x1.fffp0h", "half:1.9990234375", diag.FloatHexLiteralPrecisionLost},
		{"0x1.00000000000000001p0l", "double:1", diag.FloatHexLiteralPrecisionLost},
		{"0x1p99999999999", "float:+Inf", diag.FloatLiteralUnrepresentable},
		{"0x1p-99999999999", "float:0", diag.FloatLiteralTooSmall},
		{"0x1.8", bad, diag.InvalidLiteral},
		{"1e+", bad, diag.InvalidLiteral},
		{"1.0hF", bad, diag.InvalidLiteral},

		{`"a\n" "\x{41}B\101\0" R"(\n)"`, `"a\nABA\x00\\n"`, 0},
		{`"\u00e9\U0001F60A\u{41}\xFF"`, `"é😊A\xff"`, 0},
		{`"\q"`, `"\x00"`, diag.InvalidStringEscape},
		{`"\x{4"`, `"\x00"`, diag.InvalidStringEscape},
		{`"\u12"`, `"\x00"`, diag.InvalidUnicodeStringEscape},
		{`"\x100"`, `""`, diag.OutOfRangeEscape},
		{`"\uD800"`, `""`, diag.OutOfRangeEscape},
		{"\"\xE9\"", `"\xe9"`, diag.InvalidUTF8},
		{`'😊'`, "uint:128522", 0},
		{`'\x{FFFFFFFF}'`, "uint:4294967295", 0},
		{`'\777'`, "uint:0", diag.OutOfRangeEscape},
		{`'ab'`, "uint:97", diag.IllegalCharacterLiteral},
	} {
		r := parse("let x = "+c.text+";", VersionLegacy)
		var want []string
		if c.code != 0 {
			want = []string{fmt.Sprint("1:", c.code)}
		}
		got := dump(r.file.Decls[0].(*VarDecl).Init)
		if got != c.want || fmt.Sprint(r.reports()) != fmt.Sprint(want) {
			t.Errorf("%s: got %s %v, want %s %v", c.text, got, r.reports(), c.want, want)
		}
	}
}

// Rounding first to double and then to half goes wrong just beside a midpoint, so each is tried.
func TestHalfLiteralsRoundOnce(t *testing.T) {
	const largestHalf = 0x7BFF
	nudge := big.NewFloat(math.Ldexp(1, -100))
	for below := scalar.Bits(0); below < largestHalf; below++ {
		midpoint := big.NewFloat((scalar.ToFloat(scalar.Half, below) + scalar.ToFloat(scalar.Half, below+1)) / 2)
		for value, want := range map[*big.Float]scalar.Bits{
			new(big.Float).SetPrec(200).Sub(midpoint, nudge): below,
			midpoint: below + below&1,
			new(big.Float).SetPrec(200).Add(midpoint, nudge): below + 1,
		} {
			text := value.Text('e', 45) + "h"
			if _, got, _ := floatLiteral(Token{Text: text}, false, &diag.Sink{}); got != want {
				t.Fatalf("%s: got %#x, want %#x", text, got, want)
			}
		}
	}
}
