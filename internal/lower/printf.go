package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (f *function) printf(proto *prototype, args []*ir.Inst) {
	for _, p := range proto.params {
		if r := f.repr(p.typ); r.owned || r.hasCount {
			f.errorf(inCode, diag.Unsupported, "'printf' cannot print a '%s'", p.typ)
			return
		}
	}
	if args[0].Op == ir.OpString {
		f.b.Printf(args[0].Text(), args[1:]...)
		return
	}
	var values []*place
	for _, arg := range args[1:] {
		values = f.printable(arg, proto.params[0].typ, values)
	}
	elements := make([]*types.Type, len(values))
	for i, p := range values {
		elements[i] = p.typ
	}
	pack := f.table.Of(types.Pack, elements...)
	f.runCore("__printfDynamic", pack, f.hold(args[0], proto.params[0].typ), f.packOf(pack, values))
}

// printable appends x as the number, shape or text that a format made at run time can print.
func (f *function) printable(x *ir.Inst, text *types.Type, into []*place) []*place {
	switch {
	case x.Type == f.b.Types.Bytes():
		return append(into, f.hold(x, text))
	case isAddress(x.Type):
		x = f.convert(f.convert(x, f.b.Types.Bytes()), f.b.Types.Scalar(scalar.Uint64))
	case !x.Type.IsNumeric():
		f.errorf(inCode, diag.Unsupported, "'printf' can print only numbers, pointers and text")
		return into
	}
	t := f.table.Scalar(x.Type.Scalar)
	if size := f.table.Const(int64(x.Type.Len)); x.Type.Kind == ir.Vector {
		t = f.table.Of(types.Vector, t, size)
	} else if x.Type.Kind == ir.Matrix {
		t = f.table.Of(types.Matrix, t, size, f.table.Const(int64(x.Type.Elem.Len)))
	}
	return append(into, f.hold(x, t))
}

// withNativeStrings passes each String, StringView or array of characters to printf as a pointer to its text.
func (f *function) withNativeStrings(proto *prototype, operands []typed.Expr) (*prototype, []typed.Expr) {
	if !slices.ContainsFunc(proto.params, func(p parameter) bool { return isText(p.typ) }) {
		return proto, operands
	}
	native, exact := proto.params[0].typ, parameterTypes(proto.params)
	for i, e := range operands {
		if !isText(exact[i]) {
			continue
		}
		if call, ok := e.(*typed.Call); ok && call.Callee.Decl != nil && call.Callee.Decl.Name == "__stringLiteral" {
			operands[i] = call.Args[0]
		} else {
			operands[i] = f.prog.Conversion(&substituted{typed.Node{T: exact[i], At: e.Span()}, e, f.subst}, native)
		}
		exact[i] = native
	}
	return proto.withTypes(f.table.Of(types.Pack, exact...)), operands
}

func isText(t *types.Type) bool {
	return t.IsBuiltin("String") || t.IsBuiltin("StringView") || typed.IsChars(t)
}
