package storage

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
)

// maxCopiedSize is the size of the largest part of a variable that is copied in and out of a call.
// For a larger one the callee is given the whole variable, and knows the route.
const maxCopiedSize = 256

// maxPassedDepth is the longest such route, since each access in the callee follows all of it.
const maxPassedDepth = 16

// An instance is the copy of a function for one list of arguments, as far as those are static.
type instance struct {
	original *original
	f        *ir.Func
	caller
	// variables are the roots that it is given.
	variables []*route
	result    *origin

	callees     []*instance
	problems    []problem
	isPublished bool
}

// A caller is the first call of an instance.
type caller struct {
	calledAt   source.Span
	isInSwitch bool
}

type instanceKey struct {
	f         *ir.Func
	arguments string
}

// An arguments is those of a call, divided into what is static and what is passed.
type arguments struct {
	values []value
	key    []byte
	// variables are the distinct local roots among the values. Their addresses are passed first, and then the operands.
	variables []*route
	operands  []*ir.Inst
}

func (p *pass) divide(values []value) *arguments {
	a := &arguments{values: values, key: make([]byte, 0, 8*len(values)), operands: make([]*ir.Inst, 0, len(values))}
	for _, v := range values {
		operands := v.operands
		switch {
		case v.route == nil:
			a.key, operands = appendNumbers(a.key, 0, v.origin.number()), []*ir.Inst{v.inst}
		case v.root.step != atVariable:
			a.key = appendNumbers(a.key, 1+flag(v.isDeferred), v.id)
		default:
			if !slices.Contains(a.variables, v.root) {
				a.variables = append(a.variables, v.root)
			}
			a.key = appendNumbers(a.key, 3, slices.Index(a.variables, v.root), p.traitsOf(v.root.typ).id, v.root.variable.holds.number())
			for r := v.route; r != v.root; r = r.parent {
				a.key = appendNumbers(a.key, int(r.step), r.index)
			}
			a.key = appendNumbers(a.key, 0)
		}
		for _, x := range operands {
			a.key, a.operands = appendNumbers(a.key, p.traitsOf(x.Type).id), append(a.operands, x)
		}
	}
	return a
}

// general returns the instance of f that assumes nothing of its arguments.
func (p *pass) general(f *ir.Func) *instance {
	values := make([]value, len(f.Sig.Params))
	for i, param := range f.Sig.Params {
		values[i].inst = &ir.Inst{Type: p.runtimeType(param.Type)}
	}
	return p.instance(f, p.divide(values), caller{})
}

// callable returns the function that a value of f is.
func (t *translator) callable(f *ir.Func) *ir.Func {
	if f.Body == nil {
		return f
	}
	callee := t.general(f)
	t.instance.callees = append(t.instance.callees, callee)
	return callee.f
}

func (p *pass) instance(f *ir.Func, a *arguments, from caller) *instance {
	key := instanceKey{f, string(a.key)}
	in := p.instances[key]
	if in != nil {
		return in
	}
	copied := *f
	in = &instance{original: p.originalOf(f), f: &copied, caller: from}
	p.instances[key] = in
	copied.Symbol, copied.Sig = "", &ir.Signature{Result: p.runtimeType(f.Sig.Result), Lends: f.Sig.Lends && !p.onGPU}
	for _, root := range a.variables {
		own := p.variableRoute(root.typ)
		own.variable.holds, in.variables = root.variable.holds, append(in.variables, own)
		copied.Sig.Params = append(copied.Sig.Params, ir.Param{Type: p.types.Pointer(p.runtimeType(root.typ)), Convention: a.convention(root, f.Sig)})
	}
	for _, x := range a.operands {
		copied.Sig.Params = append(copied.Sig.Params, ir.Param{Type: x.Type})
	}
	if !slices.ContainsFunc(a.values, func(v value) bool { return v.route != nil }) && !p.onGPU {
		copied.Sig = f.Sig
	}
	for fr, isFinal := newFrame(in.original), false; !isFinal; {
		isFinal = p.translate(in, fr, a)
	}
	return in
}

// convention returns how a variable is passed: as a borrow only if all the arguments in it are.
func (a *arguments) convention(root *route, sig *ir.Signature) ir.Convention {
	for i, v := range a.values {
		if v.route != nil && v.root == root && sig.Params[i].Convention != ir.ByBorrow {
			return ir.ByInOut
		}
	}
	return ir.ByBorrow
}

// translate gives an instance a body, and reports whether that is the final one.
func (p *pass) translate(in *instance, fr *frame, a *arguments) bool {
	t := &translator{pass: p, b: ir.NewBuilder(p.m, nil), instance: in, isInSwitch: in.isInSwitch}
	in.f.InstCount, in.callees, in.problems = 0, nil, nil
	params := t.b.Begin(in.f)
	for i, own := range in.variables {
		own.variable.address, own.variable.isRead = params[i], false
	}
	params = params[len(in.variables):]
	for i, v := range a.values {
		param := in.original.f.Body.Params[i]
		if v.route == nil {
			v.inst, params = params[0], params[1:]
			v.inst.Imitate(param)
		} else {
			v.operands, params = params[:v.arity:v.arity], params[v.arity:]
		}
		if v.route != nil && v.root.step == atVariable {
			own := in.variables[slices.Index(a.variables, v.root)]
			if v.place = p.graft(v.place, place{route: own}); v.route == own {
				own.variable.address.SetText(param.Text())
			}
		}
		fr.values[param.ID] = v
	}
	t.insts(fr, in.original.f.Body.Insts)
	in.f.Body.Insts = slices.Insert(in.f.Body.Insts, 0, t.hoisted.Insts...)
	return !t.mustRepeat || p.budget < 0
}

// leaksLocals reports whether the caller of an instance would be left with a token for one of the instance's variables.
func (in *instance) leaksLocals() bool {
	return in.result.mentionsLocals() || slices.ContainsFunc(in.variables, func(r *route) bool { return r.variable.holds.mentionsLocals() })
}

// spend takes n instructions from the budget, and reports an error and true if that has run out.
func (t *translator) spend(n int) bool {
	t.budget -= n
	if t.budget < 0 {
		t.errorOnce(diag.LimitExceeded, "the code is too large once buffers are read part by part, and functions are copied for each resource")
	}
	return t.budget < 0
}

func (t *translator) call(fr *frame, in *ir.Inst) value {
	if in.Func.Body == nil {
		v := t.copy(fr, in)
		v.inst.Func = in.Func
		return v
	}
	if t.spend(1) {
		return t.placeholder(in.Type)
	}
	values := make([]value, len(in.Args))
	for i, arg := range in.Args {
		values[i] = t.argument(fr.arg(in, i), arg.Type)
	}
	if t.mustInline(fr, in.Func, values) {
		return t.inline(fr, in, values)
	}
	passed := t.copyIn(values, in.Func.Sig)
	a := t.divide(passed)
	callee := t.pass.instance(in.Func, a, caller{t.blame(), t.isInSwitch})
	if callee.leaksLocals() {
		return t.inline(fr, in, values)
	}
	t.instance.callees = append(t.instance.callees, callee)
	args := make([]*ir.Inst, 0, len(a.variables)+len(a.operands))
	for _, root := range a.variables {
		args, root.variable.isRead = append(args, root.variable.address), true
	}
	result := t.b.Call(callee.f, append(args, a.operands...)...)
	for i, root := range a.variables {
		t.learn(root, callee.variables[i].variable.holds)
	}
	for i, v := range passed {
		if v.route != values[i].route && in.Func.Sig.Params[i].Convention != ir.ByBorrow {
			t.write(values[i].place, t.read(v.place, plainly), plainly)
		}
	}
	return value{inst: result, origin: callee.result}
}

// argument returns v in the form that calls most often have in common.
func (t *translator) argument(v value, typ *ir.Type) value {
	switch {
	case typ.Kind == ir.Pointer && t.isAddress(v, typ) && (v.route != nil || v.inst.Op != ir.OpString):
		return value{inst: t.pointer(v, typ)}
	case v.route == nil && v.origin != nil && v.origin.routes != nil:
		return value{place: t.follow(v, typ), isDeferred: typ.Kind != ir.Pointer}
	}
	return v
}

// mustInline reports a callee that gives a place, or that is given tokens for variables which it could not name.
func (t *translator) mustInline(fr *frame, f *ir.Func, values []value) bool {
	for ; fr != nil; fr = fr.caller {
		if fr.original.f == f {
			return false
		}
	}
	return f.Sig.Lends || t.onGPU && f.Sig.Result.Kind == ir.Pointer || slices.ContainsFunc(values, func(v value) bool {
		switch {
		case v.route == nil:
			return v.origin.mentionsLocals()
		case v.root.step == atVariable:
			return v.root.variable.holds.mentionsLocals()
		}
		return v.mentionsLocals()
	})
}

// copyIn returns the arguments with a copy for each small part of a variable, unless the callee could tell the difference.
func (t *translator) copyIn(values []value, sig *ir.Signature) []value {
	passed := values
	for i, v := range values {
		// A pointer that is passed as a value may move on to the part's neighbours.
		isPart := v.route != nil && v.root.step == atVariable && v.route != v.root && sig.Params[i].Convention != ir.ByValue
		if !isPart || v.typ.Size() > maxCopiedSize && v.depth <= maxPassedDepth || t.traitsOf(v.typ).hasRayState {
			continue
		}
		isShared := false
		for j, other := range values {
			isEitherChanged := sig.Params[i].Convention != ir.ByBorrow || sig.Params[j].Convention != ir.ByBorrow
			isShared = isShared || j != i && other.route != nil && isEitherChanged && mayOverlap(v.route, other.route)
		}
		if !isShared {
			passed = slices.Clone(passed)
			passed[i] = value{place: t.temporary(v.typ)}
			t.write(passed[i].place, t.read(v.place, plainly), plainly)
		}
	}
	return passed
}

func mayOverlap(a, b *route) bool {
	contains := func(whole, part *route) bool {
		for ; part != nil; part = part.parent {
			if part == whole {
				return true
			}
		}
		return false
	}
	return contains(a, b) || contains(b, a)
}

func (t *translator) inline(outer *frame, call *ir.Inst, values []value) value {
	fr := outer.inlined[call.ID]
	if fr == nil {
		fr = newFrame(t.originalOf(call.Func))
		fr.caller, fr.site = outer, &ir.CallSite{Callee: call.Func.Name, Builtin: call.Func.Builtin, Span: call.Span, Inlined: t.b.Inlined}
		lazy.Put(&outer.inlined, call.ID, fr)
	}
	body := call.Func.Body
	for i, param := range body.Params {
		fr.values[param.ID] = values[i]
	}
	if last := body.Terminator(); fr.original.returnsOnlyAtEnd() {
		t.insts(fr, body.Insts[:len(body.Insts)-1])
		if len(last.Args) == 0 {
			return value{}
		}
		return fr.arg(last, 0)
	}
	fr.returns = newMerge(t.b.Block(), call.Type)
	t.b.In(fr.returns.target.Regions()[0], func() { t.insts(fr, body.Insts) })
	return t.result(fr.returns)
}
