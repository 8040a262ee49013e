package lint

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// read walks an expression whose value is needed. It may be nil.
func (l *linter) read(x typed.Expr) {
	switch x := x.(type) {
	case *typed.Var:
		l.use(x)
	case *typed.Global:
		l.readGlobal(x)
	case *typed.HasValue:
		l.isTested = true
		l.read(x.X)
	case *typed.Payload:
		l.read(x.X)
		l.checkPayload(x)
	case *typed.Default:
		l.checkDefault(x)
	case *typed.Element:
		l.read(x.X)
		l.read(x.Index)
	case *typed.Binary:
		l.read(x.X)
		l.read(x.Y)
		l.checkShift(x)
	case *typed.Conditional:
		l.conditional(x)
	case *typed.Make:
		l.readAll(x.Parts)
	case *typed.Asm:
		l.readAll(x.Args)
	case *typed.AddressOf:
		l.write(x.X)
	case *typed.Assign:
		l.read(x.Value)
		l.write(x.Place)
	case *typed.Update:
		l.update(x)
	case *typed.Bind:
		l.write(x.X)
		l.read(x.Body)
	case *typed.Build:
		l.read(x.Init)
		l.readAll(x.Steps)
	case *typed.Sequence:
		l.discard(x.First)
		l.read(x.Then)
	case *typed.Call:
		l.call(x)
	case *typed.Accessor:
		l.accessor(x, x.Get.Decl == nil || l.changesReceiver(x.Get.Decl))
	case *typed.Expand:
		l.repeat(func() { l.read(x.Pattern) })
	case *typed.Capture:
		if x.Changes {
			l.write(x.X)
		}
	case nil, *typed.Is, *typed.DefaultArgument: // the one may need only a type, and the other is not this function's code
	default:
		if operand := typed.OnlyOperand(x); operand != nil {
			l.read(operand)
		}
	}
}

// container returns the place that x is a part or a view of, else nil.
func container(x typed.Expr) typed.Expr {
	switch x := x.(type) {
	case *typed.WriteBack:
		return x.X
	case *typed.Convert:
		return x.X
	}
	return typed.WholeOf(x)
}

func (l *linter) readAll(list []typed.Expr) {
	for _, x := range list {
		l.read(x)
	}
}

// discard walks an expression whose value is dropped, which is no use of a variable.
func (l *linter) discard(x typed.Expr) {
	if _, ok := x.(*typed.Var); !ok {
		l.read(x)
	}
}

// write walks a place that is, or may be, stored in. Anything else is read.
func (l *linter) write(place typed.Expr) {
	if root, field := l.locate(place); root != nil {
		l.change(root.Local, field)
	}
}

func (l *linter) change(local *typed.Local, field int) {
	l.set(local, field)
	if n, isWatched := l.changes[local]; isWatched {
		l.changes[local] = n + 1
	}
}

// locate reads what it takes to find a place, and returns the variable that holds it, or nil, and in which field.
func (l *linter) locate(place typed.Expr) (root *typed.Var, field int) {
	field = wholeLocal
	for outer := container(place); outer != nil; place, outer = outer, container(outer) {
		field = wholeLocal
		switch part := place.(type) {
		case *typed.Field:
			if v, ok := outer.(*typed.Var); ok && v.Type().IsClass() && v.Local.Name != "this" {
				l.read(v) // an object is no part of the reference to it
				return nil, wholeLocal
			}
			field = part.Index
		case *typed.Element:
			l.read(part.Index)
		}
	}
	switch x := place.(type) {
	case *typed.Var:
		return x, field
	case *typed.Global:
		lazy.Put(&l.isSet, x.Ref.Decl, true)
	case *typed.Accessor:
		l.accessor(x, true)
	default:
		l.read(x)
	}
	return nil, wholeLocal
}

func (l *linter) update(x *typed.Update) {
	root, field := l.locate(x.Place)
	if l.read(x.Value); root == nil {
		return
	}
	found := l.use(root)
	// What is computed from no value is none for the loop's next pass either.
	if l.change(root.Local, field); found != nil && found.onFirstPass {
		found.carried = false
	}
}

func (l *linter) conditional(x *typed.Conditional) {
	if x.Cond.Type().Kind != types.Scalar {
		l.readAll([]typed.Expr{x.Cond, x.Then, x.Else})
		return
	}
	l.read(x.Cond)
	l.conditions++
	// Code that depends on `a && (x = b)` is likely to know whether x was set.
	l.perhaps(func() {
		before := l.now.guarded()
		for i, arm := range [...]typed.Expr{x.Then, x.Else} {
			if l.now = before; isAlways(x.Cond, i == 1) {
				l.now = state{}
			}
			l.read(arm)
		}
	})
}

func (l *linter) checkDefault(x *typed.Default) {
	if x.T.IsExistential() {
		l.sink.Warnf(diag.InterfaceDefaultInitializer, x.At, "'{}' gives no usable value of the interface type '%s'", x.T).
			Helpf("start from a value of a type that conforms, or use 'Optional<%s>'; Slang 2026 rejects this", x.T)
	}
}

func (l *linter) checkShift(x *typed.Binary) {
	if x.Op != scalar.Shl {
		return
	}
	elem, operand := x.T, x.Y
	if spread, ok := operand.(*typed.Convert); ok && elem.Kind == types.Vector {
		elem, operand = elem.Elem(), spread.X
	}
	count, ok := integerOf(operand)
	if !elem.IsInteger() {
		return
	}
	switch width := int64(elem.Scalar.Width()); {
	case !ok && width < 32 && l.isShader && isWiderCount(x.Y, width):
		l.sink.Warnf(diag.OperatorShiftOnNarrowType, x.At, "unlike C, Slang does not widen a '%s' before shifting it", elem).
			Helpf("convert the left operand to a wider type, or the count to '%s' if that is meant", elem)
	case ok && count >= width:
		l.sink.Warnf(diag.OperatorShiftLeftOverflow, x.At, "a shift by %d is too far for '%s', which has %d bits", count, elem, width).
			Helpf("convert the left operand to a wider type, or shift by less than %d", width)
	}
}

// isWiderCount reports a count that is written in a type of more bits.
func isWiderCount(count typed.Expr, width int64) bool {
	t := count.Type()
	return t.IsInteger() && int64(t.Scalar.Width()) > width
}

// integerOf returns the value of an integer constant that an int64 can hold.
func integerOf(x typed.Expr) (int64, bool) {
	literal, ok := x.(*typed.Literal)
	if !ok || !literal.T.IsInteger() {
		return 0, false
	}
	value := int64(literal.Bits)
	return value, value >= 0 || literal.T.Scalar.IsSigned()
}
