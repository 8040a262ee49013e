package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A parameter that is an interface or an array of no stated length takes the type of its argument, in an instance of its own.

// specialize returns the instance of a callable whose existential and unsized parameters have their arguments' own types.
func (f *function) specialize(key instanceKey, proto *prototype, operands []typed.Expr) *instance {
	var exact []*types.Type
	for i, param := range proto.params {
		local := f.specializable(key.ref.Decl, param)
		if local == nil {
			continue
		}
		if t := f.typeOf(f.narrow(operands[i])); t != param.typ && f.isWorthKnowing(t, param, local) {
			if exact == nil {
				exact = parameterTypes(proto.params)
			}
			exact[i] = t
		}
	}
	if exact != nil {
		key.subject = f.table.Of(types.Pack, exact...)
	}
	if len(operands) > len(proto.params) {
		key.subject = f.variadicTypes(proto, operands)
	}
	return f.specialized(key)
}

// specializable returns the body's name for a parameter that can take its argument's own type, or nil.
func (f *function) specializable(d *types.Decl, param parameter) *typed.Local {
	if param.position == inPack || !param.typ.IsUnsized() && !param.typ.IsExistential() {
		return nil
	}
	body := f.prog.Body(d)
	if body == nil {
		return nil
	}
	local := body.This
	if param.position > 0 {
		local = body.Params[param.position-1]
	}
	isRead := (param.mode == types.In || param.mode >= types.ConstRef) && !local.Changed
	if isRead || param.typ.IsUnsized() {
		return local
	}
	return nil
}

// isWorthKnowing reports whether a parameter should have the type t of its argument. A consumed one does only if it must,
// and a lambda cannot capture one existential as another.
func (f *function) isWorthKnowing(t *types.Type, param parameter, local *typed.Local) bool {
	if param.mode == types.Consuming {
		return !f.isStorable(t)
	}
	return !t.IsExistential() || !local.Captured && f.admitsExistential(local, t)
}

// maxExistentials bounds the other interface types that one parameter takes as they are; any more are converted.
// Otherwise functions that pass a value up a chain of interfaces would each have an instance for every level below.
const maxExistentials = 8

func (l *lowerer) admitsExistential(param *typed.Local, t *types.Type) bool {
	admitted := l.existentials[param]
	if !slices.Contains(admitted, t) && len(admitted) < maxExistentials {
		admitted = append(admitted, t)
		lazy.Put(&l.existentials, param, admitted)
	}
	return slices.Contains(admitted, t)
}

// sizedForArrays replaces generic arguments that were inferred from an unsized array parameter with the real ones.
func (f *function) sizedForArrays(callee types.Ref, r *request) types.Ref {
	if len(callee.Args()) == 0 {
		return callee
	}
	for _, param := range f.prototype(callee).params {
		if !param.typ.IsUnsized() || param.position == inPack {
			continue
		}
		sig, actual := f.prog.Signature(callee.Decl), f.typeOf(f.narrow(r.operand(param.position)))
		declared := sig.This
		if param.position > 0 {
			declared = &sig.Params[param.position-1]
		}
		args := slices.Clone(callee.Args())
		switch t := declared.Type; {
		case t.Kind == types.Param:
			args[t.Decl.Index] = actual
		case t.Kind == types.Array && t.Args[1].Kind == types.Param:
			args[t.Args[1].Decl.Index] = actual.Args[1]
		}
		callee = f.table.Ref(callee.Decl, args)
	}
	return callee
}

// withExactTypes gives each interface-typed parameter the type that its operand is known to hold.
func (f *function) withExactTypes(proto *prototype, operands []typed.Expr) *prototype {
	exact := parameterTypes(proto.params)
	for i, t := range exact {
		if t.IsExistential() {
			exact[i] = f.typeOf(f.narrow(operands[i]))
		}
	}
	return proto.withTypes(f.table.Of(types.Pack, exact...))
}
