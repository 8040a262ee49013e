package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
)

// The limits on inlining, in instructions of the prepared callee. They keep a derivative linear in the call depth.
const (
	maxUserInlined    = 32
	maxBuiltinInlined = 512
	maxLenderInlined  = 8192
	// maxLeafInlined is for a call in a loop, whose every pass would otherwise record the arguments that do not change.
	maxLeafInlined = 512
	// rawFactor is how many times smaller a function may well become by being prepared.
	rawFactor = 8
)

// prepared returns a simplified copy of f, which is in no module and which nobody changes. It has no Borrow.
// An active call in it never hands back a place or a View.
func (d *differentiator) prepared(f *ir.Func) *ir.Func {
	info := d.info(f)
	if info.prepared == nil {
		d.define(f)
		info.isPreparing = true
		info.prepared = d.simplified(f)
		info.isPreparing = false
	}
	return info.prepared
}

func (d *differentiator) simplified(f *ir.Func) *ir.Func {
	b := ir.NewBuilder(d.m, nil)
	f = opt.Copy(d.m, f, nil)
	if f.Body == nil {
		b.Begin(f)
		b.Unreachable()
	}
	chosen, inLoop := map[*ir.Inst]bool{}, map[*ir.Inst]bool{}
	findCallsInLoops(f.Body, false, inLoop)
	b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		switch in.Op {
		case ir.OpBorrow:
			return in.Args[0]
		case ir.OpCall:
			if body := d.bodyToInline(f, in, inLoop[in]); body != nil {
				d.detachArguments(b, f, in)
				in.Func, chosen[in] = body, true
			}
		}
		return in
	})
	if len(chosen) > 0 {
		f = opt.Copy(d.m, f, chosen)
	}
	d.detachStores(b, f)
	for isChanged := true; isChanged; isChanged = d.openMixedViews(b, f) {
		opt.Simplify(d.m, f)
	}
	return f
}

func findCallsInLoops(r *ir.Region, isInLoop bool, found map[*ir.Inst]bool) {
	for _, in := range r.Insts {
		if isInLoop && in.Op == ir.OpCall {
			found[in] = true
		}
		for _, child := range in.Regions() {
			findCallsInLoops(child, isInLoop || in.Op == ir.OpLoop, found)
		}
	}
}

// isLeaf reports a function with no loop that calls only the core module.
func isLeaf(f *ir.Func) bool {
	return !f.Body.Contains(func(in *ir.Inst) bool {
		return in.Op == ir.OpLoop || in.Op == ir.OpCallValue || in.Op == ir.OpCall && !in.Func.Builtin
	})
}

// isMixedView reports a type that holds numbers beside a span, as a lambda may. Reverse mode follows those only once they are apart.
func (d *differentiator) isMixedView(t *ir.Type) bool { return t.IsView() && d.holdsNumbers(t) }

// openMixedViews takes the parts of such values from where they are made, which the optimizer leaves undone. It reports any change.
func (d *differentiator) openMixedViews(b *ir.Builder, f *ir.Func) (isChanged bool) {
	b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		if in.Op != ir.OpExtract || in.Args[0].Op != ir.OpMake || !d.isMixedView(in.Args[0].Type) {
			return in
		}
		isChanged = true
		return in.Args[0].Args[in.Imm]
	})
	return isChanged
}

// bodyToInline returns the prepared callee that should replace a call in f, or nil.
func (d *differentiator) bodyToInline(f *ir.Func, call *ir.Inst, isInLoop bool) *ir.Func {
	callee := call.Func
	if callee.Body == nil || callee.Derived || d.info(callee).isPreparing || callee.Rules != nil && rulesAt(call) == nil {
		return nil
	}
	isNeeded := callee.Rules != nil && (handsBackView(callee) || callee.Builtin && takesPointer(callee) || d.takesMixedView(callee))
	isLeafInLoop := isInLoop && callee.Rules != nil && !callee.Builtin && isLeaf(callee)
	if !d.isTransparent(callee, isNeeded || isLeafInLoop) {
		return nil
	}
	limit := int32(maxUserInlined)
	switch {
	case isNeeded:
		limit = maxLenderInlined
	case callee.Inline == ir.InlineNever, callee.Rules != nil && callee.Rules.Prefer != ir.PreferEither:
		return nil
	case callee.Builtin && callee.Rules != nil:
		limit = maxBuiltinInlined
	case isLeafInLoop:
		limit = maxLeafInlined
	}
	if callee.InstCount > rawFactor*limit {
		return nil
	}
	body := d.prepared(callee)
	if body.InstCount > limit || !isNeeded && !onlyLooks(body) && !opt.KeepsOwnershipPlain(f, call, body) {
		return nil
	}
	return body
}

// isTransparent reports whether derivatives flow through the body of f just as they do through a call of it,
// or would with detachArguments.
func (d *differentiator) isTransparent(f *ir.Func, mayDetach bool) bool {
	rules := f.Rules
	if rules == nil {
		// What it gives has no derivative either way, and it shows a loop's bound, or that a span is empty.
		isInteger := f.Sig.Result.IsNumeric() && !f.Sig.Result.Scalar.IsFloat()
		isEmptyView := f.Sig.Result.IsView() && len(f.Sig.Params) == 0
		return f.Builtin && (isInteger || isEmptyView || f.Sig.Result.Kind == ir.Void) && !changesArguments(f) && !takesPointer(f)
	}
	if hasCustom(f) || rules.Keeps || rules.Opaque || rules.Loses != nil {
		return false
	}
	for i, p := range f.Sig.Params {
		isOpenPointer := f.Builtin && p.Value().Kind == ir.Pointer
		if !rules.Params[i] && !isOpenPointer && d.hasTangent(p.Value()) && (!mayDetach || !isPlainValue(p)) {
			return false
		}
	}
	return rules.Result || !d.hasTangent(f.Sig.Result) || f.Builtin && f.Sig.Result.Kind == ir.Pointer
}

func isOutput(c ir.Convention) bool { return c == ir.ByInOut || c == ir.ByOut }

func changesArguments(f *ir.Func) bool {
	return slices.ContainsFunc(f.Sig.Params, func(p ir.Param) bool { return isOutput(p.Convention) })
}

func takesPointer(f *ir.Func) bool {
	return slices.ContainsFunc(f.Sig.Params, func(p ir.Param) bool { return p.Value().Kind == ir.Pointer })
}

func (d *differentiator) takesMixedView(f *ir.Func) bool {
	for i, p := range f.Sig.Params {
		if f.Rules.Params[i] && d.isMixedView(p.Value()) {
			return true
		}
	}
	return false
}

func handsBackView(f *ir.Func) bool {
	isViewOutput := func(p ir.Param) bool { return isOutput(p.Convention) && p.Value().IsView() }
	return f.Sig.Result.IsView() || slices.ContainsFunc(f.Sig.Params, isViewOutput)
}

// onlyLooks reports a function that changes no argument, and in which nothing is owned.
func onlyLooks(f *ir.Func) bool {
	return !changesArguments(f) && !f.Body.Contains(func(in *ir.Inst) bool {
		return in.Type.Owned || in.Op == ir.OpVar && in.Type.Elem.Owned || in.Op == ir.OpDestroy
	})
}
