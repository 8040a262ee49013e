package ir

import "slices"

// IsProjection reports whether in is the address of its first operand, or of a part of the very same bytes.
func (in *Inst) IsProjection() bool {
	return in.Op == OpField || in.Op == OpElement || in.Op == OpPayload || in.Op == OpBorrow
}

// Outermost returns the place that in is a projection of, at any depth, or else in itself.
func (in *Inst) Outermost() *Inst {
	for in.IsProjection() {
		in = in.Args[0]
	}
	return in
}

// IsCall reports a Call or a CallValue.
func (in *Inst) IsCall() bool { return in.Op == OpCall || in.Op == OpCallValue }

// Passes says how in passes its operand i. Only a call passes anything but ByValue.
func (in *Inst) Passes(i int) Convention {
	if in.IsCall() {
		sig, args := in.Callee()
		if i -= len(in.Args) - len(args); i >= 0 {
			return sig.Params[i].Convention
		}
	}
	return ByValue
}

// FillsOrEmpties reports whether in changes the state of the place that is its operand i.
func (in *Inst) FillsOrEmpties(i int) bool {
	return in.Passes(i) == ByOut || i == 0 && (in.Op == OpInit || in.Op == OpTake || in.Op == OpDestroy)
}

// Receivers returns the Results or Params that take the operands of an Exit, Continue or Loop.
func (in *Inst) Receivers() []*Inst {
	switch in.Op {
	case OpExit:
		return in.Target.Results()
	case OpContinue:
		return in.Target.Regions()[0].Params
	case OpLoop:
		return in.Regions()[0].Params
	}
	return nil
}

// Chosen returns the region that an If or a Switch runs when its operand has these bits.
func (in *Inst) Chosen(operand uint64) *Region {
	for _, r := range in.Regions() {
		if in.Op == OpIf && operand != 0 || slices.Contains(r.Cases, operand) {
			return r
		}
	}
	return in.Regions()[len(in.Regions())-1]
}
