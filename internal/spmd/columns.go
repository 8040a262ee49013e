package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// minRowLength is the least constant factor that is taken for the length of a row, and not for the size of a record.
const minRowLength = 32

// WalksDownColumns reports whether f multiplies an index by the length of a row on the way to an address, so that
// neighbouring threads use memory that is far apart. Of a vector it follows the first element.
func WalksDownColumns(f *ir.Func, index *ir.Inst) bool {
	const (
		along = 1 + iota
		down
	)
	moves := make([]uint8, f.InstCount)
	moves[index.ID] = along
	for in := range f.Body.All() {
		switch in.Op {
		case ir.OpOffset, ir.OpElement:
			if moves[in.Args[1].ID] == down {
				return true
			}
		case ir.OpMake, ir.OpExtract, ir.OpConvert:
			if in.Imm == 0 && len(in.Args) > 0 && in.Type.IsNumeric() && in.Type.Scalar.IsInteger() {
				moves[in.ID] = moves[in.Args[0].ID]
			}
		case ir.OpBinary:
			x, y := in.Args[0], in.Args[1]
			if moves[x.ID] < moves[y.ID] {
				x, y = y, x
			}
			switch op := scalar.Op(in.Imm); {
			case moves[x.ID] == 0:
			case op == scalar.Mul && (y.Op != ir.OpConst || y.Imm >= minRowLength), op == scalar.Shl && y.Op == ir.OpConst && 1<<y.Imm >= minRowLength:
				moves[in.ID] = down
			case op == scalar.Add, op == scalar.Sub, op == scalar.Mul, op == scalar.Shl, op == scalar.And:
				moves[in.ID] = moves[x.ID]
			}
		}
	}
	return false
}
