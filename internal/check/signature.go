package check

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// signature is a typed.Signature with what only the checker needs. A subscript has one too.
type signature struct {
	typed.Signature
	// declared has the syntax of each parameter that has any.
	declared []*syntax.Param
	// required counts the parameters before the first with a default.
	required   int
	defaults   []typed.Expr
	isVariadic bool
	hasError   bool
	// returnsPlace marks a result written Ref<T>, which is passed as a pointer.
	returnsPlace bool
}

func modeOf(modifiers []syntax.Modifier) types.Mode {
	has := func(name string) bool { return findModifier(modifiers, name) != nil }
	switch {
	case len(modifiers) == 0:
	case has("groupshared"):
		return types.ByRef // a copy would not be shared
	case has("inout"), has("in") && has("out"):
		return types.InOut
	case has("out"):
		return types.Out
	case has("__ref"):
		return types.ByRef
	case has("__constref"):
		return types.ConstRef
	case has("__consuming"):
		return types.Consuming
	}
	return types.In
}

func (c *Checker) signatureOf(e *entity) *signature {
	if e.signature != nil {
		return e.signature
	}
	sig := &signature{hasError: true}
	sig.Result = c.table.Error
	if e.typeState == resolving && e.Kind != types.SubscriptDecl || e.valueState == resolving {
		c.config.Sink.Errorf(diag.CyclicReference, e.Span, "the signature of '%s' depends on itself", displayName(e))
		return sig
	}
	e.valueState = resolving
	defer c.stack.cut(c.stack.height)
	defer c.leave(c.enter(e))
	switch d := e.syntax.(type) {
	case *syntax.PropertyDecl:
		c.resolveParams(sig, d.Params)
		sig.Result = c.typeOf(e)
	case *syntax.FuncDecl:
		if e.isAccessor() {
			c.resolveAccessor(sig, e, d)
		} else {
			c.resolveFunction(sig, e, d)
		}
		if d.Throws != nil {
			sig.Throws = c.resolveType(d.Throws)
		}
	}
	if e.needsReceiver() {
		self := c.selfType(e.owner())
		sig.This = &typed.Param{Name: "this", Type: self, Mode: receiverMode(e, self)}
	}
	sig.hasError = c.typeOfSignature(sig).HasError()
	e.signature, e.valueState = sig, resolved
	return sig
}

func receiverMode(e *entity, self *types.Type) types.Mode {
	has := func(name string) bool {
		return e.attribute(name) != nil || e.isAccessor() && e.parent.attribute(name) != nil
	}
	switch {
	case has("consuming"):
		return types.Consuming
	case self.IsClass() && e.Kind != types.DeinitDecl:
		return types.In
	case e.Kind == types.RefDecl && e.Is(types.Builtin) && has("mutating"):
		// It may rearrange the container. In a program's own code Slang ignores the attribute.
		return types.InOut
	case e.Kind == types.RefDecl, has("__ref"):
		return types.ByRef
	case has("constref"):
		return types.ConstRef
	case has("nonmutating"):
		return types.In
	case has("mutating"), e.Kind == types.SetDecl, e.Kind == types.DeinitDecl:
		return types.InOut
	}
	return types.In
}

func (c *Checker) resolveFunction(sig *signature, e *entity, d *syntax.FuncDecl) {
	c.resolveParams(sig, d.Params)
	switch {
	case e.Kind == types.InitDecl || e.Kind == types.CopyDecl:
		sig.Result = c.selfType(e.parent)
	case d.Result != nil:
		if sig.Result = c.resolveType(d.Result); c.isCoreType(sig.Result, "Ref") {
			sig.Result, sig.returnsPlace = c.pointerTo(sig.Result.Elem()), true
		}
	default:
		sig.Result = c.table.Void
	}
	if e.isCFunction() {
		c.passText(sig)
	}
}

func (c *Checker) resolveAccessor(sig *signature, e *entity, d *syntax.FuncDecl) {
	whole := c.signatureOf(e.parent)
	sig.Params, sig.declared, sig.isVariadic = slices.Clip(whole.Params), slices.Clip(whole.declared), whole.isVariadic
	if e.Kind != types.SetDecl {
		if sig.Result = whole.Result; len(d.Params) > 0 {
			c.sink.Errorf(diag.NonSetAccessorMustNotHaveParams, d.Params[0].At, "the '%s' accessor takes no parameters", e.Name)
		}
		return
	}
	value := typed.Param{Name: "newValue", Type: whole.Result}
	var declared *syntax.Param
	if len(d.Params) > 1 {
		c.sink.Errorf(diag.SetAccessorMayNotHaveMoreThanOneParam, d.Params[1].At, "a 'set' accessor takes one parameter, the new value")
	}
	if len(d.Params) > 0 {
		declared = d.Params[0]
		value.Name, value.Mode = declared.Name.Text, modeOf(declared.Modifiers)
		if declared.Type != nil {
			if t := c.resolveType(declared.Type); t != value.Type && !t.HasError() {
				c.sink.Errorf(diag.SetAccessorParamWrongType, declared.At, "the new value has type '%s', not '%s'", value.Type, t)
			}
		}
	}
	sig.Params, sig.declared, sig.Result = append(sig.Params, value), append(sig.declared, declared), c.table.Void
}

func (c *Checker) resolveParams(sig *signature, params []*syntax.Param) {
	sig.declared, sig.Params = params, make([]typed.Param, len(params))
	for i, p := range params {
		t := c.table.Error
		switch {
		case p.Type != nil:
			t = c.resolveType(p.Type)
		case p.Default != nil:
			t = c.rvalue(p.Default).typ
		default:
			c.sink.Errorf(diag.ParamWithoutTypeMustHaveInitializer, p.At, "the parameter '%s' needs a type", p.Name.Text)
		}
		t, mode := t.Undirected()
		if mode == types.In {
			mode = modeOf(p.Modifiers)
		}
		sig.Params[i] = c.meshOutput(p, typed.Param{Name: p.Name.Text, Type: t, Mode: mode, Constexpr: findModifier(p.Modifiers, "constexpr") != nil})
		sig.isVariadic = sig.isVariadic || t.IsPack()
		if p.Default == nil && !t.IsPack() {
			sig.required = i + 1
		}
		c.checkParam(p, sig.Params[i], params[:i])
	}
}

func (c *Checker) checkParam(d *syntax.Param, p typed.Param, earlier []*syntax.Param) {
	c.checkModifiers(d.Modifiers, onParam)
	switch {
	case p.Type.Kind <= types.Matrix && !p.Type.HasError() && cmp.Or(findModifier(d.Modifiers, "readonly"), findModifier(d.Modifiers, "writeonly")) != nil:
		c.sink.Errorf(diag.MemoryQualifierOnNonImageParameter, d.Name.At, "only a resource can be 'readonly' or 'writeonly'")
	case p.Type.Kind == types.Void:
		c.sink.Errorf(diag.InvalidTypeVoid, d.At, "a parameter cannot have type 'void'")
	case d.Default != nil && isOutput(p.Mode):
		c.sink.Errorf(diag.OutputParameterCannotHaveDefaultValue, d.At, "an '%s' parameter cannot have a default", p.Mode)
	case d.Default == nil && !p.Type.IsPack() && len(earlier) > 0 && earlier[len(earlier)-1].Default != nil:
		c.sink.Errorf(diag.ParameterWithoutDefaultAfterParameterWithDefault, d.At, "'%s' needs a default, since the parameter before it has one", p.Name)
	case p.Type.IsPack() && isOutput(p.Mode):
		c.sink.Errorf(diag.ParameterPackMustBeConst, d.At, "a parameter pack cannot be '%s'", p.Mode)
	}
}

// defaultArgument checks a parameter's default in the callee's own context.
func (c *Checker) defaultArgument(e *entity, index int) typed.Expr {
	sig := c.signatureOf(e)
	if sig.defaults == nil {
		sig.defaults = make([]typed.Expr, len(sig.Params))
	}
	if sig.defaults[index] == nil {
		given := sig.declared[index].Default
		defer c.leave(c.enter(e))
		sig.defaults[index] = &typed.Bad{Node: node(c.table.Error, given.Span())}
		c.body = &body{entity: e}
		converted := c.convert(c.expr(given), sig.Params[index].Type).expr
		sig.defaults[index] = converted
	} else if _, circular := sig.defaults[index].(*typed.Bad); circular && c.config.Sink.Errors() == 0 {
		c.config.Sink.Errorf(diag.CyclicReference, sig.defaults[index].Span(), "this default depends on itself")
	}
	return sig.defaults[index]
}

func (c *Checker) typeOfSignature(sig *signature) *types.Type {
	params := make([]*types.Type, len(sig.Params))
	for i, p := range sig.Params {
		params[i] = c.table.Directed(p.Type, p.Mode)
	}
	thrown := sig.Throws
	if thrown == nil {
		thrown = c.table.Void
	}
	return c.table.Of(types.Func, sig.Result, thrown, c.table.Pack(params...))
}

func signatureOfType(t *types.Type) *signature {
	sig := &signature{}
	if sig.Result = t.Args[0]; t.Args[1].Kind != types.Void {
		sig.Throws = t.Args[1]
	}
	for _, p := range t.Args[2].Elements() {
		p, mode := p.Undirected()
		sig.Params = append(sig.Params, typed.Param{Type: p, Mode: mode})
		sig.isVariadic = sig.isVariadic || p.IsPack()
	}
	sig.required = len(sig.Params)
	return sig
}
