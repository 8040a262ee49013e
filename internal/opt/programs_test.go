package opt_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
)

func compile(text string, level slango.Optimization) (*slango.Program, error) {
	files := fstest.MapFS{"main.slang": {Data: []byte(text)}}
	return slango.Compile("main.slang", slango.Options{FS: files, Optimize: level, VerifyIR: true})
}

func TestFaultsAreStillReported(t *testing.T) {
	for name, text := range map[string]string{
		"inlined variable": "static int* p; void local() { int x = 1; p = &x; } void main() { local(); printf(\"%d\", *p); }",
		"ended block":      "void main() { int* p = nullptr; if (p == nullptr) { int x = 1; p = &x; } *p = 2; }",
		"earlier turn":     "void main() { int* p = nullptr; for (int i = 0; i < 2; i++) { int x = i; if (i == 1) x = *p; p = &x; } }",
		"unused load":      "void main() { let p = allocate<int>(1); *p = 1; deallocate(p); let x = *p; }",
		"moved storage":    "void main() { List<int> xs = { 1 }; let p = xs.data; let x = *p; __move(xs); printf(\"%d\", x + *p); }",
		"null":             "int first(int* p) { return *p; } void main() { first(nullptr); }",
	} {
		t.Run(name, func(t *testing.T) {
			want := interpret(t, "import std;\n"+text, slango.O0)
			if want.ExitCode != 134 {
				t.Fatalf("no fault without the optimizer: %+v", want)
			}
			if diff := cmp.Diff(want, interpret(t, "import std;\n"+text, slango.O2)); diff != "" {
				t.Errorf("(-unoptimized +optimized):\n%s", diff)
			}
		})
	}
}

func TestErrorsInDeadCodeAreStillReported(t *testing.T) {
	for _, statement := range []string{`printf("%d");`, "int huge[1000000000]; huge[0] = 1;"} {
		text := "void f(bool runs) { if (runs) { " + statement + " } } void main() { f(false); }"
		_, want := compile(text, slango.O0)
		if _, got := compile(text, slango.O2); want == nil || got == nil || got.Error() != want.Error() {
			t.Errorf("%s gives %v, but optimized %v", statement, want, got)
		}
	}
}

// TestAbstractionsVanish checks that each function comes to loops of plain loads, stores and arithmetic.
func TestAbstractionsVanish(t *testing.T) {
	for name, body := range map[string]string{
		"counted":  "for (int64_t i = 0; i < xs.count; i++) xs[i] = xs[i] * 2 + xs[i];",
		"for-in":   "for (let x in xs) sum += x;",
		"span":     "let span = xs.span(); for (int64_t i = 0; i < span.count; i++) sum += span[i];",
		"and":      "for (int64_t i = 0; sum < 100 && i < xs.count; i++) sum += xs[i];",
		"arrays":   "for (int i = 0; i < 8; i++) for (int j = i; j >= 0; j--) sum += table[j] + table[sum & 7] / (i + 1);",
		"closure":  "let add = [&](int64_t x) => { sum += x; }; for (let x in xs) add(x);",
		"optional": "Optional<int64_t> best = none; for (let x in xs) if (!best.hasValue || x > best.value) best = x; sum = best.value;",
	} {
		t.Run(name, func(t *testing.T) {
			program, err := compile(`import std;
				static int64_t table[8] = { 1, 2, 3 };
				[noinline] int64_t work(inout List<int64_t> xs) { int64_t sum = 0; `+body+` return sum; }
				void main() { List<int64_t> xs = { 1 }; work(xs); }`, slango.O2)
			if err != nil {
				t.Fatal(err)
			}
			_, work, _ := strings.Cut(program.IR(), "func @work")
			work, _, _ = strings.Cut(work, "\n}")
			if !strings.Contains(work, "loop") || regexp.MustCompile(`trap "(.*range|div)|call|= var`).MatchString(work) {
				t.Errorf("a check, call or variable is left in %s", work)
			}
		})
	}
}
