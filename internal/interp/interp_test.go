package interp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/pipeline"
	"github.com/slango-lang/slango/internal/source"
)

// load makes a Legal program of the body of main and of other declarations.
func load(t testing.TB, body, declarations string) (*ir.Module, *source.Set) {
	t.Helper()
	text := "func @main(%argc: int, %argv: **uint8_t) -> int { " + body + "%ok: int = const 0\nreturn %ok\n}\nentry @main\n" + declarations
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	var sink diag.Sink
	pipeline.Legalize(m, &sink)
	if err := ir.Verify(m); err != nil || sink.Errors() > 0 {
		t.Fatal(err, sink.Diagnostics())
	}
	files := &source.Set{}
	files.Add("test.ir", text)
	return m, files
}

// transcript returns both streams as they interleave, then the exit code.
func transcript(t *testing.T, m *ir.Module, files *source.Set) string {
	t.Helper()
	var out strings.Builder
	code, err := Run(t.Context(), m, files, Options{Args: []string{"test", "one"}, Stdout: &out, Stderr: &out})
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%sexit %d\n", &out, code)
}

// TestPrograms reads archives whose comment holds declarations, and whose files are in pairs: the body
// of a main function, and its transcript.
func TestPrograms(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i := 0; i < len(archive.Files); i += 2 {
			body := archive.Files[i]
			t.Run(body.Name, func(t *testing.T) {
				m, files := load(t, string(body.Data), string(archive.Comment))
				golden.Member(t, path, archive, i+1, transcript(t, m, files))
			})
		}
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestEndlessProgramsStop(t *testing.T) {
	m, files := load(t, "printf \"%9999d\" %argc\nloop ^l {\ncontinue ^l\n}\n", "")
	ctx, cancel := context.WithCancel(t.Context())
	cancelling := writerFunc(func(p []byte) (int, error) {
		cancel()
		return len(p), nil
	})
	if _, err := Run(ctx, m, files, Options{Stdout: cancelling}); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancellation: got %v", err)
	}
	closed := writerFunc(func([]byte) (int, error) { return 0, io.ErrClosedPipe })
	if _, err := Run(t.Context(), m, files, Options{Stdout: closed}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("after a failed write: got %v", err)
	}
}

func TestNoEntry(t *testing.T) {
	if _, err := Run(t.Context(), &ir.Module{}, &source.Set{}, Options{}); err == nil {
		t.Error("a module with no entry ran")
	}
}

func benchmark(b *testing.B, body, declarations string) {
	m, files := load(b, body, declarations)
	b.ReportAllocs()
	for b.Loop() {
		if code, err := Run(b.Context(), m, files, Options{}); code != 0 || err != nil {
			b.Fatal(code, err)
		}
	}
}

func BenchmarkStart(b *testing.B) { benchmark(b, "", "") }

func BenchmarkFibonacci25(b *testing.B) {
	benchmark(b, "%n: int = const 25\n%0: int = call @fib %n\n", `func @fib(%n: int) -> int {
		%one: int = const 1
		%small: bool = le %n, %one
		if ^if %small {
			return %n
		} else {
			exit ^if
		}
		%a: int = sub %n, %one
		%b: int = sub %a, %one
		%x: int = call @fib %a
		%y: int = call @fib %b
		%sum: int = add %x, %y
		return %sum
	}`)
}

func BenchmarkMillionElements(b *testing.B) {
	benchmark(b, `%array: *[1024]int = var
		%zero: int = const 0
		%one: int = const 1
		%mask: int = const 1023
		%n: int = const 1000000
		loop ^l %zero (%i: int) {
			%index: int = and %i, %mask
			%p: *int = element %array, %index
			%x: int = load %p
			%sum: int = add %x, %i
			store %p, %sum
			%next: int = add %i, %one
			%more: bool = lt %next, %n
			if %more {
				continue ^l %next
			} else {
				exit ^l
			}
			unreachable
		}
	`, "")
}
