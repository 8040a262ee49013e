package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// capabilities works out what declarations require, by their [require] attributes or else by what they use.
type capabilities struct {
	*Checker
	anything capability.Set
	// requirers are the declarations of the user's that have a [require] on or around them.
	requirers []*entity
	// stated holds nil for a declaration with no [require] on or around it.
	stated  map[*entity]*capability.Set
	modules map[*module]*capability.Set
	bodies  map[*entity]*needs
	// mentioned memoizes requirersIn, and defaults what each default argument requires.
	mentioned map[*types.Type][]*entity
	defaults  map[typed.Expr]*needs
}

func (c *Checker) capabilities() *capabilities {
	if c.required == nil {
		c.required = &capabilities{
			Checker: c, anything: capability.Anything(),
			stated: map[*entity]*capability.Set{}, modules: map[*module]*capability.Set{}, bodies: map[*entity]*needs{},
		}
	}
	return c.required
}

// needs is what some code requires, with the uses that make it so.
type needs struct {
	set  capability.Set
	uses []use
}

// use is a mention of a declaration, or else a statement, that requires something.
type use struct {
	set  capability.Set
	at   source.Span
	of   *entity
	what string
}

func (u use) describe() string {
	if u.of != nil {
		return "'" + u.of.Name + "'"
	}
	return u.what
}

// statedBy returns what the attributes on a declaration and on those around it require, or nil.
func (c *capabilities) statedBy(e *entity) *capability.Set {
	if e.syntax == nil || e.Kind == types.NamespaceDecl {
		return nil
	}
	stated, known := c.stated[e]
	if known {
		return stated
	}
	stated = c.statedIn(e.syntax.Head().Attributes, e.Is(types.Builtin))
	outer := c.statedBy(e.parent)
	if e.parent.Kind == types.NamespaceDecl {
		outer = c.modules[e.file.module]
	}
	if stated == nil {
		stated = outer
	} else if outer != nil {
		stated = new(stated.Within(*outer))
	}
	c.stated[e] = stated
	return stated
}

// statedIn reads [require] attributes, which are alternatives. Those of the core module limit only the stages:
// slango cannot know what other targets would need, and a function that its own target lacks is an error when it is reached.
func (c *capabilities) statedIn(attributes []syntax.Attribute, isBuiltin bool) (stated *capability.Set) {
	for _, a := range attributes {
		if a.Name.Text != "require" {
			continue
		}
		set := c.anything
		for _, arg := range a.Args {
			set = set.And(c.named(arg))
		}
		if set.IsImpossible() {
			c.sink.Errorf(diag.ImpossibleCapability, a.Name.At, "no target or stage has all of these capabilities").
				Helpf("to allow each of several, give each a [require] of its own")
			continue
		}
		if isBuiltin && set.Has(capability.SPIRV) {
			set = set.Stages()
		}
		if stated != nil {
			set = set.Or(*stated)
		}
		stated = &set
	}
	return stated
}

func (c *capabilities) named(x syntax.Expr) capability.Set {
	if sum, ok := x.(*syntax.Binary); ok && sum.Op == "+" {
		return c.named(sum.X).And(c.named(sum.Y))
	}
	name, ok := x.(*syntax.Name)
	if !ok {
		c.sink.Errorf(diag.ExpectedCapability, x.Span(), "expected the name of a capability")
		return c.anything
	}
	set, ok := capability.Lookup(name.Text)
	if !ok {
		c.sink.Errorf(diag.UnknownCapability, name.At, "there is no capability '%s'", name.Text)
		return c.anything
	}
	return set
}

// requiredBy returns what using a declaration requires.
func (c *capabilities) requiredBy(e *entity) capability.Set {
	if stated := c.statedBy(e); stated != nil {
		return *stated
	}
	if e.Is(types.Builtin) {
		return c.anything
	}
	return c.needsOf(e).set
}

// needsOf returns what a declaration's types and body require. A recursive use sees what has been found so far.
func (c *capabilities) needsOf(e *entity) *needs {
	n := c.bodies[e]
	if n != nil {
		return n
	}
	n = &needs{set: c.anything}
	c.bodies[e] = n
	switch {
	case e.Kind.IsCallable():
		sig := c.signatureOf(e)
		for _, p := range sig.Params {
			c.useType(n, p.Type, e.Span)
		}
		c.useType(n, sig.Result, e.Span)
		if e.file != nil && e.file.module.isVouchedFor {
			c.bodyOf(e)
		}
		if e.body != nil {
			c.useAll(n, e.body.Body)
		}
		for _, source := range c.derivedFrom(e) {
			c.useRef(n, types.Ref{Decl: &source.Decl}, source.Span)
		}
	case e.Kind == types.GlobalDecl:
		c.useType(n, c.typeOf(e), e.Span)
		c.useAll(n, c.initializerOf(e, e.Span))
	}
	return n
}

func (c *capabilities) add(n *needs, u use) {
	if u.set != c.anything {
		n.set, n.uses = n.set.And(u.set), append(n.uses, u)
	}
}

func (c *capabilities) useRef(n *needs, ref types.Ref, at source.Span) {
	if ref.Decl == nil {
		return
	}
	e := c.entityOf(ref.Decl)
	c.add(n, use{set: c.requiredBy(e), at: at, of: e})
	if len(c.requirers) > 0 {
		for _, arg := range ref.Args() {
			c.useType(n, arg, at)
		}
	}
}

// useType heeds only the user's types, since a core type's methods state their own requirements.
func (c *capabilities) useType(n *needs, t *types.Type, at source.Span) {
	if len(c.requirers) > 0 {
		for _, e := range c.requirersIn(t) {
			c.add(n, use{set: *c.statedBy(e), at: at, of: e})
		}
	}
}

// requirersIn lists the user's types that t mentions and that require something, with one for each requirement.
func (c *capabilities) requirersIn(t *types.Type) []*entity {
	found, known := c.mentioned[t]
	if known {
		return found
	}
	if t.Kind == types.Named && !t.Decl.Is(types.Builtin) && c.statedBy(c.entityOf(t.Decl)) != nil {
		found = []*entity{c.entityOf(t.Decl)}
	}
	for _, arg := range t.Args {
		for _, e := range c.requirersIn(arg) {
			if !slices.ContainsFunc(found, func(other *entity) bool { return *c.statedBy(other) == *c.statedBy(e) }) {
				found = append(found, e)
			}
		}
	}
	lazy.Put(&c.mentioned, t, found)
	return found
}

func (c *capabilities) useAll(n *needs, code typed.Part) {
	typed.Walk(code, func(part typed.Part) bool {
		switch x := part.(type) {
		case *typed.Call:
			c.useRef(n, x.Callee, x.At)
		case *typed.Accessor:
			for _, ref := range [...]types.Ref{x.Get, x.Set, x.Ref} {
				c.useRef(n, ref, x.At)
			}
		case *typed.FuncValue:
			c.useRef(n, x.Func, x.At)
		case *typed.Global:
			c.useRef(n, x.Ref, x.At)
		case *typed.Declare:
			c.useType(n, x.Local.Type, x.At)
		case *typed.Discard:
			c.add(n, use{set: capability.InStage(shader.Fragment), at: x.At, what: "'discard'"})
		case *typed.Unavailable:
			if target := &c.config.Target; target.Target != shader.Host && x.Code == diag.ProfileIncompatibleWithTargetSwitch {
				c.add(n, use{set: c.anything.Without(capability.TargetOf(target)), at: x.At, what: "this statement"})
			}
		case *typed.DefaultArgument:
			c.useDefault(n, x.X)
			return false
		case *typed.Switch:
			return !c.useChoice(n, x)
		}
		return true
	})
}

// useDefault walks each default argument once, since one may hold calls that take others.
func (c *capabilities) useDefault(n *needs, x typed.Expr) {
	own := c.defaults[x]
	if own == nil {
		own = &needs{set: c.anything}
		c.useAll(own, x)

		lazy.Put(&c.defaults, x, own)
	}
	c.add(n, use{set: own.set, at: x.Span(), what: "this default argument"})
}

// useChoice handles a __stage_switch or what is left of a __target_switch, and reports whether s is one.
func (c *capabilities) useChoice(n *needs, s *typed.Switch) bool {
	_, byStage := s.X.(*typed.CurrentStage)
	if _, isFixed := s.X.(*typed.Literal); !byStage && (!isFixed || len(s.Clauses) != 1) {
		return false
	}
	var all capability.Set
	for _, clause := range s.Clauses {
		inner := &needs{set: c.anything}
		c.useAll(inner, clause.Body)
		if !byStage {
			for _, u := range inner.uses {
				if c.config.Target.Target == shader.Host {
					break // the case was taken for want of a target
				}
				u.set = u.set.OnlyFor(capability.TargetOf(&c.config.Target))
				c.add(n, u)
			}
			return true
		}
		if clause.IsDefault {
			all = all.Or(inner.set)
		}
		for _, stage := range clause.Values {
			all = all.Or(inner.set.And(capability.InStage(shader.Stage(stage.Int))))
		}
	}
	c.add(n, use{set: all, at: s.At, what: "this '__stage_switch'"})
	return true
}
