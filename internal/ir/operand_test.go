package ir

import "testing"

func TestOperands(t *testing.T) {
	m, err := Parse(`
		struct $Pair { first: int, second: int }

		func @copy(borrow %from: *int, out %to: *int) expanded {
			return
		}
		func @f(%pair: *$Pair) expanded {
			%first: *int = field 0 %pair
			%named: *int = borrow %first
			%second: *int = field 1 %pair
			call @copy %named, %second
			return
		}`)
	if err != nil {
		t.Fatal(err)
	}
	body := m.Funcs[1].Body
	named, call := body.Insts[1], body.Insts[3]
	if named.Outermost() != body.Params[0] || call.Outermost() != call {
		t.Error("Outermost does not go through projections, and only those")
	}
	if named.Passes(0) != ByValue || call.Passes(0) != ByBorrow || call.Passes(1) != ByOut {
		t.Errorf("the conventions are %v, %v and %v", named.Passes(0), call.Passes(0), call.Passes(1))
	}
	if call.FillsOrEmpties(0) || !call.FillsOrEmpties(1) {
		t.Error("only the out argument is filled")
	}
}
