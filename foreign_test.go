package slango_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
)

// Each NAME.prints in testdata/foreign is the output of NAME.slang, linked with NAME.c if there is one.
func TestCallsOfC(t *testing.T) {
	t.Parallel()
	outputs, _ := filepath.Glob("testdata/foreign/*.prints")
	for _, output := range outputs {
		name := strings.TrimSuffix(output, ".prints")
		want, err := os.ReadFile(output)
		if err != nil {
			t.Fatal(err)
		}
		for _, b := range backEnds() {
			if b.build == nil {
				continue
			}
			b.build.Files, _ = filepath.Glob(name + ".c")
			t.Run(filepath.Base(name)+"/"+b.name, func(t *testing.T) {
				t.Parallel()
				got := b.run(t, b.compile(t, name+".slang", slango.Options{VerifyIR: true}))
				if diff := cmp.Diff(outcome{Stdout: string(want)}, got); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		}
	}
}

func TestTheInterpreterNamesWhatCDefines(t *testing.T) {
	t.Parallel()
	for want, text := range map[string]string{
		"'dprintf' is defined in C": `__extern_cpp int dprintf(int file, NativeString format, ...); void main() { dprintf(1, "%d", 2); }`,
		"'labs' is defined in C":    `[CName("labs")] __extern_cpp int64_t size(int64_t x); void main() { let f = size; f(1); }`,
		"'opterr' is defined in C":  `__extern_cpp __global int opterr; int main() { return opterr; }`,
		"'one' is defined in C":     `int one() { __intrinsic_asm "1"; } int main() { return one(); }`,
	} {
		path := filepath.Join(t.TempDir(), "main.slang")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		interpreter := backEnds()[0]
		if got := interpreter.run(t, interpreter.compile(t, path, slango.Options{VerifyIR: true})); got.ExitCode == 0 || !strings.Contains(got.Stderr, want) {
			t.Errorf("want %q, got %+v", want, got)
		}
	}
}
