package lower

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Some types have derivatives inside differentiated code although they conform to nothing, since the program has no way
// to say so: pointers, lambdas, tuples with a part that has none, and what holds a lambda or a span.
// No pair holds their differentials.

// differential is Program.Differential with those types too.
func (l *lowerer) differential(t *types.Type) *typed.Differential {
	if t.Kind == types.Pack {
		t = l.table.Of(types.Tuple, t)
	}
	switch d := l.prog.Differential(t); {
	case d != nil && t.Kind == types.Tuple:
		withFields := *d
		withFields.Fields = make([]int, len(l.repr(t).parts))
		for i := range withFields.Fields {
			withFields.Fields[i] = i
		}
		return &withFields
	case d != nil:
		return d
	case t.Kind != types.Pointer && !l.mayFlowUnsaid(t):
		return nil
	case t.IsExistential():
		return l.prog.Differential(l.table.Declared(l.prog.Core("IDifferentiable"), nil))
	case t.Kind == types.Named && !isList(t) || t.Kind == types.Tuple:
		return l.differentialOfParts(t)
	}
	d := l.differential(t.Elem())
	switch {
	case d == nil:
		return nil
	case isList(t):
		return l.prog.Differential(l.table.Declared(t.Decl, []*types.Type{d.Type}))
	}
	around := &typed.Differential{Type: l.table.Of(t.Kind, slices.Concat([]*types.Type{d.Type}, t.Args[1:])...), Flow: d.Flow}
	if t.Kind == types.Pointer {
		around.Flow = typed.PointerFlow
	}
	return around
}

// flowsUnsaid reports a type whose derivatives go into and out of a differentiable function although its signature pairs it with none.
func (l *lowerer) flowsUnsaid(t *types.Type) bool {
	return l.mayFlowUnsaid(t) && l.prog.Differential(t) == nil
}

func (l *lowerer) mayFlowUnsaid(t *types.Type) bool {
	switch {
	case isList(t), t.Kind == types.Array, t.Kind == types.Optional:
		return l.mayFlowUnsaid(t.Elem())
	case t.Kind == types.Tuple:
		return true
	}
	return t.Kind > types.Matrix && (l.repr(t).hasLambda || l.repr(t).nonEscaping)
}

// isCallableInterface reports IFunc and its kin.
func isCallableInterface(t *types.Type) bool {
	return t.Kind == types.Interface && t.Decl.Is(types.Builtin) && strings.HasSuffix(t.Decl.Name, "Func")
}

// differentialOfParts returns a tuple with those of what a lambda captures or a tuple holds, or of the spans and lambdas in another type.
func (l *lowerer) differentialOfParts(t *types.Type) *typed.Differential {
	d, parts := &typed.Differential{Flow: typed.ValueFlow}, []*types.Type(nil)
	for _, part := range l.repr(t).parts {
		var held *typed.Differential
		if t.Kind == types.Tuple && part.Kind != types.Pointer || isLambda(t) && (part.Kind != types.Pointer || t.Decl.Is(types.NonEscapable)) || !isList(part) && l.mayFlowUnsaid(part) {
			held = l.differential(part)
		}
		if held == nil {
			d.Fields = append(d.Fields, -1)
			continue
		}
		d.Fields, d.Flow, parts = append(d.Fields, len(parts)), max(d.Flow, held.Flow), append(parts, held.Type)
	}
	if parts == nil {
		return nil
	}
	d.Type = l.table.Of(types.Tuple, l.table.Of(types.Pack, parts...))
	return d
}
