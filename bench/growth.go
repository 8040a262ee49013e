package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/slango-lang/slango"
)

// A pattern makes the body of a function with n of something, such as defers. It may read the int x.
type pattern struct {
	name string
	body func(n int) string
}

var patterns = [...]pattern{
	{"defers and exits in a row", func(n int) string {
		return repeat(n, "defer note(%[1]d);\nif (x == %[1]d) return;\n")
	}},
	{"nested scopes with exits", func(n int) string {
		return repeat(n, "{\ndefer note(%[1]d);\nif (x == %[1]d) return;\n") + strings.Repeat("}\n", n)
	}},
	{"defers inside defers", func(n int) string {
		return repeat(n, "do {\ndefer {\nnote(%[1]d);\n") + repeat(n, "}\nif (x == %[1]d) break;\nnote(-%[1]d);\n} while (false);\n")
	}},
}

// repeat joins n copies of format, each given its own number.
func repeat(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

// growth shows how the generated C grows with ten times the cleanups.
func (b *bench) growth(context.Context) error {
	const few, many = 8, 80
	b.row("lines of C added by\t%d\t%d\tgrowth", few, many)
	for _, p := range patterns {
		var lines [3]int
		for i, n := range [...]int{0, few, many} {
			var err error
			if lines[i], err = b.linesOfC(p.body(n)); err != nil {
				return err
			}
		}
		// What a program with no cleanups needs is left out, or it would flatter the ratio.
		small, large := lines[1]-lines[0], lines[2]-lines[0]
		b.row("%s\t%d\t%d\t%.1fx", p.name, small, large, float64(large)/float64(small))
	}
	return nil
}

func (b *bench) linesOfC(body string) (int, error) {
	text := "void note(int n) { printf(\"%d\\n\", n); }\n" +
		"void work(int x)\n{\n" + body + "note(0);\n}\n" +
		"void main(int argc, NativeString* argv) { work(argc); }\n"
	path := b.source("growth.slang")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		return 0, err
	}
	program, err := slango.Compile(path, slango.Options{})
	if err != nil {
		return 0, err
	}
	code := program.C()
	return bytes.Count(code, []byte("\n")) - bytes.Count(code, []byte("\n#line ")), nil
}
