package lint

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// maxCompared is how many of a call's arguments are compared with each other.
const maxCompared = 32

type argument struct {
	x    typed.Expr
	mode types.Mode
}

// passesPlace reports the modes that let a callee store in the argument, or keep its address.
func passesPlace(mode types.Mode) bool { return mode != types.In && mode != types.Consuming }

func (a argument) isOutput() bool { return a.mode == types.Out || a.mode == types.InOut }

func (l *linter) call(x *typed.Call) {
	l.read(x.Value)
	if x.This != nil {
		// An array's length, or a static member, needs only the receiver's type.
		if callee := x.Callee.Decl; l.changesReceiver(callee) || l.prog.Signature(callee).This == nil || x.This.Type().Kind == types.Array {
			l.write(x.This)
		} else {
			l.read(x.This)
		}
	}
	args := l.arguments(x, make([]argument, 0, 8))
	// A variable that the call sets counts as set for its other arguments too.
	for _, a := range args {
		if passesPlace(a.mode) {
			l.write(a.x)
		}
	}
	for _, a := range args {
		if !passesPlace(a.mode) {
			l.read(a.x)
		}
	}
	l.checkAliasing(args[:min(len(args), maxCompared)])
}

func (l *linter) changesReceiver(method *types.Decl) bool {
	this := l.prog.Signature(method).This
	return this != nil && passesPlace(this.Mode)
}

func (l *linter) accessor(x *typed.Accessor, changesReceiver bool) {
	if l.readAll(x.Args); changesReceiver {
		l.write(x.This)
	} else {
		l.read(x.This)
	}
}

// arguments appends a call's arguments to list, with packs spread.
func (l *linter) arguments(x *typed.Call, list []argument) []argument {
	if x.Callee.Decl == nil {
		return appendDirected(list, x.Args, x.Value.Type().Args[2])
	}
	for i, p := range l.prog.Signature(x.Callee.Decl).Params {
		if pack, ok := x.Args[i].(*typed.Make); ok && p.Type.IsPack() && p.Mode == types.In {
			list = appendDirected(list, pack.Parts, l.prog.Types().Apply(p.Type, x.Callee.Args()))
		} else if ok && p.Type.IsPack() {
			for _, part := range pack.Parts {
				list = append(list, argument{part, p.Mode})
			}
		} else {
			list = append(list, argument{x.Args[i], p.Mode})
		}
	}
	return list
}

// appendDirected appends arguments whose modes are in a pack of parameter types.
func appendDirected(list []argument, args []typed.Expr, params *types.Type) []argument {
	elements := params.Elements()
	for i, x := range args {
		mode := types.ByRef // the one that presumes least, where the pack's length is open
		if len(elements) == len(args) {
			_, mode = elements[i].Undirected()
		}
		list = append(list, argument{x, mode})
	}
	return list
}

// checkAliasing warns of one place given for two outputs, whose final value depends on how they are passed.
func (l *linter) checkAliasing(args []argument) {
	for i, second := range args {
		if !second.isOutput() {
			continue
		}
		first := slices.IndexFunc(args[:i], func(a argument) bool { return a.isOutput() && isSamePlace(a.x, second.x) })
		if first >= 0 {
			l.sink.Warnf(diag.PotentiallyAliasedOutParameter, args[first].x.Span(), "the same place is passed to two parameters that change it").
				Notef(second.x.Span(), "it is passed again here").
				Helpf("which write wins is not defined; pass a copy for one of them")
			return
		}
	}
}

// isSamePlace reports two paths of fields and constant indices from one variable that are equal.
func isSamePlace(x, y typed.Expr) bool {
	switch x := x.(type) {
	case *typed.Var:
		y, ok := y.(*typed.Var)
		return ok && x.Local == y.Local
	case *typed.Global:
		y, ok := y.(*typed.Global)
		return ok && x.Ref == y.Ref
	case *typed.Field:
		y, ok := y.(*typed.Field)
		return ok && x.Index == y.Index && isSamePlace(x.X, y.X)
	case *typed.Element:
		y, ok := y.(*typed.Element)
		return ok && isSameInteger(x.Index, y.Index) && isSamePlace(x.X, y.X)
	}
	return false
}

func isSameInteger(x, y typed.Expr) bool {
	a, ok := integerOf(x)
	b, both := integerOf(y)
	return ok && both && a == b
}
