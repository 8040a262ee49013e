package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// The user's functions are specialized to the scalar constants that their constexpr parameters are given,
// so that static_assert can test those, and is not reached in the branches that they rule out.

// withConstants returns the instance of callee for the constants among its arguments.
func (l *lowerer) withConstants(callee *instance, args []*ir.Inst) *instance {
	if callee.builtin || callee.key.role != callable || callee.fn.Body == nil && callee.build == nil {
		return callee
	}
	var constants []*types.Type
	for i, param := range callee.proto.params {
		if bits, isConstant := args[i].Bits(); isConstant && param.isConstexpr {
			if constants == nil {
				constants = slices.Repeat([]*types.Type{l.table.Void}, len(args))
			}
			constants[i] = l.table.Const(int64(bits))
		}
	}
	if constants == nil {
		return callee
	}
	key := callee.key
	key.target = l.table.Of(types.Pack, constants...)
	return l.specialized(key)
}

// given returns parameter i, or the constant that the function is specialized to.
func (f *function) given(i int) *ir.Inst {
	x, key := f.params[i], f.inst.key
	if key.role != callable && key.role != primalGlue || key.target == nil || key.target.Args[i].Kind != types.Const {
		return x
	}
	return f.b.Const(x.Type.Scalar, scalar.Bits(key.target.Args[i].Int))
}

// awaitsConstants reports a function that, like a generic one, is lowered only for its calls.
func (l *lowerer) awaitsConstants(d *types.Decl) bool {
	return !l.isExported(d) && slices.ContainsFunc(l.prog.Signature(d).Params, func(p typed.Param) bool { return p.Constexpr })
}
