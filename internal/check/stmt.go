package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// block checks a statement in a scope of its own.
func (c *Checker) block(s syntax.Stmt) *typed.Block {
	result := blockOf(s.Span())
	c.openScope()
	if b, ok := s.(*syntax.Block); ok {
		for _, inner := range b.Stmts {
			c.stmt(inner, result)
		}
	} else {
		c.stmt(s, result)
	}
	c.closeScope()
	return result
}

// link is block for what may continue a chain of `else if` or `catch`. With no scope for each link, lookup does not slow down along one.
func (c *Checker) link(s syntax.Stmt) *typed.Block {
	switch s.(type) {
	case *syntax.If, *syntax.DoCatch:
		result := blockOf(s.Span())
		c.stmt(s, result)
		return result
	}
	return c.block(s)
}

// stmt checks a statement and adds it to a block.
func (c *Checker) stmt(s syntax.Stmt, into *typed.Block) {
	defer c.stack.cut(c.stack.height)
	label := ""
	for {
		c.checkAttributes(s.Base().Attributes, statementTarget(s))
		labeled, ok := s.(*syntax.Labeled)
		if !ok {
			break
		}
		label, s = labeled.Label.Text, labeled.Stmt
	}
	if d, ok := s.(*syntax.DeclStmt); ok {
		for _, decl := range d.Decls {
			if checked := c.localDecl(decl); checked != nil {
				into.Stmts = append(into.Stmts, checked)
			}
		}
	} else if checked := c.control(s, label); checked != nil {
		into.Stmts = append(into.Stmts, checked)
	}
}

func (c *Checker) control(s syntax.Stmt, label string) typed.Stmt {
	at := typed.Where{At: s.Span()}
	switch s := s.(type) {
	case *syntax.Loop:
		return c.loop(s, label)
	case *syntax.ForIn:
		return c.forIn(s, label)
	case *syntax.Switch:
		if s.X == nil {
			return c.targetSwitch(s, label)
		}
		return c.switchStmt(s, label)
	}
	if label != "" {
		defer c.within(&typed.Block{Where: at}, label)()
	}
	switch s := s.(type) {
	case *syntax.Block:
		return c.block(s)
	case *syntax.ExprStmt:
		if prelude := c.requiredPrelude(s.X); prelude != nil {
			return prelude
		}
		return &typed.Eval{Where: at, X: c.discarded(s.X)}
	case *syntax.If:
		return c.ifStmt(s)
	case *syntax.StaticFor:
		return c.staticFor(s)
	case *syntax.Jump:
		return c.jump(s)
	case *syntax.Defer:
		result := &typed.Defer{Where: at}
		c.body.defers++
		c.catching(result, nil, func() { result.Body = c.block(s.Body) })
		c.body.defers--
		return result
	case *syntax.DoCatch:
		return c.doCatch(s)
	case *syntax.Case:
		c.sink.Errorf(diag.CaseOutsideSwitch, s.At, "a label like this belongs directly inside a 'switch'")
	case *syntax.RequireCapability:
		c.checkCapabilityNames(s.Names)
	case *syntax.IntrinsicAsm:
		return c.intrinsicAsm(s.Text, s.At)
	}
	return nil
}

// discarded checks an expression whose value is not used.
func (c *Checker) discarded(x syntax.Expr) typed.Expr {
	result := c.expr(x)
	if result.mode == typeOperand {
		return &typed.Default{Node: node(c.table.Void, result.at)}
	}
	if result = c.value(result); result.mustUse != nil {
		c.sink.Errorf(diag.DiscardedNoDiscardResult, result.at, "the result of '%s' must be used", result.mustUse.Name).
			Notef(result.mustUse.Span, "it is marked [NoDiscard]")
	}
	if comparison, ok := x.(*syntax.Binary); ok && comparison.Op == "==" {
		c.sink.Warnf(diag.DanglingEqualityExpr, comparison.OpAt, "the result of this comparison is not used").Helpf("write '=' to assign")
	}
	return result.expr
}

func (c *Checker) localDecl(d syntax.Decl) typed.Stmt {
	parent := c.body.entity
	if keyword := globalParamKeyword(d.Head().Modifiers); keyword != nil {
		c.sink.Errorf(diag.GlobalGenParamInGlobalScopeOnly, d.Span(), "'%s' is allowed only at global scope", keyword.Name.Text)
		return nil
	}
	switch d := d.(type) {
	case *syntax.VarDecl:
		if d.Block != nil {
			c.sink.Errorf(diag.DeclNotAllowed, d.Name.At, "a buffer cannot be declared inside a function")
			return nil
		}
		if findModifier(d.Modifiers, "static") == nil {
			return c.localVariable(d)
		}
	case *syntax.UsingDecl:
		u := &using{decl: d, where: c.context}
		c.resolveUsing(u)
		c.scope.usings = append(c.scope.usings, u)
		return nil
	case *syntax.NamespaceDecl, *syntax.ModuleRefDecl, *syntax.ConstraintDecl, *syntax.RequireCapabilityDecl, *syntax.OtherDecl:
		c.sink.Errorf(diag.DeclNotAllowed, d.Span(), "this declaration is not allowed inside a function")
		return nil
	}
	e := c.declare(d, parent)
	if e == nil {
		return nil
	}
	if e.Kind == types.GlobalDecl {
		e.Flags |= types.LocalStatic
		e.declaredIn = c.body
		c.checkEntity(e)
	}
	c.bindName(d.Head().Name, binding{entity: e})
	c.forEachUnscoped(e, func(m *entity) { c.bindName(syntax.Ident{Text: m.Name, At: m.Span}, binding{entity: m}) })
	if e.Kind != types.GlobalDecl {
		c.checkEntity(e)
		return nil
	}
	if e.Is(types.Constant) && isConstant(e.value) {
		return nil
	}
	return &typed.InitStatic{Where: typed.Where{At: d.Span()}, Global: c.table.Ref(&e.Decl, c.table.Identity(&e.Decl))}
}

// assumption is the effect of the left side of an `&&`, which the next one in a chain need not work out again.
type assumption struct {
	cond          typed.Expr
	before, after *env
}

// assume adds what a true condition proves about generic parameters to the constraints in force.
func (c *Checker) assume(cond typed.Expr) {
	if cond == c.assumed.cond && c.env == c.assumed.before {
		c.env = c.assumed.after
		return
	}
	switch x := cond.(type) {
	case *typed.Conditional:
		if otherwise, ok := x.Else.(*typed.Literal); ok && otherwise.Bits == 0 {
			c.assume(x.Cond)
			c.assume(x.Then)
		}
	case *typed.Is:
		proven := newEnv(c.env)
		for k := range c.env.all {
			if k.optional && k.left == x.Subject && k.right == x.Target {
				k.optional = false
				proven.add(k)
			}
		}
		if x.Target.Kind == types.Interface && isAbstract(x.Subject) && proven.constraints == nil {
			proven.add(constraint{kind: syntax.Conforms, left: x.Subject, right: x.Target})
		}
		c.env = proven
	}
}

// branchOn starts code that depends on a condition, and returns what ends it.
func (c *Checker) branchOn(cond typed.Expr) (leave func()) {
	outer := c.unreachable
	c.unreachable = outer || isConstant(cond)
	return func() { c.unreachable = outer }
}

func (c *Checker) ifStmt(s *syntax.If) typed.Stmt {
	result, outer := &typed.If{Where: typed.Where{At: s.At}}, c.env
	result.Hint, _ = c.hintOf(s)
	c.openScope()
	if s.Binding.Text == "" {
		result.Cond = c.condition(s.Cond).expr
		c.assume(result.Cond)
	} else {
		optional := c.optionalOperand(c.rvalue(s.Cond))
		payload := optional.typ
		if !optional.isBad() {
			payload = payload.Elem()
		}
		bound := c.declareLocal(s.Binding, payload, "'"+s.Binding.Text+"' is immutable")
		result.Cond, result.Binding, bound.opening = optional.expr, &bound.Local, optional.opening
	}
	defer c.choosing(result.Cond)()
	defer c.branchOn(result.Cond)()
	result.Then = c.block(s.Then)
	c.closeScope()
	c.env = outer
	if s.Else != nil {
		result.Else = c.link(s.Else)
	}
	return result
}

func (c *Checker) optionalOperand(x *operand) *operand {
	switch {
	case c.isCoreType(x.typ, "Conditional"):
		return c.callMethod(x, "get")
	case x.typ.Kind != types.Optional && !x.isBad():
		return c.errorf(diag.TypeMismatch, x.at, "'if (let ...)' needs an 'Optional', found '%s'", x.typ)
	}
	return x
}

func (c *Checker) loop(s *syntax.Loop, label string) typed.Stmt {
	outer, loop := blockOf(s.At), &typed.Loop{Where: typed.Where{At: s.At}, TestAfter: s.TestAfter}
	loop.Hint, loop.Count = c.hintOf(s)
	c.openScope()
	defer c.closeScope()
	if s.Init != nil {
		c.stmt(s.Init, outer)
	}
	if s.Cond != nil {
		loop.Cond = c.condition(s.Cond).expr
	}
	if s.Step != nil {
		loop.Step = c.discarded(s.Step)
	}
	defer c.within(loop, label)()
	if loop.Body = c.block(s.Body); len(outer.Stmts) == 0 {
		return loop
	}
	outer.Stmts = append(outer.Stmts, loop)
	return outer
}

func (c *Checker) staticFor(s *syntax.StaticFor) typed.Stmt {
	result := &typed.StaticFor{Where: typed.Where{At: s.At}, Begin: c.table.Const(0), End: c.constantOf(s.End, c.intType())}
	if s.Begin != nil {
		result.Begin = c.constantOf(s.Begin, c.intType())
	}
	c.openScope()
	defer c.closeScope()
	result.Local = &c.declareLocal(s.Name, c.intType(), "'"+s.Name.Text+"' counts the passes of '$for'").Local
	result.Body = c.block(s.Body)
	return result
}

func (c *Checker) doCatch(s *syntax.DoCatch) typed.Stmt {
	result := &typed.Catch{Where: typed.Where{At: s.At}}
	// The body must know what the handler catches, but not see its variable.
	handlerScope := &scope{parent: c.scope}
	if s.Param != nil {
		var sig signature
		c.resolveParams(&sig, []*syntax.Param{s.Param})
		c.scope = handlerScope
		why := ""
		if s.Param.Modern {
			why = "'" + s.Param.Name.Text + "' is immutable"
		}
		result.Error = &c.declareLocal(s.Param.Name, c.canon(sig.Params[0].Type), why).Local
		c.closeScope()
	}
	var caught *types.Type
	if result.Error != nil && !result.Error.Type.HasError() {
		caught = result.Error.Type
	}
	c.catching(result, caught, func() { result.Body = c.link(s.Body) })
	c.scope = handlerScope
	result.Handler = c.block(s.Handler)
	c.closeScope()
	return result
}
