package c_test

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/backend/c"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

type result struct {
	Stdout, Stderr string
	Code           int
}

// optimized and sanitized are the ways in which the output is built. None relies on the
// flags that package toolchain adds, because users may compile the C themselves.
func optimized() []string { return []string{"gcc -O2", "clang -O2"} }

func sanitized() []string {
	const flags = " -O0 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
	return []string{"gcc" + flags, "clang" + flags}
}

func everyBuild() []string { return slices.Concat(optimized(), sanitized()) }

// runEach prints m, builds it with each command and no tolerance for warnings, and passes on what it does.
func runEach(t *testing.T, m *ir.Module, files *source.Set, builds []string, judge func(*testing.T, result)) {
	t.Helper()
	if err := ir.Verify(m); err != nil {
		t.Fatal(err)
	}
	unit := c.Print(m, files, c.Options{})
	code := unit.Text
	for _, build := range builds {
		words := strings.Fields(build)
		t.Run(words[0]+words[1], func(t *testing.T) {
			t.Parallel()
			exe := filepath.Join(t.TempDir(), "exe")
			args := slices.Concat(words[1:], strings.Fields("-std=c11 -Wall -Wextra -Werror -x c - -o"), []string{exe}, unit.Libraries)
			cc := exec.CommandContext(t.Context(), words[0], args...)
			cc.Stdin = bytes.NewReader(code)
			if log, err := cc.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%.4000s\n%.20000s", err, log, code)
			}
			var stdout, stderr strings.Builder
			program := exec.CommandContext(t.Context(), exe)
			program.Stdout, program.Stderr = &stdout, &stderr
			if err := program.Run(); program.ProcessState == nil {
				t.Fatal(err)
			}
			judge(t, result{stdout.String(), stderr.String(), program.ProcessState.ExitCode()})
		})
	}
}

// define adds a Legal function whose body build emits.
func define(m *ir.Module, name string, sig *ir.Signature, build func(b *ir.Builder, params []*ir.Inst)) *ir.Func {
	f := m.NewFunc(name, sig, source.Span{})
	f.Stage = ir.Legal
	b := ir.NewBuilder(m, nil)
	build(b, b.Begin(f))
	return f
}

// defineEntry gives m an entry that runs what build emits and returns zero. Argc is 1, which no optimizer knows.
func defineEntry(m *ir.Module, build func(b *ir.Builder, argc *ir.Inst)) {
	integer := m.Types.Scalar(scalar.Int32)
	sig := &ir.Signature{Params: []ir.Param{{Type: integer}, {Type: m.Types.Pointer(m.Types.Bytes())}}, Result: integer}
	m.Entry = define(m, "entry", sig, func(b *ir.Builder, params []*ir.Inst) {
		build(b, params[0])
		b.Return(b.Int(scalar.Int32, 0))
	})
}

// repeat emits a loop that counts from zero up to n.
func repeat(b *ir.Builder, n int, body func(i *ir.Inst)) {
	loop := b.Loop([]*ir.Inst{b.Int(scalar.Int32, 0)})
	b.In(loop.Regions()[0], func() {
		i := loop.Regions()[0].Params[0]
		b.When(b.Binary(scalar.Eq, i, b.Int(scalar.Int32, int64(n))), func() { b.Exit(loop) })
		body(i)
		b.Continue(loop, b.Binary(scalar.Add, i, b.Int(scalar.Int32, 1)))
	})
}
