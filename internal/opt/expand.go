package opt

import "github.com/slango-lang/slango/internal/ir"

// expand gives f a new body in which the chosen calls, and those chosen inside their callees, are inlined:
//
//	%y = call @g %x catch (%e) { HANDLER }      %y = block ^returned {
//	                                              %e = block ^threw { BODY }
//	                                              HANDLER
//	                                            }
//
// In BODY a Return leaves ^returned and a Throw leaves ^threw, so the callee's variables end where they did.
// A callee with no variables of its own to end, and no way out but its last instruction, needs no block.
func expand(b *ir.Builder, f *ir.Func, chosen map[*ir.Inst]bool, onGPU bool) {
	old := f.Body
	top := &activation{b: b, onGPU: onGPU, chosen: chosen, copies: make([]*ir.Inst, f.InstCount)}
	f.Body, f.InstCount = &ir.Region{}, 0
	b.Func = f
	top.region(f.Body, old)
}

// An activation copies one function's body: the outermost function's, or a callee's for one call.
type activation struct {
	b      *ir.Builder
	chosen map[*ir.Inst]bool
	onGPU  bool
	copies []*ir.Inst // by the ID of the original

	site *ir.CallSite // nil in the outermost function
	// sites holds the callee's own call sites, from an earlier run, with site added at their outer end.
	sites           map[*ir.CallSite]*ir.CallSite
	returned, threw *ir.Inst
}

func (a *activation) region(to, from *ir.Region) {
	to.Cases, to.Params = from.Cases, a.copyAll(from.Params)
	to.Insts = make([]*ir.Inst, 0, len(from.Insts))
	a.b.In(to, func() { a.insts(from.Insts) })
}

func (a *activation) insts(list []*ir.Inst) {
	for _, in := range list {
		if in.Op == ir.OpCall && a.chosen[in] {
			a.inline(in)
			continue
		}
		out := a.b.Append(a.copy(in))
		switch {
		case in.Op == ir.OpReturn && a.site != nil:
			out.Op, out.Target = ir.OpExit, a.returned
		case in.Op == ir.OpThrow && a.site != nil:
			out.Op, out.Target = ir.OpExit, a.threw
		case in.Target != nil:
			out.Target = a.copies[in.Target.ID]
		}
		for _, r := range in.Regions {
			a.region(out.AddRegion(), r)
		}
		out.Results = a.copyAll(in.Results)
	}
}

func (a *activation) copy(in *ir.Inst) *ir.Inst {
	out := a.b.New(in.Op, in.Type, in.Args...)
	id, args := out.ID, out.Args
	*out = *in
	out.ID, out.Args, out.Regions, out.Inlined = id, args, nil, a.within(in.Inlined)
	for i, arg := range args {
		args[i] = a.copies[arg.ID]
	}
	a.copies[in.ID] = out
	return out
}

func (a *activation) copyAll(values []*ir.Inst) (copies []*ir.Inst) {
	for _, in := range values {
		copies = append(copies, a.copy(in))
	}
	return copies
}

// within returns the chain of calls that an instruction of this body has in the outermost function.
func (a *activation) within(s *ir.CallSite) *ir.CallSite {
	switch {
	case s == nil:
		return a.site
	case a.site == nil:
		return s
	case a.sites == nil:
		a.sites = map[*ir.CallSite]*ir.CallSite{}
	}
	if a.sites[s] == nil {
		a.sites[s] = &ir.CallSite{Callee: s.Callee, Builtin: s.Builtin, Span: s.Span, Inlined: a.within(s.Inlined)}
	}
	return a.sites[s]
}

func (a *activation) inline(call *ir.Inst) {
	b, body := a.b, call.Func.Body
	callee := &activation{
		b: b, onGPU: a.onGPU, chosen: a.chosen, copies: make([]*ir.Inst, call.Func.InstCount),
		site: &ir.CallSite{Callee: call.Func.Name, Builtin: call.Func.Builtin, Span: call.Span, Inlined: a.within(call.Inlined)},
	}
	for i, param := range body.Params {
		callee.copies[param.ID] = a.copies[call.Args[i].ID]
	}
	if len(call.Regions) == 0 && returnsOnlyAtEnd(body) && (a.onGPU || !declaresVariable(body)) {
		callee.insts(body.Insts[:len(body.Insts)-1])
		for _, result := range body.Terminator().Args {
			a.copies[call.ID] = callee.copies[result.ID]
		}
		return
	}

	b.Span, b.Inlined = call.Span, callee.site.Inlined
	callee.returned = b.Block()
	if call.Type.Kind != ir.Void {
		a.copies[call.ID] = b.AddResult(callee.returned, call.Type)
	}
	b.In(callee.returned.Regions[0], func() {
		if len(call.Regions) == 0 {
			callee.insts(body.Insts)
			return
		}
		handler := call.Regions[0]
		callee.threw = b.Block(handler.Params[0].Type)
		a.copies[handler.Params[0].ID] = callee.threw.Results[0]
		b.In(callee.threw.Regions[0], func() { callee.insts(body.Insts) })
		a.insts(handler.Insts)
	})
}

func returnsOnlyAtEnd(body *ir.Region) bool {
	for in := range body.All() {
		if in.Op == ir.OpReturn {
			return in == body.Terminator()
		}
	}
	return false
}
