package check

import (
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

type operandMode uint8

const (
	badOperand operandMode = iota // an error has been reported
	valueOperand
	typeOperand
	namespaceOperand
	// membersOperand is functions, a generic type that awaits its arguments, or an ambiguous name.
	membersOperand
	listOperand // an initializer list, which has no type until it is converted
	packOperand // an expansion of known length, which a call or list takes as that many operands
)

// operand is a checked expression.
type operand struct {
	mode operandMode
	at   source.Span
	// typ is a value's type, or the type itself.
	typ  *types.Type
	expr typed.Expr

	isPlace bool
	// whyImmutable completes "cannot be changed, because ..."; it is empty for a mutable place.
	whyImmutable string
	// isLiteral marks a number as written, which converts more cheaply where it fits.
	isLiteral bool
	// opening is the interface-typed variable whose concrete type decides this value's, if it is known.
	opening *typed.Local
	// mustUse is the [NoDiscard] function that gave the value.
	mustUse *entity

	namespace *entity
	members   []member
	// receiver is the value that members are used on. A type has one if it is an associated type of an
	// existential: then exact is what it is in terms of the opened receiver, and typ its erasure.
	receiver *operand
	exact    *types.Type
	// arguments are generic arguments, if written; elems those of a list or pack.
	arguments    []*operand
	hasArguments bool
	elems        []*operand
	// designators has the fields that each element of a list names, if they do.
	designators [][]syntax.Ident
}

// operandStack holds operands, most of what the checker makes. None outlives the statement or declaration that it is made for.
type operandStack struct {
	chunks []*[operandsPerChunk]operand
	height int
}

const operandsPerChunk = 32

func (s *operandStack) take() *operand {
	if s.height == len(s.chunks)*operandsPerChunk {
		s.chunks = append(s.chunks, new([operandsPerChunk]operand))
	}
	x := &s.chunks[s.height/operandsPerChunk][s.height%operandsPerChunk]
	*x = operand{}
	s.height++
	return x
}

func (s *operandStack) cut(height int) { s.height = height }

func (x *operand) isBad() bool { return x.mode == badOperand }

func (x *operand) isMutable() bool { return x.isPlace && x.whyImmutable == "" }

func anyBad(list []*operand) bool {
	return slices.ContainsFunc(list, func(x *operand) bool { return x.isBad() || anyBad(x.elems) })
}

func (x *operand) describe() string {
	switch x.mode {
	case typeOperand:
		return fmt.Sprintf("the type '%s'", x.typ)
	case namespaceOperand:
		return fmt.Sprintf("the namespace '%s'", x.namespace.Name)
	case membersOperand:
		return fmt.Sprintf("the %s '%s'", x.members[0].describe(), x.members[0].Name)
	case listOperand:
		return "an initializer list"
	case packOperand:
		return "a pack"
	}
	return fmt.Sprintf("a value of type '%s'", x.typ)
}

// String shows an operand as an argument, in a list of types.
func (x *operand) String() string {
	if x.mode == valueOperand {
		return x.typ.String()
	}
	return x.describe()
}

func node(t *types.Type, at source.Span) typed.Node { return typed.Node{T: t, At: at} }

//go:noinline
func (c *Checker) bad(at source.Span) *operand {
	return &operand{at: at, typ: c.table.Error, expr: &typed.Bad{Node: node(c.table.Error, at)}}
}

func (c *Checker) errorf(code diag.Code, at source.Span, format string, args ...any) *operand {
	c.sink.Errorf(code, at, format, args...)
	return c.bad(at)
}

func (c *Checker) valueOf(expr typed.Expr) *operand {
	if expr.Type().HasError() {
		return c.bad(expr.Span())
	}
	c.noteUnlinked(expr.Type())
	t := c.canon(expr.Type())
	x := c.stack.take()
	x.mode, x.at, x.typ, x.expr = valueOperand, expr.Span(), t, expr
	return x
}

func (c *Checker) placeOf(expr typed.Expr, whyImmutable string) *operand {
	x := c.valueOf(expr)
	x.isPlace, x.whyImmutable = true, whyImmutable
	return x
}

// partOf returns a field or element, which is a place as far as its whole is.
func (c *Checker) partOf(whole *operand, expr typed.Expr) *operand {
	x := c.valueOf(expr)
	x.isPlace, x.whyImmutable = whole.isPlace, whole.whyImmutable
	return x
}

func (c *Checker) typeOperand(t *types.Type, at source.Span) *operand {
	if t.HasError() {
		return c.bad(at)
	}
	if t.Depth() > maxTypeDepth {
		return c.errorf(diag.MaximumTypeNestingLevelExceeded, at, "a type can be nested at most %d deep", maxTypeDepth)
	}
	c.noteUnlinked(t)
	x := c.stack.take()
	x.mode, x.at, x.typ = typeOperand, at, t
	return x
}

// placeholder stands for any value of a type, to ask what could be done with one.
func (c *Checker) placeholder(t *types.Type) *operand {
	return c.valueOf(&typed.Default{Node: typed.Node{T: t}})
}

// value requires an operand that can be read.
func (c *Checker) value(x *operand) *operand {
	switch x = c.single(x); x.mode {
	case badOperand:
		return x
	case valueOperand:
		if a, ok := x.expr.(*typed.Accessor); ok && a.Get.Decl == nil && a.Ref.Decl == nil {
			return c.errorf(diag.ReadingFromWriteOnly, x.at, "'%s' has no 'get' accessor, so it cannot be read", a.Set.Decl.Parent.Name)
		}
		return x
	case packOperand:
		return c.packValue(x)
	case membersOperand:
		if t := c.functionType(x); t != nil {
			return c.convert(x, t)
		}
		if x.members[0].Kind.IsCallable() {
			c.sink.Errorf(diag.TypeMismatch, x.at, "expected a value, found %s", x.describe()).Helpf("to call it, add its arguments in parentheses")
			return c.bad(x.at)
		}
	case listOperand:
		return c.errorf(diag.TypeMismatch, x.at, "an initializer list needs a type to build, and none is known here")
	}
	return c.errorf(diag.TypeMismatch, x.at, "expected a value, found %s", x.describe())
}

// argument is like value, but leaves what only the type that is wanted can settle.
func (c *Checker) argument(x *operand) *operand {
	if x.mode == listOperand || x.mode == membersOperand && x.members[0].Kind.IsCallable() {
		return x
	}
	return c.value(x)
}

// requireMutable reports an operand that cannot be changed, and otherwise notes that it is.
func (c *Checker) requireMutable(x *operand, code diag.Code, action string) bool {
	if x.isMutable() {
		c.markChanged(x.expr)
		return true
	}
	if x.isBad() {
		return false
	}
	why := x.whyImmutable
	if !x.isPlace {
		why = "it is not a variable or a part of one"
	}
	d := c.sink.Errorf(code, x.at, "cannot %s, because %s", action, why)
	if v := rootVariable(x.expr); v != nil && !v.Mutable && v.Name != "this" {
		d.Notef(v.Span, "'%s' is declared here", v.Name)
	}
	return false
}

func (c *Checker) markChanged(place typed.Expr) {
	switch root := rootOf(place).(type) {
	case *typed.Var:
		if l := root.Local; l.Mutable && !l.Changed {
			l.Changed, l.ChangedAt = true, place.Span()
		}
		c.noteChange(root.Local)
	case *typed.Captured:
		c.markCaptureChanged(root)
	}
}

// rootVariable returns the local that a place is part of, or nil.
func rootVariable(place typed.Expr) *typed.Local {
	if v, ok := rootOf(place).(*typed.Var); ok {
		return v.Local
	}
	return nil
}

// rootOf returns the outermost place that changes when the given one does. An object is no part of a reference to it.
func rootOf(place typed.Expr) typed.Expr {
	for {
		whole := typed.WholeOf(place)
		switch x := place.(type) {
		case *typed.WriteBack:
			whole = x.X
		case *typed.Accessor:
			whole = x.This
		case *typed.Assign:
			whole = x.Place
		}
		if _, isAssign := place.(*typed.Assign); whole == nil || whole.Type().IsClass() && !isAssign {
			return place
		}
		place = whole
	}
}

// bind evaluates x once for a computation that reads it several times.
func (c *Checker) bind(x *operand, compute func(*operand) typed.Expr) typed.Expr {
	l := &typed.Local{Span: x.at, Type: x.typ}
	body := compute(c.placeOf(&typed.Var{Node: node(x.typ, x.at), Local: l}, "it is a temporary value"))
	if body == nil {
		return nil
	}
	return &typed.Bind{Node: node(body.Type(), x.at), Local: l, X: x.expr, Body: body}
}
