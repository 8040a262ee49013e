package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Calls of C's variadic functions.

// promoteRest converts the operands that go to `...`, now that their types are known.
func (f *function) promoteRest(proto *prototype, operands []typed.Expr) {
	for i := len(proto.params); proto.fixed != 0 && i < len(operands); i++ {
		e := operands[i]
		t := f.typeOf(e)
		if operands[i] = f.prog.Promotion(&substituted{typed.Node{T: t, At: e.Span()}, e, f.subst}); operands[i] == nil {
			f.errorf(inArguments, diag.InvalidCVarArg, "a value of type '%s' cannot be passed to C's '...'", t)
			operands[i] = &typed.Default{Node: typed.Node{T: f.table.NullPtr, At: e.Span()}}
		}
	}
}

// variadicTypes returns the types of all the operands of a call of a variadic function. Each such list has a declaration of its own.
func (f *function) variadicTypes(proto *prototype, operands []typed.Expr) *types.Type {
	list := parameterTypes(proto.params)
	for _, e := range operands[len(list):] {
		list = append(list, f.typeOf(e))
	}
	return f.table.Of(types.Pack, list...)
}

// withVarArgs returns a function value, and its prototype, as taking exactly these operands.
func (f *function) withVarArgs(callee *ir.Inst, proto *prototype, operands []typed.Expr) (*ir.Inst, *prototype) {
	if proto.fixed == 0 {
		return callee, proto
	}
	f.promoteRest(proto, operands)
	proto = proto.withTypes(f.variadicTypes(proto, operands))
	return f.convert(callee, f.b.Types.Function(f.signature(proto))), proto
}
