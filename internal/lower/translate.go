package lower

import (
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// irType returns the type that holds t. Void is an empty struct.
func (l *lowerer) irType(t *types.Type) *ir.Type {
	if t.Kind == types.Scalar {
		return l.mod.Types.Scalar(t.Scalar)
	}
	r := l.repr(t)
	if r.ir == nil {
		l.nest(t, func() { r.ir = l.translate(r) })
		if r.owned {
			l.destructor(r)
		}
	}
	if f := l.active; f != nil && f.isDifferentiated() && l.typeDepth == 0 {
		l.describe(t)
	}
	return r.ir
}

// laidOut returns the repr of t with its slots and union filled in.
func (l *lowerer) laidOut(t *types.Type) *repr {
	l.irType(t)
	return l.repr(t)
}

func (l *lowerer) translate(r *repr) *ir.Type {
	ts := &l.mod.Types
	switch t := r.typ; {
	case t.Kind == types.Vector:
		return ts.Vector(l.irType(t.Elem()).Scalar, length(t))
	case t.Kind == types.Matrix:
		return ts.Matrix(l.irType(t.Elem()).Scalar, length(t), int(t.Args[2].Int))
	case t.Kind == types.Array:
		return ts.CountedArray(l.irType(t.Elem()), length(t), l.countOf(t))
	case t.Kind == types.Pointer && t.Elem().Kind != types.Void:
		if l.isForGPU() {
			l.shareWithHost(t)
		}
		return ts.HostPointer(l.irType(t.Elem()), l.pointerRules(t))
	case (t.Kind == types.Pointer || t.Kind == types.NullPtr) && l.isForGPU():
		return ts.Pointer(ts.Scalar(scalar.Uint32)) // bytes would need a capability
	case t.Kind == types.Pointer, t.Kind == types.NullPtr, t.IsBuiltin("NativeString"):
		return ts.Bytes()
	case t.Kind == types.Func:
		return ts.Function(l.signature(prototypeOfValue(t)))
	case isNamed(t, types.EnumDecl):
		return l.irType(l.prog.TagType(t))
	case t.IsClass():
		return l.translateClass(r)
	case isOpaque(t):
		return l.translateOpaque(r)
	}
	return l.translateAggregate(r)
}

// pointerRules returns those by which a pointee lies in memory, if that may not be as in a variable.
func (l *lowerer) pointerRules(t *types.Type) shader.Rules {
	switch {
	case l.isForGPU() && len(t.Args) > 3:
		return typed.RulesOf(t.Args[3])
	case l.options.Target == shader.Kernel && l.repr(t.Elem()).hasMatrix:
		return shader.CRules
	}
	return shader.DefaultRules
}

// translateAggregate records the type before it looks at the parts, which may point back at it.
func (l *lowerer) translateAggregate(r *repr) *ir.Type {
	t, kind := r.typ, ir.Struct
	if t.IsExistential() || t.Kind == types.Optional && r.owned {
		kind = ir.Union
	}
	it := l.mod.Types.NewNamed(kind, l.unique(typeNames, t.String()))
	it.Owned, it.Zeroable, it.HasDeinit = r.owned, r.owned && !r.needsInit, r.hasDeinit()
	it.NonEscaping, it.Closure = r.nonEscaping, isLambda(t) && t.Decl.Is(types.NonEscapable)
	it.Nullable, r.ir = isCounted(t), it
	switch t.Kind {
	case types.Named:
		l.layFields(r, it)
	case types.Optional:
		it.Fields = []ir.Field{{Name: "value", Type: l.irType(t.Elem()), Same: l.isNullable(t)}}
		if !r.owned && !l.isNullable(t) {
			it.Fields = append(it.Fields, ir.Field{Name: "hasValue", Type: l.irType(l.boolType())})
		}
	case types.Pack:
		for i, part := range r.parts {
			r.slots = append(r.slots, slot{index: i})
			it.Fields = append(it.Fields, ir.Field{Name: "_" + strconv.Itoa(i), Type: l.irType(part)})
		}
	case types.Interface, types.Conjunction:
		r.union = &union{typ: t, ir: it, index: map[*types.Type]int{}}
		l.unions = append(l.unions, r.union)
	}
	return it
}
