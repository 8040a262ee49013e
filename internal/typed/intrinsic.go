package typed

import "github.com/slango-lang/slango/internal/scalar"

var operatorIntrinsics = [...]struct {
	name string
	op   scalar.Op
}{
	{"add", scalar.Add}, {"sub", scalar.Sub}, {"mul", scalar.Mul}, {"div", scalar.Div},
	{"cmpEQ", scalar.Eq}, {"cmpNE", scalar.Ne}, {"cmpLT", scalar.Lt}, {"cmpLE", scalar.Le}, {"cmpGT", scalar.Gt}, {"cmpGE", scalar.Ge},
}

// OperatorOfIntrinsic returns the operator that slangc has a name for. A program's own __intrinsic_op may name only these.
func OperatorOfIntrinsic(name string) (scalar.Op, bool) {
	for _, known := range operatorIntrinsics {
		if known.name == name {
			return known.op, true
		}
	}
	return 0, false
}
