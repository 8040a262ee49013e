package autodiff

import "github.com/slango-lang/slango/internal/ir"

// detachStores makes a constant of each value that goes into a field with no tangent, by a call that no derivative
// passes. Otherwise promoting the variable would carry the derivative from the store to the loads.
func (d *differentiator) detachStores(b *ir.Builder, f *ir.Func) {
	b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		for i, x := range in.Args {
			if entersBareField(in, i) && !x.Type.Owned && !x.Type.IsView() && d.hasTangent(x.Type) && !isPlainlyConstant(x) {
				in.Args[i] = b.Call(d.identity(f, x.Type), x)
			}
		}
		return in
	})
}

// detachArguments makes a constant of each value that a call in f passes to a parameter with no derivative.
func (d *differentiator) detachArguments(b *ir.Builder, f *ir.Func, call *ir.Inst) {
	for i, p := range call.Func.Sig.Params {
		if x := call.Args[i]; call.Func.Rules != nil && !call.Func.Rules.Params[i] && isPlainValue(p) && d.hasTangent(x.Type) && !isPlainlyConstant(x) {
			call.Args[i] = b.Call(d.identity(f, x.Type), x)
		}
	}
}

func isPlainValue(p ir.Param) bool { return p.Convention == ir.ByValue && !p.Type.IsView() }

func entersBareField(in *ir.Inst, operand int) bool {
	if in.Op == ir.OpStore {
		return operand == 1 && isInBareField(in.Args[0])
	}
	return in.Op == ir.OpMake && tangentPart(in.Type, operand) == ir.NoTangent
}

func isInBareField(place *ir.Inst) bool {
	for ; place.IsProjection(); place = place.Args[0] {
		if place.Op != ir.OpElement && tangentPart(place.Args[0].Type.Elem, int(place.Imm)) == ir.NoTangent {
			return true
		}
	}
	return false
}

func isPlainlyConstant(x *ir.Inst) bool {
	switch x.Op {
	case ir.OpConst, ir.OpZero:
		return true
	case ir.OpCall:
		return rulesAt(x) == nil
	case ir.OpLoad:
		root := x.Args[0].Outermost().Op
		return root == ir.OpGlobal || root == ir.OpContents || isInBareField(x.Args[0])
	case ir.OpExtract:
		return tangentPart(x.Args[0].Type, int(x.Imm)) == ir.NoTangent
	}
	return false
}

// identity returns a function without Rules that gives back a t. The first to need it lends its name.
func (d *differentiator) identity(user *ir.Func, t *ir.Type) *ir.Func {
	if d.identities[t] == nil {
		f := d.newFunc("detach", user, &ir.Signature{Params: []ir.Param{{Type: t}}, Result: t})
		b := ir.NewBuilder(d.m, nil)
		b.Return(b.Begin(f)[0])
		d.identities[t], f.Inline = f, ir.InlineAlways
	}
	return d.identities[t]
}
