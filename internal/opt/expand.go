package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// expand gives f a new body in which the chosen calls, and those chosen inside their callees, are inlined:
//
//	%y = call @g %x catch (%e) { HANDLER }      %y = block ^returned {
//	                                              %e = block ^threw { BODY }
//	                                              HANDLER
//	                                            }
//
// In BODY a Return leaves ^returned and a Throw leaves ^threw, so the callee's variables end where they did.
// A callee with no variables of its own to end, and no way out but its last instruction, needs no block.
func (x *expansion) expand(f *ir.Func) {
	old, top := f.Body, x.activate(f, x.isSpent != nil)
	f.Body = &ir.Region{}
	f.Disown()
	x.b.Func = f
	top.region(f.Body, old)
}

type expansion struct {
	b      *ir.Builder
	chosen map[*ir.Inst]bool
	onGPU  bool
	// isSpent, if set, says that nothing needs the old bodies of the expanded functions, nor those of the callees that it reports.
	// Their instructions are moved and not copied.
	isSpent func(callee *ir.Func) bool
}

// An activation copies one function's body: the outermost function's, or a callee's for one call.
type activation struct {
	*expansion
	moves  bool
	copies []*ir.Inst // by the ID of the original, unless it moves

	site *ir.CallSite // nil in the outermost function
	// sites holds the callee's own call sites, from an earlier run, with site added at their outer end.
	sites           map[*ir.CallSite]*ir.CallSite
	returned, threw *ir.Inst
}

func (x *expansion) activate(f *ir.Func, moves bool) *activation {
	if moves {
		return &activation{expansion: x, moves: true}
	}
	return &activation{expansion: x, copies: make([]*ir.Inst, f.InstCount)}
}

// forwarded is the ID of a value that a moved body no longer has. Its Target stands for it.
const forwarded = -1

func (a *activation) bind(original, value *ir.Inst) {
	if a.moves {
		original.ID, original.Target = forwarded, value
	} else {
		a.copies[original.ID] = value
	}
}

func (a *activation) value(original *ir.Inst) *ir.Inst {
	switch {
	case !a.moves:
		return a.copies[original.ID]
	case original.ID == forwarded:
		return original.Target
	}
	return original
}

// region fills to, which may be from itself.
func (a *activation) region(to, from *ir.Region) {
	list := from.Insts
	to.Cases, to.Params, to.Insts = from.Cases, a.copyAll(from.Params), list[:0]
	if !a.moves || slices.ContainsFunc(list, a.isChosen) {
		to.Insts = make([]*ir.Inst, 0, len(list))
	}
	a.b.In(to, func() { a.insts(list) })
}

func (x *expansion) isChosen(in *ir.Inst) bool { return in.Op == ir.OpCall && x.chosen[in] }

func (a *activation) insts(list []*ir.Inst) {
	for _, in := range list {
		if a.isChosen(in) {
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
			out.Target = a.value(in.Target)
		}
		for _, r := range in.Regions() {
			if a.moves {
				a.region(r, r)
			} else {
				a.region(out.AddRegion(), r)
			}
		}
		out.SetResults(a.copyAll(in.Results()))
	}
}

func (a *activation) copy(in *ir.Inst) *ir.Inst {
	out := in
	if a.moves {
		a.b.Func.Adopt(in)
	} else {
		out = a.b.New(in.Op, in.Type, in.Args...)
		out.Span = in.Span
		out.Imitate(in)
		a.copies[in.ID] = out
		a.b.Func.Note(out)
	}
	out.Inlined = a.within(in.Inlined)
	for i, arg := range out.Args {
		out.Args[i] = a.value(arg)
	}
	return out
}

func (a *activation) copyAll(values []*ir.Inst) (copies []*ir.Inst) {
	if a.moves {
		copies = values[:0]
	}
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
		a.sites[s] = &ir.CallSite{Callee: s.Callee, Builtin: s.Builtin, Excluded: s.Excluded, Span: s.Span, Inlined: a.within(s.Inlined)}
	}
	return a.sites[s]
}

func (a *activation) inline(call *ir.Inst) {
	b, body := a.b, call.Func.Body
	callee := a.activate(call.Func, a.moves && a.isSpent(call.Func))
	callee.site = &ir.CallSite{Callee: call.Func.Name, Builtin: call.Func.Builtin, Excluded: call.Func.Excluded, Span: call.Span, Inlined: a.within(call.Inlined)}
	for i, param := range body.Params {
		callee.bind(param, a.value(call.Args[i]))
	}
	if len(call.Regions()) == 0 && !needsBlock(body, a.onGPU) {
		callee.insts(body.Insts[:len(body.Insts)-1])
		for _, result := range body.Terminator().Args {
			a.bind(call, callee.value(result))
		}
		return
	}

	b.Span, b.Inlined = call.Span, callee.site.Inlined
	callee.returned = b.Block()
	if call.Type.Kind != ir.Void {
		a.bind(call, b.AddResult(callee.returned, call.Type))
	}
	b.In(callee.returned.Regions()[0], func() {
		if len(call.Regions()) == 0 {
			callee.insts(body.Insts)
			return
		}
		handler := call.Regions()[0]
		callee.threw = b.Block(handler.Params[0].Type)
		a.bind(handler.Params[0], callee.threw.Results()[0])
		b.In(callee.threw.Regions()[0], func() { callee.insts(body.Insts) })
		a.insts(handler.Insts)
	})
}

func needsBlock(body *ir.Region, onGPU bool) bool {
	return !returnsOnlyAtEnd(body) || !onGPU && declaresVariable(body)
}

func returnsOnlyAtEnd(body *ir.Region) bool {
	for in := range body.All() {
		if in.Op == ir.OpReturn {
			return in == body.Terminator()
		}
	}
	return false
}
