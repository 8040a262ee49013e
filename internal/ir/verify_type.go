package ir

import (
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
)

// typingProblem says how an instruction breaks the rule for its operation, or returns "".
func (v *verifier) typingProblem(in *Inst) string {
	if in.Op.HasLabel() || in.Op.IsTerminator() {
		if in.Type.Kind != Void {
			return "the type should be void"
		}
		return v.controlProblem(in)
	}
	switch want := v.typeOf(in); {
	case want == nil:
		return "the operation does not apply to (" + joined(len(in.Args), func(i int) string { return in.Args[i].Type.String() }) + ")"
	case want != in.Type:
		return "the type should be " + want.String()
	}
	return ""
}

// typeOf returns the type that an instruction must have, or nil if it is wrong whatever its type.
func (v *verifier) typeOf(in *Inst) *Type {
	switch {
	case in.Op <= OpFunc:
		return v.constantType(in)
	case in.Op <= OpBitcast:
		return v.arithmeticType(in)
	case in.Op <= OpExtract, in.Op == OpPack:
		return v.aggregateType(in)
	case in.Op == OpVar:
		return when(in.Type.Kind == Pointer && in.Type.Elem.Kind != Void, in.Type)
	case in.Op == OpDestroy, in.Op == OpForget:
		return v.types.Void()
	case in.Op == OpNew, in.Op == OpObject:
		return v.objectType(in)
	case in.Op <= OpBorrow:
		return v.placeType(in)
	case in.Op >= OpBarrier && in.Op <= OpWave:
		return v.groupType(in)
	case in.Op.IsOnLanes():
		return v.laneType(in)
	case in.Op >= OpContents:
		return v.shaderType(in)
	}
	return v.callType(in)
}

func when(ok bool, t *Type) *Type {
	if ok {
		return t
	}
	return nil
}

func (v *verifier) isPlain(t *Type) bool { return t.Kind != Void && (!t.Owned || v.f.Stage == Legal) }

func (v *verifier) constantType(in *Inst) *Type {
	switch t := in.Type; in.Op {
	case OpConst:
		return when(isCanonical(t.Scalar, in.Imm), t)
	case OpZero:
		return when(v.isPlain(t) || t.Zeroable, t)
	case OpString:
		return v.types.Bytes()
	case OpGlobal:
		return v.types.Pointer(in.Global.Type)
	}
	return when(in.Type.Kind == Function && in.Type.Sig.Equal(in.Func.Sig), in.Type)
}

func (v *verifier) arithmeticType(in *Inst) *Type {
	if len(in.Args) == 0 {
		return nil
	}
	x := in.Args[0].Type
	switch in.Op {
	case OpUnary:
		return when(x.IsNumeric() && (scalar.Op(in.Imm) == scalar.Neg || !x.Scalar.IsFloat()), x)
	case OpBinary:
		return when(allOfType(in.Args, x), v.binaryType(scalar.Op(in.Imm), x))
	case OpMath:
		m := scalar.Math(in.Imm)
		return when(len(in.Args) == m.Arity() && allOfType(in.Args, x) && x.IsNumeric() && m.Accepts(x.Scalar), x)
	case OpSelect:
		t := in.Args[1].Type
		return when(allOfType(in.Args[1:], t) && v.isPlain(t) && (x.Is(scalar.Bool) || x == v.types.WithScalar(t, scalar.Bool)), t)
	case OpConvert:
		return when(v.converts(x, in.Type), in.Type)
	}
	return when(v.isPlain(x) && v.isPlain(in.Type) && x.Size() == in.Type.Size(), in.Type)
}

func (v *verifier) binaryType(op scalar.Op, x *Type) *Type {
	if op.IsComparison() {
		return when(x.IsNumeric() || x.Kind == Pointer || x.Kind == Function, v.types.WithScalar(x, scalar.Bool))
	}
	return when(x.IsNumeric() && (op <= scalar.Rem || !x.Scalar.IsFloat()), x)
}

func (v *verifier) converts(from, to *Type) bool {
	if from.IsNumeric() && to.IsNumeric() {
		return v.types.WithScalar(from, to.Scalar) == to
	}
	isAddress := func(t *Type) bool { return t.Kind == Pointer || t.IsInteger() && t.Size() == pointerSize }
	return isAddress(from) && isAddress(to) || from.Kind == Handle && to.Kind == Handle
}

func (v *verifier) aggregateType(in *Inst) *Type {
	t := in.Type
	switch in.Op {
	case OpMake:
		if t.Kind != Struct && !t.IsSequence() || len(in.Args) != t.Parts() {
			return nil
		}
		for i, part := range in.Args {
			if part.Type != t.Part(i) {
				return nil
			}
		}
		return t
	case OpSplat:
		return when(t.IsNumeric() && t.Kind != Scalar && in.Args[0].Type.Is(t.Scalar), t)
	case OpPack:
		return when(t.Kind == Union && partType(t, in.Imm) == in.Args[0].Type, t)
	}
	x := in.Args[0].Type
	return when(x.Kind != Union && v.isPlain(x), partType(x, in.Imm))
}

func partType(t *Type, i uint64) *Type {
	if i >= uint64(t.Parts()) {
		return nil
	}
	return t.Part(int(i))
}

func (v *verifier) placeType(in *Inst) *Type {
	place := in.Args[0].Type
	if place.Kind != Pointer {
		return nil
	}
	switch t := place.Elem; in.Op {
	case OpField, OpPayload:
		if part := partType(t, in.Imm); part != nil && !t.IsSequence() && (t.Kind == Union) == (in.Op == OpPayload) {
			return v.types.Pointer(part)
		}
	case OpElement:
		if t.IsSequence() && in.Args[1].Type.IsInteger() {
			return v.types.Pointer(t.Elem)
		}
	case OpOffset:
		return when(in.Args[1].Type.Is(scalar.Int64) || v.forGPU && in.Args[1].Type.IsInteger(), place)
	case OpTag:
		return when(t.Kind == Union, v.types.Scalar(scalar.Uint32))
	case OpLoad:
		return when(v.isPlain(t), t)
	case OpStore, OpInit:
		return when(in.Args[1].Type == t && (in.Op == OpInit || v.isPlain(t)), v.types.Void())
	case OpTake:
		return when(t.Kind != Void, t)
	case OpCopy:
		return when(v.isPlain(t) || t.Owned, t)
	case OpDrop:
		return v.types.Void()
	case OpBorrow:
		return place
	}
	return nil
}

func (v *verifier) callType(in *Inst) *Type {
	switch {
	case in.Op == OpPrintf:
		return when(v.f.Stage != Legal || v.forGPU || !slices.ContainsFunc(in.Args, isUnpromoted), v.types.Void())
	case in.Op == OpSpread:
		return when(isSpreadWellTyped(in), v.types.Void())
	case in.Op == OpRuntime:
		sig := Primitive(in.Imm).Signature(v.types)
		return when(matchParams(in.Args, sig.Params), sig.Result)
	case in.Op == OpCallValue && (len(in.Args) == 0 || in.Args[0].Type.Kind != Function):
		return nil
	}
	sig, args := in.Callee()
	handled := len(in.Regions()) == 0
	if sig.Throws != nil {
		handled = len(in.Regions()) == 1 && len(in.Regions()[0].Params) == 1 && in.Regions()[0].Params[0].Type == sig.Throws
	}
	return when(handled && matchParams(args, sig.Params), sig.Result)
}

// isUnpromoted reports a value that C does not pass to printf as it is.
func isUnpromoted(x *Inst) bool {
	t := x.Type
	return t.Kind != Pointer && !t.Is(scalar.Double) && (!t.IsInteger() || t.Size() < 4)
}

func (v *verifier) controlProblem(in *Inst) string {
	if in.Op.IsTerminator() {
		return v.terminatorProblem(in)
	}
	for _, r := range in.Regions() {
		if in.Op == OpLoop && !sameTypes(in.Args, r.Params) || in.Op != OpLoop && len(r.Params) > 0 {
			return "the parameters of a region do not match"
		}
	}
	switch {
	case in.Op == OpIf && !in.Args[0].Type.Is(scalar.Bool):
		return "the condition is not a bool"
	case in.Op == OpSwitch:
		return switchProblem(in)
	}
	return ""
}

func switchProblem(in *Inst) string {
	t := in.Args[0].Type
	if t.Kind != Scalar || t.Scalar.IsFloat() || len(in.Regions()) == 0 {
		return "a switch needs an integer and a region"
	}
	seen := map[uint64]bool{}
	for _, r := range in.Regions() {
		for _, bits := range r.Cases {
			if seen[bits] || !isCanonical(t.Scalar, bits) {
				return "a case is repeated or out of range"
			}
			seen[bits] = true
		}
	}
	return ""
}

func (v *verifier) terminatorProblem(in *Inst) string {
	sig, matches := v.f.Sig, true
	switch in.Op {
	case OpExit, OpContinue:
		return v.jumpProblem(in)
	case OpTrap, OpKill, OpUnreachable:
		return ""
	case OpReturn:
		matches = len(in.Args) == 0 && sig.Result.Kind == Void || len(in.Args) == 1 && in.Args[0].Type == sig.Result
	case OpThrow:
		matches = in.Args[0].Type == sig.Throws
	}
	switch {
	case v.defers > 0:
		return "it leaves a defer"
	case !matches:
		return "the operands do not match the signature"
	}
	return ""
}

func (v *verifier) jumpProblem(in *Inst) string {
	target := in.Target
	switch {
	case !v.owns(target) || !target.Op.HasLabel() || v.open[target.ID] == 0:
		return "the target does not enclose it"
	case v.open[target.ID] != v.defers+1:
		return "it leaves a defer"
	case in.Op == OpContinue && target.Op != OpLoop:
		return "the target is not a loop"
	case in.Op == OpContinue && !sameTypes(in.Args, target.Regions()[0].Params), in.Op == OpExit && !sameTypes(in.Args, target.Results()):
		return "the operands do not match the target"
	}
	return ""
}

func allOfType(values []*Inst, t *Type) bool {
	return !slices.ContainsFunc(values, func(x *Inst) bool { return x.Type != t })
}

func sameTypes(xs, ys []*Inst) bool {
	return slices.EqualFunc(xs, ys, func(x, y *Inst) bool { return x.Type == y.Type })
}

func matchParams(values []*Inst, params []Param) bool {
	return slices.EqualFunc(values, params, func(x *Inst, p Param) bool { return x.Type == p.Type })
}
