package autodiff

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/ownership"
)

// TestForward differentiates the first file of each archive testdata/forward-CASE.txtar.
// The second holds the functions that this made, or the errors.
func TestForward(t *testing.T) {
	paths, _ := filepath.Glob("testdata/forward-*.txtar")
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			golden.Member(t, path, archive, 1, madeFrom(t, string(archive.Files[0].Data)))
		})
	}
}

func madeFrom(t *testing.T, text string) string {
	t.Helper()
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	requireValid(t, m)
	if again, err := ir.Parse(m.String()); err != nil || again.String() != m.String() {
		t.Fatalf("the text form does not read back: %v\n%v", err, m)
	}
	var sink diag.Sink
	var out strings.Builder
	given := len(m.Funcs)
	Differentiate(m, &sink)
	for _, d := range sink.Diagnostics() {
		fmt.Fprintf(&out, "line %d: %s\n", 1+strings.Count(text[:d.Span.Start], "\n"), d.Message)
		for _, note := range d.Notes {
			fmt.Fprintf(&out, "  line %d: %s\n", 1+strings.Count(text[:note.Span.Start], "\n"), note.Message)
		}
	}
	if sink.Errors() == 0 {
		requireValid(t, m)
		for _, f := range m.Funcs[given:] {
			out.WriteString(f.String())
		}
	}
	return out.String()
}

func requireValid(t *testing.T, m *ir.Module) {
	t.Helper()
	if err := ir.Verify(m); err != nil {
		t.Fatalf("%v\n%v", err, m)
	}
	for _, f := range m.Funcs {
		if err := ownership.Verify(f); err != nil {
			t.Fatalf("%v\n%v", err, m)
		}
	}
}
