package bindgen_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
)

var seed = flag.Uint64("seed", 1, "for the random headers")

type chooser struct{ *rand.Rand }

func (c chooser) pick(choices ...string) string { return choices[c.IntN(len(choices))] }

func (c chooser) integerType() string {
	return c.pick("_Bool", "char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long long", "unsigned long long", "enum level")
}

// expression has no undefined behaviour, given that signed integers wrap.
func (c chooser) expression(depth int) string {
	if depth == 0 {
		return c.pick("a", "b", "c", "a", "b", "c", "HIGH", "7", "-1", "0x80000000", "2147483648", "300u", "5ll", `'\377'`, "sizeof(short)")
	}
	x, y := c.expression(depth-1), c.expression(c.IntN(depth))
	switch c.IntN(8) {
	case 0:
		return "(" + c.pick("-", "~", "!", "("+c.integerType()+")") + "(" + x + "))"
	case 1:
		return "(" + x + c.pick(" / 3", " % 5u", " / -7ll", " << 9", " >> 3ull", " * 0.5f < 9", " + 0.25 > 0") + ")"
	case 2:
		return "(" + c.expression(0) + " ? " + x + " : " + y + ")"
	}
	return "(" + x + " " + c.pick("+", "-", "*", "&", "|", "^", "<", ">=", "==", "&&", "||") + " " + y + ")"
}

func TestRandomExpressions(t *testing.T) {
	c, dir := chooser{rand.New(rand.NewPCG(*seed, 0))}, t.TempDir()
	header, calls := "enum level { LOW, HIGH = 200 };\n", ""
	for i := range 80 {
		header += fmt.Sprintf("static inline long long f%d(long long x, long long y) { %s a = x; %s b = y; %s c = x; c %s= %s; return %s; }\n",
			i, c.integerType(), c.integerType(), c.integerType(), c.pick("", "+", "*", "^"), c.expression(1), c.expression(4))
		calls += fmt.Sprintf("printf(\"f%d %%lld %%lld\\n\", f%[1]d(-3, 77), f%[1]d(%dll, -%dll));\n", i, c.Int64(), c.Int32())
	}
	l := library{header: write(t, filepath.Join(dir, "random.h"), header)}
	got := runSlang(t, "import random;\nvoid main() {\n"+calls+"}", slango.BuildOptions{}, l)
	want := runC(t, "-fwrapv", write(t, filepath.Join(dir, "main.c"), "#include <stdio.h>\n#include \"random.h\"\nint main(void) {\n"+calls+"}"))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-C +Slang:\n%s\n%s", diff, header)
	}
}

func (c chooser) fields(prefix string, earlier []string) (text string) {
	for i := range 1 + c.IntN(5) {
		name := fmt.Sprint(prefix, i)
		switch choice := c.IntN(10); {
		case choice < 3:
			text += fmt.Sprintf("%s %s : %d; ", c.pick("unsigned char", "short", "unsigned", "long long"), name, 1+c.IntN(8))
		case choice == 3:
			text += fmt.Sprintf("int %s; %s : %d; ", name, c.pick("char", "int", "long long"), c.IntN(3)*4)
		case choice == 4 && len(prefix) < 3:
			text += c.pick("struct", "union") + " { " + c.fields(name, earlier) + "}; "
		case choice == 5 && len(earlier) > 0:
			text += c.pick(earlier...) + " " + name + "; "
		default:
			text += c.pick("char", "short", "int", "double", "void*", "long double") + " " + name + c.pick("", "", "[3]") +
				c.pick("", "", "", "", "", "", "", "", " __attribute__((packed))", " __attribute__((aligned(16)))") + "; "
		}
	}
	return text
}

func TestRandomRecords(t *testing.T) {
	c := chooser{rand.New(rand.NewPCG(*seed, 0))}
	var header strings.Builder
	var earlier []string
	for i := range 60 {
		keyword, attribute := c.pick("struct", "struct", "union"), c.pick("", "", "", "__attribute__((packed))", "__attribute__((aligned(32)))")
		fmt.Fprintf(&header, "#pragma pack(%s)\n%s %s r%d { %s};\n", c.pick("", "", "", "", "1", "2", "4"), keyword, attribute, i, c.fields("f", earlier))
		earlier = append(earlier[max(0, len(earlier)-2):], fmt.Sprintf("%s r%d", keyword, i))
	}
	compareWithC(t, library{header: write(t, filepath.Join(t.TempDir(), "random.h"), header.String()+"#pragma pack()\n")})
}
