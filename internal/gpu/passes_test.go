package gpu

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
)

// TestPasses runs a pass on the first file of each archive testdata/PASS-CASE.txtar. The second holds the IR after it.
func TestPasses(t *testing.T) {
	passes := map[string]func(*ir.Module){
		"structure":  func(m *ir.Module) { Structure(m, &diag.Sink{}) },
		"traps":      dropTraps,
		"unions":     LowerUnions,
		"operations": func(m *ir.Module) { LowerOperations(m, &diag.Sink{}) },
		"shapes":     ReplaceShapes,
	}
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".txtar")
		t.Run(name, func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			m, err := ir.Parse(string(archive.Files[0].Data))
			if err != nil {
				t.Fatal(err)
			}
			pass, _, _ := strings.Cut(name, "-")
			passes[pass](m)
			if err := ir.Verify(m); err != nil {
				t.Fatal(err)
			}
			golden.Member(t, path, archive, 1, m.String())
		})
	}
}
