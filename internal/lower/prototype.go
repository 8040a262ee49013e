package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A prototype is a signature after substitution, with `this` first and packs flattened.
type prototype struct {
	decl           *types.Decl // nil for glue and function values
	params         []parameter
	hasThis        bool
	result, throws *types.Type
	// lends says that the result is a place.
	lends bool
	// fillsObject marks an initializer that gives no result, but takes the new object after its other parameters.
	fillsObject bool
	// byValue passes even large plain values as C does.
	byValue bool
	// fixed, unless it is zero, counts the parameters before C's `...`.
	fixed int
}

type parameter struct {
	typ  *types.Type
	mode types.Mode
	// position is its operand in a call: 0 for `this`, 1 for the first argument, and inPack for an element of a pack.
	position    int
	isConstexpr bool
}

const inPack = -1

func (p parameter) isInOut() bool { return p.mode == types.InOut || p.mode == types.ByRef }

// prototype returns the declared signature of a callable, or of a global seen as a function that gives its value.
func (l *lowerer) prototype(ref types.Ref) *prototype {
	if p := l.prototypes[ref]; p != nil {
		return p
	}
	d, args := ref.Decl, ref.Args()
	p := &prototype{decl: d, lends: d.Kind == types.RefDecl, byValue: d.Intrinsic != "" || d.Is(types.CLinkage)}
	l.prototypes[ref] = p
	if d.Kind == types.GlobalDecl {
		t, _ := l.prog.Global(d)
		p.result = l.table.Apply(t, args)
		return p
	}
	sig := l.prog.Signature(d)
	if sig.This != nil {
		this := l.table.Apply(sig.This.Type, args)
		p.hasThis = true
		p.add(this, receiverMode(d, sig, this), 0)
	}
	for i, param := range sig.Params {
		p.add(l.table.Apply(param.Type, args), param.Mode, i+1)
		if last := len(p.params) - 1; param.Constexpr && last >= 0 && p.params[last].position == i+1 {
			p.params[last].isConstexpr = true
		}
	}
	p.result = l.table.Apply(sig.Result, args)
	p.fillsObject = l.fillsObject(d, p.result)
	if sig.Throws != nil {
		p.setThrows(l.table.Apply(sig.Throws, args))
	}
	return p
}

// receiverMode is how `this` is passed, once its type is known.
func receiverMode(d *types.Decl, sig *typed.Signature, this *types.Type) types.Mode {
	mode, lends := sig.This.Mode, d.Kind == types.RefDecl
	switch {
	case this.IsClass() && (lends || d.Kind == types.DeinitDecl):
		return types.In // these reach the object, and leave the reference alone
	case lends && mode != types.InOut: // it lends from an immutable base too
		return types.ConstRef
	case mode == types.In && givesViewOfThis(d, sig):
		return types.ConstRef
	}
	return mode
}

// givesViewOfThis reports a struct's method whose result depends on `this`, which must then be passed in place however small it is.
func givesViewOfThis(d *types.Decl, sig *typed.Signature) bool {
	this := sig.This.Type
	return d.Kind == types.FuncDecl && sig.Result.IsView() && isNamed(this, types.StructDecl) && !this.IsView() && !this.Decl.Is(types.Synthesized)
}

// prototypeOfValue returns the signature of the functions of a Func type.
func prototypeOfValue(t *types.Type) *prototype {
	p := &prototype{result: t.Args[0], byValue: true}
	p.setThrows(t.Args[1])
	p.add(t.Args[2], types.In, inPack)
	return p
}

// unary is the prototype of glue with one parameter.
func unary(t *types.Type, mode types.Mode, result *types.Type) prototype {
	return prototype{params: []parameter{{typ: t, mode: mode}}, result: result}
}

func (p *prototype) setThrows(t *types.Type) {
	if t.Kind != types.Void {
		p.throws = t
	}
}

func (p *prototype) add(t *types.Type, mode types.Mode, position int) {
	switch t.Kind {
	case types.Pack:
		for _, elem := range t.Args {
			p.add(elem, mode, inPack)
		}
		return
	case types.Directed:
		t, mode = t.Undirected()
	}
	if typed.IsVarArgs(t) {
		p.fixed = len(p.params)
		return
	}
	p.params = append(p.params, parameter{typ: t, mode: mode, position: position})
}

// withTypes returns a copy of p whose parameters have the types in a pack, unless that is nil.
func (p *prototype) withTypes(pack *types.Type) *prototype {
	q := *p
	if pack != nil {
		q.params = slices.Clone(p.params)
		for i, t := range pack.Args {
			if i == len(q.params) {
				q.params = append(q.params, parameter{position: inPack})
			}
			q.params[i].typ = t
		}
	}
	return &q
}

// convention is how parameter i of p is passed.
func (l *lowerer) convention(p *prototype, i int) ir.Convention {
	r := l.repr(p.params[i].typ)
	switch mode := p.params[i].mode; {
	case mode == types.Out && !r.isValueLike():
		return ir.ByOut
	case mode == types.Out || p.params[i].isInOut():
		return ir.ByInOut
	case mode == types.Consuming && r.owned:
		return ir.ByConsume
	case mode == types.ConstRef || r.owned || r.typ.IsUnsized() || r.livesInMemory() && !p.byValue:
		return ir.ByBorrow
	}
	if r.typ.Kind == types.Array && l.options.Target == shader.Host && (p.decl == nil || p.decl.Intrinsic == "") {
		return ir.ByBorrow // as C passes an array
	}
	return ir.ByValue
}

func (l *lowerer) signature(p *prototype) *ir.Signature {
	sig := &ir.Signature{Params: make([]ir.Param, len(p.params)), Result: l.mod.Types.Void(), Lends: p.lends, Fixed: p.fixed}
	for i, param := range p.params {
		t, convention := l.irType(param.typ), l.convention(p, i)
		if convention >= ir.ByBorrow {
			t = l.mod.Types.Pointer(t)
		}
		sig.Params[i] = ir.Param{Type: t, Convention: convention}
	}
	switch {
	case p.fillsObject:
		reference := l.irType(p.result)
		sig.Params = append(sig.Params,
			ir.Param{Type: l.mod.Types.Pointer(reference.Object()), Convention: ir.ByOut},
			ir.Param{Type: l.mod.Types.Pointer(reference), Convention: ir.ByBorrow})
	case p.lends:
		sig.Result = l.mod.Types.Pointer(l.irType(p.result))
	case p.result.Kind != types.Void:
		sig.Result = l.irType(p.result)
	}
	if p.throws != nil {
		sig.Throws = l.irType(p.throws)
	}
	return sig
}

// argumentValue gives the plain value of argument i of a call, which may have been passed as a place.
func (f *function) argumentValue(p *prototype, args []*ir.Inst, i int) *ir.Inst {
	return f.load(location{args[i], f.convention(p, i) >= ir.ByBorrow})
}

func parameterTypes(params []parameter) []*types.Type {
	list := make([]*types.Type, len(params))
	for i, p := range params {
		list[i] = p.typ
	}
	return list
}
