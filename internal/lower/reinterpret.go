package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// reinterpret gives the bytes of a value as another type. Unless sizes must match, missing ones are zero.
// A shader's are the bytes that slangc packs it in, and a program's those that it has in memory.
func (f *function) reinterpret(proto *prototype, args []*ir.Inst, sizesMustMatch bool) *ir.Inst {
	from, to, isShader := proto.params[0].typ, proto.result, f.options.Target != shader.Host
	for _, t := range [...]*types.Type{from, to} {
		switch r := f.repr(t); {
		case !r.owned:
			continue
		case r.hasHooks || !r.hasUnion:
			f.errorf(inArguments, diag.OwnedReinterpreted, "cannot reinterpret the bytes of '%s', which is an owned type", t)
		case !isShader:
			f.errorf(whenRun, diag.OwnedReinterpreted, "only a shader can reinterpret the bytes of '%s', which is or holds an interface type", t)
		case sizesMustMatch && t == to:
			f.errorf(inArguments, diag.BitCastToNonConcreteType, "cannot bit-cast to '%s', which is or holds an interface type", t).
				Helpf("use 'createDynamicObject'")
		default:
			continue
		}
		return f.failedIntrinsic(proto, args)
	}
	b, x, target := f.b, args[0], f.irType(to)
	switch {
	case f.isOwned(from) || isShader && !sizesMustMatch && !packsAsInMemory(x.Type, target):
		return f.repacked(location{x, f.convention(proto, 0) == ir.ByBorrow}, from, to)
	case x.Type.Size() == target.Size():
		return b.Bitcast(target, x)
	case sizesMustMatch:
		kind := inCode
		if isOpaque(from) || isOpaque(to) { // whose size depends on the target
			kind = whenRun
		}
		f.errorf(kind, diag.NotEqualBitCastSize, "cannot bit-cast '%s', of %d bytes, to '%s', of %d", from, x.Type.Size(), to, target.Size())
		return f.failedIntrinsic(proto, args)
	}
	return f.movedBytes(x, target)
}

// packsAsInMemory reports two types between which packing comes to a bit cast.
func packsAsInMemory(from, to *ir.Type) bool {
	isFlat := func(t *ir.Type) bool { return (t.Kind == ir.Scalar || t.Kind == ir.Vector) && t.Scalar != scalar.Bool }
	return from == to && !to.Owned || isFlat(from) && isFlat(to) && from.Size() == to.Size()
}

// movedBytes gives a target that starts with as many of the bytes of x as fit, and goes on with zeros.
func (f *function) movedBytes(x *ir.Inst, target *ir.Type) *ir.Inst {
	b := f.b
	result := f.addressAt(location{inst: b.Zero(target)})
	bytes := func(address *ir.Inst) *ir.Inst { return b.Convert(b.Types.Bytes(), address) }
	b.Runtime(ir.MoveBytes, bytes(result), bytes(f.addressAt(location{inst: x})), b.Int(scalar.Int64, min(x.Type.Size(), target.Size())))
	return b.Load(result)
}

// A repack is a reinterpretation, whose types must turn out to be nothing but scalars.
type repack struct {
	in    *instance
	at    source.Span
	types [2]*types.Type
}

// repacked gives the value of type to whose scalars, packed, are those of x: a value of type from, or its place.
func (f *function) repacked(x location, from, to *types.Type) *ir.Inst {
	const maxSize = 1 << 16 // each scalar takes instructions of its own
	if max(f.repr(from).size, f.repr(to).size) > maxSize {
		f.errorf(whenRun, diag.LimitExceeded, "a shader cannot pack or reinterpret a value of more than %d bytes", maxSize)
	}
	f.shareWithHost(from)
	f.shareWithHost(to)
	f.repacks = append(f.repacks, repack{f.inst, f.b.Span, [...]*types.Type{from, to}})
	if to.IsExistential() {
		f.requireCases(to)
	}
	result := f.b.Var(f.irType(to), "")
	f.b.Emit(ir.OpRepack, f.b.Types.Void(), result, f.addressAt(x))
	return f.takeRaw(result)
}
