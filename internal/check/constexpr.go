package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A constexpr parameter is refused only what surely depends on a shader's inputs. An ordinary parameter may yet
// be given a constant, and a loop be unrolled.

// variation says why a local depends on a shader's inputs at this point of its function.
type variation struct {
	// input is where its initializer reads one, or else the condition that chose its value does.
	input    source.Span
	isChosen bool
}

// varyingLocals follows the locals that have a variation.
type varyingLocals struct {
	variations map[*typed.Local]variation
	// choices counts the enclosing conditions that depend on an input, and chosen lists the locals changed under those.
	choices int
	chosen  []*typed.Local
}

// checkConstexprArgument reports a local's initializer where that is at fault, and otherwise the argument.
func (c *Checker) checkConstexprArgument(x *operand, param string) {
	why, varies := c.variationOf(x.expr)
	switch {
	case !varies:
	case why.isChosen || why.input.Start >= x.at.Start:
		d := c.sink.Errorf(diag.ArgIsNotConstexpr, x.at, "the parameter '%s' is 'constexpr', and this is not known at compile time", param)
		if why.isChosen {
			d.Notef(why.input, "its value is chosen by this")
		}
	default:
		c.sink.Errorf(diag.NeedCompileTimeConstant, why.input, "this is not known at compile time").
			Notef(x.at, "it is passed here to '%s', which is 'constexpr'", param)
	}
}

func (c *Checker) variationOf(x typed.Expr) (why variation, varies bool) {
	switch x := x.(type) {
	case nil:
		return why, false
	case *typed.Var:
		if why, varies = c.variations[x.Local]; varies {
			return why, true
		}
		_, d := c.paramOf(x)
		return variation{input: x.At}, d != nil && !x.Local.Changed &&
			(len(d.Semantics) > 0 || findModifier(d.Modifiers, "uniform") != nil || impliedStage(c.body.entity) != 0)
	case *typed.Global:
		return variation{input: x.At}, x.Ref.Decl.Is(types.ShaderParameter) && !x.Ref.Decl.Is(types.Specialized)
	case *typed.Accessor:
		return c.variationOf(x.This)
	case *typed.Convert:
		return c.variationOf(x.X)
	case *typed.Unary:
		return c.variationOf(x.X)
	case *typed.Binary:
		return c.firstVariation(x.X, x.Y)
	case *typed.Make:
		return c.firstVariation(x.Parts...)
	}
	return c.variationOf(typed.WholeOf(x))
}

func (c *Checker) firstVariation(list ...typed.Expr) (why variation, varies bool) {
	for _, x := range list {
		if why, varies = c.variationOf(x); varies {
			break
		}
	}
	return why, varies
}

// noteInitialValue follows a scalar local from its declaration. Only a part of anything larger may vary.
func (c *Checker) noteInitialValue(l *typed.Local, value typed.Expr) {
	if c.file.module.isBuiltin || l.Type.Kind != types.Scalar {
		return
	}
	if why, varies := c.variationOf(value); varies {
		lazy.Put(&c.variations, l, why)
	}
}

// noteChange forgets what was known of a local.
func (c *Checker) noteChange(l *typed.Local) {
	if delete(c.variations, l); c.choices > 0 && l.Type.Kind == types.Scalar {
		c.chosen = append(c.chosen, l)
	}
}

// choosing starts an `if`, and returns what ends it. After one whose condition varies, so do the locals that it changes.
func (c *Checker) choosing(cond typed.Expr) (end func()) {
	why, varies := c.variationOf(cond)
	if !varies {
		return func() {}
	}
	c.choices++
	first := len(c.chosen)
	return func() {
		for _, l := range c.chosen[first:] {
			lazy.Put(&c.variations, l, variation{why.input, true})
		}
		c.choices, c.chosen = c.choices-1, c.chosen[:first]
	}
}
