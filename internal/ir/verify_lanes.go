package ir

import "github.com/slango-lang/slango/internal/scalar"

func (v *verifier) laneType(in *Inst) *Type {
	if in.Op == OpMachine {
		return in.Type
	}
	x := in.Args[0].Type
	switch in.Op {
	case OpAny, OpWorthLanes:
		return when(x.IsMask(), x.Elem)
	case OpMaskBits:
		return when(x.IsMask(), v.types.Scalar(scalar.Uint64))
	case OpLane:
		return when(x.Kind == Lanes && in.Args[1].Type.IsInteger(), x.Elem)
	case OpWithLane:
		return when(x.Kind == Lanes && in.Args[1].Type.IsInteger() && in.Args[2].Type == x.Elem, x)
	case OpShuffle:
		indices := in.Args[2].Type
		if x.Kind != Lanes || in.Args[1].Type != x || indices.Kind != Lanes || indices.Scalar != scalar.Int32 {
			return nil
		}
		return v.types.Lanes(x.Scalar, indices.Len)
	}
	return laneAccessType(in, v.types.Void())
}

func laneAccessType(in *Inst, void *Type) *Type {
	last := len(in.Args) - 1
	mask, data, result := in.Args[last].Type, in.Type, in.Type
	if in.Op == OpStoreLanes || in.Op == OpScatter {
		data, result = in.Args[last-1].Type, void
	}
	if data.Kind == Array && data.Len > 0 && in.Op >= OpGather {
		data = data.Elem
	}
	ok := in.Args[0].Type.Kind == Pointer && mask.IsMask() && data.Kind == Lanes && data.Len == mask.Len
	if in.Op == OpGather || in.Op == OpScatter {
		offsets := in.Args[1].Type
		ok = ok && offsets.Kind == Lanes && offsets.Len == mask.Len && offsets.Scalar.IsInteger() && offsets.Scalar.Size() >= 4
	}
	return when(ok, result)
}
