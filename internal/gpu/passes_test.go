package gpu

import (
	"testing"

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
	golden.Passes(t, func(t *testing.T, pass, input string) string {
		m, err := ir.Parse(input)
		if err != nil {
			t.Fatal(err)
		}
		passes[pass](m)
		if err := ir.Verify(m); err != nil {
			t.Fatal(err)
		}
		return m.String()
	})
}
