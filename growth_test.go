package slango_test

import (
	"fmt"
	"strings"
	"testing"
)

// growthShapes write the body of a function with n cleanups and n exits.
var growthShapes = map[string]func(n int) string{
	"defers and returns": func(n int) string {
		return numbered(n, "defer note(%d);\nif (x == %[1]d) return;\n")
	},
	"destructors and errors": func(n int) string {
		return numbered(n, "Guard g%d = Guard(%[1]d);\ntry fail(x == %[1]d);\n")
	},
	"loop exits": func(n int) string {
		return "for (int i = 0; i < x; i++) {\n" +
			numbered(n, "defer note(%d);\nif (i == %[1]d) continue;\nif (x == %[1]d) break;\n") + "}"
	},
	"nested scopes": func(n int) string {
		return numbered(n, "if (x > %d) {\ndefer note(%[1]d);\nif (x == %[1]d + 1) return;\n") + strings.Repeat("}", n)
	},
	"nested defers": func(n int) string {
		return numbered(n, "do {\ndefer {\nnote(%d);\n") + numbered(n, "}\nif (x == %d) break;\nnote(x);\n} while (false);\n")
	},
}

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func growthProgram(body string) string {
	return `
enum Failure { Failed }
void note(int n) { printf("%d\n", n); }
void fail(bool now) throws Failure { if (now) throw Failure.Failed; }
struct Guard { int id; __deinit() { note(id); } }
void work(int x) throws Failure {
` + body + `
}
int main(int argc, NativeString* argv) {
	do { try work(argc); } catch (e : Failure) { return 1; }
	return 0;
}`
}

// The measure is statements beyond those of an empty function: bytes would count the digits of names.
func TestCodeGrowsLinearly(t *testing.T) {
	t.Parallel()
	statements := func(t *testing.T, body string) int {
		t.Helper()
		return strings.Count(string(mustCompile(t, growthProgram(body)).C()), ";")
	}
	for name, shape := range growthShapes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			base := statements(t, "")
			small, large := statements(t, shape(8))-base, statements(t, shape(80))-base
			if large > 12*small {
				t.Errorf("ten times the source takes the code from %d to %d statements", small, large)
			}
		})
	}
}

func TestLargeCleanupsAgreeOnEveryBackEnd(t *testing.T) {
	t.Parallel()
	for name, shape := range growthShapes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options, args := inMemory(growthProgram(shape(80))), make([]string, 70)
			run := func(b backEnd) outcome { return b.run(t, b.compile(t, "main.slang", options), args...) }
			want := run(backEnds()[0])
			if strings.Count(want.Stdout, "\n") < len(args) {
				t.Fatalf("too few cleanups ran: %+v", want)
			}
			for _, b := range backEnds()[1:] {
				if got := run(b); got != want {
					t.Errorf("%s gives %+v, but the interpreter %+v", b.name, got, want)
				}
			}
		})
	}
}
