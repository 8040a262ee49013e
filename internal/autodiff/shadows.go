package autodiff

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// The shadow of a place holds the adjoint of what the place holds, and that of a View leads to shadows as the View leads to
// places. Shadows exist only in the reverse sweep, which finds each by the steps that led to its primal.

// shadowToAccess returns a shadow for one read or write, before which nothing else is done to adjoints.
func (s *sweeps) shadowToAccess(place *ir.Inst) *ir.Inst { return s.shadow(place, true) }

// shadow returns the shadow of an active place or View. Unless it is brief, it lasts while other shadows are found.
func (s *sweeps) shadow(x *ir.Inst, isBrief bool) *ir.Inst {
	b := s.b
	switch x.Op {
	case ir.OpVar:
		return s.shadowVariable(x)
	case ir.OpField, ir.OpPayload:
		whole := x.Args[0].Type.Elem
		if whole.IsView() && !x.Type.Elem.IsView() {
			s.refuseMixed(x)
		}
		return s.d.partOf(b, whole, s.shadow(x.Args[0], isBrief), int(x.Imm))
	case ir.OpElement:
		return b.Element(s.shadow(x.Args[0], isBrief), s.primal(x.Args[1]))
	case ir.OpOffset:
		count, base := s.primal(x.Args[1]), x.Args[0]
		if isBrief && listOf(base) != nil && !s.canShare(base) {
			return b.Offset(s.reach(base, b.Binary(scalar.Add, count, b.Int(count.Type.Scalar, 1)), true), count)
		}
		return b.Offset(s.shadow(base, false), count)
	case ir.OpConvert:
		return b.Convert(b.Types.TangentOf(x.Type), s.shadow(x.Args[0], false))
	case ir.OpLoad, ir.OpTake, ir.OpCopy:
		if listOf(x) != nil {
			return s.shadowElements(x)
		}
		if root := x.Args[0].Outermost(); root.Op != ir.OpVar && s.memory.isAssigned(root) {
			return s.lose(x)
		}
		return b.Load(s.shadow(x.Args[0], isBrief))
	case ir.OpExtract:
		return b.Extract(s.shadow(x.Args[0], false), tangentPart(x.Args[0].Type, int(x.Imm)))
	case ir.OpMake:
		return s.d.assemble(b, x.Type, func(i int) *ir.Inst {
			if part := x.Args[i]; part.Type.IsView() && s.active.has(part) {
				return s.shadow(part, false)
			}
			return nil
		})
	case ir.OpSelect:
		return b.Select(s.primal(x.Args[0]), s.shadowOrZero(x.Args[1]), s.shadowOrZero(x.Args[2]))
	case ir.OpResult:
		return s.shadowResult(x)
	case ir.OpCall:
		return s.shadowReturned(x)
	}
	if given := s.adjointOf(x).place; given != nil {
		return given
	}
	if x.Op == ir.OpParam && s.at(x).loop != nil {
		return s.shadowByAddress(x)
	}
	return s.lose(x)
}

// lose reports a View whose shadow cannot be found, and returns a stand-in.
func (s *sweeps) lose(x *ir.Inst) *ir.Inst {
	at := x
	if owner := s.at(x).owner; owner != nil {
		at = owner
	}
	s.d.refuse(s.f, at, "reverse mode cannot tell what this span or pointer leads to", "keep it fixed and vary an index instead, or give the function a [BackwardDerivative]")
	return s.b.Zero(s.b.Types.TangentOf(x.Type))
}

func (s *sweeps) refuseMixed(in *ir.Inst) {
	s.d.refuse(s.f, in, "reverse mode cannot follow a number that is kept beside a span or pointer", "pass the two separately, or let a lambda capture them with [&]")
}

// shadowOrZero is for a View that may lead to no numbers at all.
func (s *sweeps) shadowOrZero(x *ir.Inst) *ir.Inst {
	switch {
	case x.Op == ir.OpZero, !s.active.has(x) && !holdsPointer(x.Type):
		return s.b.Zero(s.b.Types.TangentOf(x.Type))
	case s.active.has(x):
		return s.shadow(x, false)
	}
	return s.lose(x)
}

func (s *sweeps) shadowVariable(x *ir.Inst) *ir.Inst {
	if !x.Type.Elem.IsView() {
		a := s.adjointOf(x)
		if a.place == nil {
			a.place = s.declareShadow(x)
		}
		return a.place
	}
	if store := s.memory.onlyStores[x]; store != nil {
		return spill(s.b, s.shadowOrZero(store.Args[1]))
	}
	return s.lose(x)
}

func (s *sweeps) declareShadow(variable *ir.Inst) *ir.Inst {
	r := s.at(variable).region
	if s.open[r] == nil {
		return s.lose(variable)
	}
	return s.declare(r, variable.Type.Elem)
}

// shadowReturned calls a forward derivative for the tangent of a differentiable pointer type that a call returns.
func (s *sweeps) shadowReturned(call *ir.Inst) *ir.Inst {
	b := s.b
	v, ok := s.d.callee(s.active, call)
	if !ok || len(call.Regions()) > 0 || call.Type.Owned || changesArguments(call.Func) {
		return s.lose(call)
	}
	var operands []*ir.Inst
	for i, p := range call.Func.Sig.Params {
		if p.Value().Owned && !s.lasts(call, i) || v.has(i) && s.d.tangentOf(p.Value()).Owned {
			return s.lose(call)
		}
		arg, _ := s.argumentAgain(call, i)
		if operands = append(operands, arg); !v.has(i) {
			continue
		}
		if p.Value().IsView() && s.active.has(call.Args[i]) {
			operands = append(operands, s.shadow(call.Args[i], false))
		} else if zero := s.d.zero(b, p.Value()); p.Convention == ir.ByBorrow {
			operands = append(operands, spill(b, zero))
		} else {
			operands = append(operands, zero)
		}
	}
	tangent := b.Var(s.d.tangentOf(call.Type), "")
	s.d.within(s.f, call, func() { b.Call(s.d.forwardOf(v), append(operands, tangent)...) })
	return b.Load(tangent)
}

// listOf returns the place of the differentiable list whose pointer to its elements x is, or nil.
func listOf(x *ir.Inst) *ir.Inst {
	if x.Op != ir.OpLoad {
		return nil
	}
	return bufferOf(x.Args[0])
}

// canShare reports whether all the passes of the loop that is being undone may use one shadow of a list's elements.
func (s *sweeps) canShare(elements *ir.Inst) bool {
	l := s.undoing
	return l != nil && s.asides == 0 && !s.variesIn(elements, l) && s.memory.keepsShapeIn(elements, l)
}

// shadowElements returns the address of the adjoints of all the elements that a list had room for.
func (s *sweeps) shadowElements(elements *ir.Inst) *ir.Inst {
	find := func() *ir.Inst { return s.reach(elements, s.primal(s.capacityAt(elements)), false) }
	if !s.canShare(elements) {
		return find()
	}
	l := s.undoing
	if l.shadows[elements] == nil {
		s.beforePasses(func() { l.shadows[elements] = find() })
	}
	return l.shadows[elements]
}

// beforePasses runs build in the preheader of the loop that is being undone.
func (s *sweeps) beforePasses(build func()) {
	l := s.undoing
	last := len(l.preheader.Insts) - 1
	passes := l.preheader.Insts[last]
	l.preheader.Insts, s.undoing = l.preheader.Insts[:last], nil
	s.b.In(l.preheader, build)
	l.preheader.Insts, s.undoing = append(l.preheader.Insts, passes), l
}

func (s *sweeps) reach(elements, count *ir.Inst, isBrief bool) *ir.Inst {
	list := listOf(elements)
	return s.b.Call(list.Type.Elem.Tangent.Buffer.Reach, s.shadow(list, isBrief), s.b.Convert(s.b.Types.Scalar(scalar.Int64), count))
}

// capacityAt returns a value that is the capacity of a list, where the pointer to its elements is loaded.
func (s *sweeps) capacityAt(elements *ir.Inst) *ir.Inst {
	if s.capacities[elements] == nil {
		list := listOf(elements)
		s.capacities[elements] = s.fieldBefore(elements, list, list.Type.Elem.Tangent.Buffer.Capacity)
	}
	return s.capacities[elements]
}
