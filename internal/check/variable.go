package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// typeOf returns the type of a variable, property or value parameter, or the target of an alias or extension.
func (c *Checker) typeOf(e *entity) *types.Type {
	switch e.typeState {
	case resolved:
		return e.typ
	case resolving:
		if e.Kind != types.ExtensionDecl {
			c.config.Sink.Errorf(diag.CyclicReference, e.Span, "the type of '%s' depends on itself", e.Name)
		}
		return c.table.Error
	}
	saved := c.enter(e)
	if e.typeState == unresolved {
		e.typeState = resolving
		t := c.resolveTypeOf(e)
		e.typ, e.typeState = t, resolved
	}
	c.leave(saved)
	return e.typ
}

func (c *Checker) resolveTypeOf(e *entity) *types.Type {
	switch d := e.syntax.(type) {
	case *syntax.AliasDecl:
		return c.resolveType(d.Type)
	case *syntax.AggregateDecl:
		if d.Alias != nil {
			return c.resolveType(d.Alias)
		}
		return c.extensionTarget(d)
	case *syntax.PropertyDecl:
		if d.Type == nil {
			return c.errorf(diag.SubscriptMustHaveReturnType, e.Span, "a subscript needs '-> Type' after its parameters").typ
		}
		return c.resolveType(d.Type)
	case *syntax.VarDecl:
		if e.block != nil {
			return c.blockType(e, d)
		}
		var t *types.Type
		if d.Type != nil {
			if t = c.resolveType(d.Type); !hasUnsized(t) || d.Init == nil {
				return c.checkVariableType(t, d, e.Kind == types.FieldDecl || e.Is(types.ShaderParameter|types.Extern))
			}
		}
		e.valueState = resolving
		c.body = e.initializerBody()
		t, value := c.initialValue(d, t)
		e.value, e.valueState = value.expr, resolved
		return t
	}
	if e.Kind == types.FieldDecl {
		return c.differentialOf(e.diff.primalField.typ, typed.ValueFlow)
	}
	return c.valueParamType(e)
}

func (c *Checker) extensionTarget(d *syntax.AggregateDecl) *types.Type {
	t := c.resolveType(d.Target)
	switch {
	case t.IsExistential():
		c.sink.Errorf(diag.InvalidExtensionOnInterface, d.Target.Span(), "the interface '%s' cannot be extended", t).
			Helpf("extend the types that conform to it: 'extension<T : %s> T'", t)
	case t.Kind == types.Func, t.Kind == types.Void, t.IsPack(), isAbstract(t) && t.Kind != types.Param:
		c.sink.Errorf(diag.InvalidExtensionOnType, d.Target.Span(), "'%s' cannot be extended", t)
	default:
		return t
	}
	return c.table.Error
}

func (c *Checker) valueParamType(p *entity) *types.Type {
	if p.param.Type == nil {
		return c.errorf(diag.GenericValueParameterMustHaveType, p.Span, "the value parameter '%s' needs a type", p.Name).typ
	}
	t := c.resolveType(p.param.Type)
	if t == c.boolType() {
		p.Flags |= types.IsBool
	}
	if !c.isIntegral(t) && !t.HasError() && !isAbstract(t) {
		return c.errorf(diag.GenericValueParameterTypeNotSupported, p.param.At, "a generic value parameter is an integer, bool or enum, not '%s'", t).typ
	}
	return t
}

func hasUnsized(t *types.Type) bool {
	return t.Kind == types.Array && (t.IsUnsized() || hasUnsized(t.Elem()))
}

// wrapsUnsized reports a struct, class, Optional or tuple with an array of unknown length among its arguments.
func wrapsUnsized(t *types.Type) bool {
	args := t.Args
	if t.Kind == types.Tuple {
		args = t.Elem().Elements()
	} else if t.Kind != types.Optional && t.Kind != types.Named {
		return false
	}
	return slices.ContainsFunc(args, hasUnsized)
}

func (c *Checker) checkVariableType(t *types.Type, d *syntax.VarDecl, mayBeUnsized bool) *types.Type {
	switch {
	case t.Kind == types.Void:
		c.sink.Errorf(diag.InvalidTypeVoid, d.Name.At, "'%s' cannot have type 'void'", d.Name.Text)
	case !mayBeUnsized && c.endsUnsized(t):
		c.sink.Errorf(diag.VarCannotBeUnsized, d.Name.At, "'%s' has an array of unknown length, so it has no size", d.Name.Text)
	case t.Kind == types.Array && hasUnsized(t.Elem()) && !t.IsUnsized():
		c.sink.Errorf(diag.VarCannotBeUnsized, d.Name.At, "the elements of '%s' are arrays of unknown length, so they have no size", d.Name.Text)
	case c.isOpaque(t) && findModifier(d.Modifiers, "__extern_cpp") == nil:
		c.reportOpaque(t, d.Name)
	case t.Kind == types.None || t.Kind == types.NullPtr && (d.Form != syntax.Let || findModifier(d.Modifiers, "static") == nil):
		c.sink.Errorf(diag.VarWithoutTypeMustHaveInitializer, d.Name.At, "'%s' does not say what type '%s' has", t, d.Name.Text)
	default:
		return t
	}
	return c.table.Error
}

// initialValue checks a variable's initializer, which completes the type if that is nil or lacks a length.
func (c *Checker) initialValue(d *syntax.VarDecl, t *types.Type) (*types.Type, *operand) {
	if d.Init == nil {
		if t == nil {
			t = c.errorf(diag.VarWithoutTypeMustHaveInitializer, d.Name.At, "'%s' needs a type or an initializer", d.Name.Text).typ
		}
		return c.checkVariableType(t, d, false), &operand{}
	}
	x := c.argument(c.expr(d.Init))
	switch {
	case t == nil:
		if x = c.value(x); x.typ.Kind == types.Void {
			return x.typ, x
		}
	case hasUnsized(t) && x.mode == valueOperand && x.typ.Kind == types.Array && x.typ.Elem() == t.Elem():
		return x.typ, x
	case hasUnsized(t) && x.mode == listOperand && len(x.elems) > 0 && t.Elem().IsUnsized():
		row := c.convert(x.elems[0], t.Elem())
		x = c.convert(x, c.table.Of(types.Array, row.typ, t.Args[1]))
	default:
		if x = c.convert(x, t); !hasUnsized(t) {
			return c.checkVariableType(t, d, false), x
		}
	}
	return c.checkVariableType(x.typ, d, false), x
}

// initializerOf returns the checked initializer of a global or field, or nil.
func (c *Checker) initializerOf(e *entity, use source.Span) typed.Expr {
	t := c.typeOf(e)
	switch d, _ := e.syntax.(*syntax.VarDecl); {
	case e.valueState == resolved || d.Init == nil:
		return e.value
	case e.valueState == resolving:
		c.config.Sink.Errorf(diag.CyclicReference, use, "the value of '%s' depends on itself", e.Name)
		return c.bad(use).expr
	default:
		e.valueState = resolving
		defer c.leave(c.enter(e))
		c.body, c.inConstant = e.initializerBody(), e.Is(types.Constant)
		_, value := c.initialValue(d, t)
		e.value, e.valueState = value.expr, resolved
		if c.body.notConstant.Start != 0 && !e.Is(types.Builtin) && e.Is(types.Constant) && e.Is(types.Static) && e.parent.Kind == types.NamespaceDecl {
			c.sink.Errorf(diag.StaticConstGlobalNonConstantInit, e.Span, "the value of the constant '%s' is not known at compile time", e.Name).
				Notef(c.body.notConstant, "this is evaluated only when the program runs").Helpf("leave out 'const'")
		}
		return e.value
	}
}

// initializerBody returns the code that a variable's initializer is part of: a static local's is its function's.
func (e *entity) initializerBody() *body {
	if e.declaredIn != nil {
		return e.declaredIn
	}
	return &body{entity: e}
}

func isBitField(field *entity) bool {
	d, ok := field.syntax.(*syntax.VarDecl)
	return ok && d.BitWidth != nil
}

// bitWidth returns 0 for an ordinary field.
func (c *Checker) bitWidth(field *entity) int {
	if !isBitField(field) {
		return 0
	}
	d, t := field.syntax.(*syntax.VarDecl), c.typeOf(field)
	defer c.leave(c.enter(field))
	width := c.constantOf(d.BitWidth, nil)
	switch kind, _ := c.scalarKind(t); {
	case t.HasError() || width.HasError():
	case field.parent.isCRecord() && kind == scalar.Bool && t.Kind == types.Scalar && width.Int == 1:
		return 1
	case t.Kind != types.Scalar && (!isEnum(t) || !field.parent.isCRecord()) || !kind.IsInteger():
		c.sink.Errorf(diag.BitFieldNonIntegral, field.Span, "a bit field is an integer, not '%s'", t)
	case width.Kind != types.Const || width.Int < 0 || width.Int > 8*int64(kind.Size()):
		c.sink.Errorf(diag.BitFieldTooWide, d.BitWidth.Span(), "a bit field of type '%s' has at most %d bits", t, 8*kind.Size())
	default:
		return int(width.Int)
	}
	return 0
}

func (c *Checker) localVariable(d *syntax.VarDecl) typed.Stmt {
	c.checkModifiers(d.Modifiers, onLocal)
	c.checkAttributes(d.Attributes, onLocal)
	c.notePrecise(d.Modifiers)
	if d.Form == syntax.Borrow || d.Form == syntax.Inout {
		return c.localAlias(d)
	}
	var t *types.Type
	var opening *typed.Local
	if d.Type != nil {
		written := c.single(c.expr(d.Type))
		t, opening = c.asType(written), written.opening
	}
	immutable := d.Form == syntax.Let || findModifier(d.Modifiers, "const") != nil || findModifier(d.Modifiers, "constexpr") != nil
	c.inConstant = immutable && d.Form != syntax.Let
	t, given := c.initialValue(d, t)
	c.inConstant = false
	value := given.expr
	if d.Type == nil {
		opening = given.opening
	}
	why := ""
	if immutable {
		why = "'" + d.Name.Text + "' is immutable"
	}
	l := c.declareLocal(d.Name, t, why)
	l.opening = opening
	if marksNoDiff(d.Modifiers, d.Type) && c.flowOf(t) != typed.NoFlow {
		c.sink.Warnf(diag.NoDiffHasNoEffect, d.Name.At, "'no_diff' has no effect on a local variable").Helpf("write 'detach(...)' around its value")
	}
	c.noteInitialValue(&l.Local, value)
	if immutable && isConstant(value) {
		l.constant = value
		if !c.isDebugged() || c.file.module.isBuiltin {
			return nil
		}
	}
	if value == nil {
		if c.checkDefaultInit(t, d.Name); c.config.Target.ZeroInitialize && !c.file.module.isBuiltin && !t.IsClass() {
			value = &typed.Default{Node: node(t, d.Name.At)}
		}
	} else if _, isAggregate := value.(*typed.Make); immutable && (isAggregate || c.isIntegral(t)) {
		c.constantLocals[&l.Local] = value
	}
	return &typed.Declare{Where: typed.Where{At: d.At}, Local: &l.Local, Init: value}
}

// checkDefaultInit reports a `T x;` whose initializer cannot be called from here.
func (c *Checker) checkDefaultInit(t *types.Type, name syntax.Ident) {
	if t.Kind != types.Named || t.Decl.Is(types.Builtin) {
		return
	}
	var chosen *entity
	for _, init := range c.entityOf(t.Decl).byName["__init"] {
		switch sig := c.signatureOf(init); {
		case sig.required > 0 || len(init.params) > 0:
		case chosen != nil:
			c.sink.Errorf(diag.AmbiguousDefaultInitializerForType, name.At, "'%s' has more than one initializer that takes no arguments", t).
				Notef(chosen.Span, "this one").Notef(init.Span, "and this one")
		case sig.Throws != nil:
			c.sink.Errorf(diag.MustUseTryClauseToCallAThrowFunc, name.At, "the initializer of '%s' can throw", t).
				Helpf("write '%s %s = try %[1]s();'", t, name.Text)
		default:
			chosen = init
			c.checkUse(init, name.At)
		}
	}
}

func (c *Checker) localAlias(d *syntax.VarDecl) typed.Stmt {
	if d.Init == nil {
		c.declareLocal(d.Name, c.errorf(diag.VarWithoutTypeMustHaveInitializer, d.Name.At, "'%s' needs a place to name", d.Name.Text).typ, "")
		return nil
	}
	place := c.rvalue(d.Init)
	if d.Type != nil {
		if t := c.canon(c.resolveType(d.Type)); t != place.typ && !place.isBad() && !t.HasError() {
			place = c.errorf(diag.TypeMismatch, place.at, "expected a place of type '%s', found '%s'", t, place.typ)
		}
	}
	return c.alias(d.Name, place, d.Form == syntax.Inout)
}

func (c *Checker) alias(name syntax.Ident, place *operand, mutable bool) *typed.Alias {
	why := "'" + name.Text + "' only borrows its value"
	if mutable {
		why = ""
		c.requireMutable(place, diag.ArgumentExpectedLvalue, "name this as 'inout'")
	}
	return &typed.Alias{Where: typed.Where{At: name.At}, Local: &c.declareLocal(name, place.typ, why).Local, X: place.expr}
}

// declareLocal adds a variable to the present block. An empty reason makes it mutable.
func (c *Checker) declareLocal(name syntax.Ident, t *types.Type, whyImmutable string) *local {
	l := &local{Local: typed.Local{Name: name.Text, Span: name.At, Type: t, Mutable: whyImmutable == ""}, body: c.body, whyImmutable: whyImmutable}
	c.bindName(name, binding{local: l})
	return l
}

func (c *Checker) bindName(name syntax.Ident, b binding) {
	if b.name = name.Text; b.name == "" {
		return
	}
	if first := c.scope.find(name.Text); first != nil {
		d := c.sink.Errorf(diag.Redeclaration, name.At, "'%s' is already declared in this scope", name.Text)
		if first.local != nil {
			d.Notef(first.local.Span, "the first declaration is here")
		} else {
			d.Notef(first.entity.Span, "the first declaration is here")
		}
		return
	}
	c.scope.bind(b)
}

// isDebugged says to keep the variables of constants, whose uses are all replaced by their values.
func (c *Checker) isDebugged() bool {
	return c.config.Target.Debug > 1 && c.config.Target.Target == shader.Host
}
