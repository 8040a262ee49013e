package check

import (
	"iter"
	"math"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) useEnumCase(m member, at source.Span) *operand {
	enum := c.declaredType(m.parent, m.outer)
	// Within the enum's own declaration, a case is its tag.
	if c.enclosingAggregate() == m.parent {
		enum = c.tagType(enum)
	}
	return c.valueOf(c.symbolic(c.table.Apply(c.enumTag(m.entity, at), m.outer), enum, at))
}

// enumTag returns a case's value. It works forward from the nearest case that has one, so a long enum needs no recursion.
func (c *Checker) enumTag(e *entity, use source.Span) *types.Type {
	if e.valueState == resolving {
		c.sink.Errorf(diag.CyclicReference, use, "the value of '%s' depends on itself", e.Name)
		return c.table.Error
	}
	if e.valueState == resolved {
		return e.tag
	}
	cases, last := e.parent.members, e.position
	first := last
	for first > 0 && cases[first].syntax.(*syntax.EnumCaseDecl).Value == nil && cases[first-1].valueState == unresolved {
		first--
	}
	defer c.leave(c.enter(e))
	tag := c.tagType(c.selfType(e.parent))
	for _, next := range cases[first : last+1] {
		next.valueState = resolving
		next.tag = c.nextTag(next, tag)
		next.valueState = resolved
	}
	return e.tag
}

func (c *Checker) nextTag(e *entity, tag *types.Type) *types.Type {
	if written := e.syntax.(*syntax.EnumCaseDecl).Value; written != nil {
		return c.constantOf(written, tag)
	}
	one, isFlags := c.table.Const(1), e.parent.attribute("Flags") != nil
	if e.position == 0 && isFlags {
		return one
	} else if e.position == 0 {
		return c.table.Const(0)
	}
	previous := c.enumTag(e.parent.members[e.position-1], e.Span)
	next := c.table.Arith(scalar.Add, scalar.Int64, previous, one)
	if isFlags && (previous.Kind != types.Const || previous.Int != 0) {
		next = c.table.Arith(scalar.Shl, scalar.Int64, previous, one)
	}
	if next.Kind != types.Const {
		return next
	}
	wrapped := c.table.Cast(next, tag.Scalar)
	overflows := wrapped != next || previous.Int == math.MaxInt64 && tag.Scalar.IsSigned() || previous.Int == -1 && !tag.Scalar.IsSigned()
	switch {
	case tag.Scalar == scalar.Bool:
		wrapped = c.table.Const(next.Int & 1)
	case isFlags && wrapped.Int == 0:
		wrapped, overflows = one, true
	case isFlags:
		overflows = false // the sign bit is a flag like the others
	}
	if overflows {
		c.sink.Warnf(diag.EnumCaseImplicitTagValueOverflow, e.Span, "the value of '%s' does not fit in '%s'", e.Name, tag)
	}
	return wrapped
}

// EnumCases yields the name and value of each case of a concrete enum.
func (c *Checker) EnumCases(enum *types.Type) iter.Seq2[string, int64] {
	return func(yield func(string, int64) bool) {
		for _, e := range c.entityOf(enum.Decl).members {
			if e.Kind == types.EnumCaseDecl && !yield(e.Name, c.table.Apply(c.enumTag(e, e.Span), enum.Args).Int) {
				return
			}
		}
	}
}
