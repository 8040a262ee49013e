package typed

import "github.com/slango-lang/slango/internal/source"

// Part is an Expr or a Stmt.
type Part interface{ Span() source.Span }

// Walk calls visit for part and, as long as that returns true, for what is inside it.
func Walk(part Part, visit func(Part) bool) {
	if part == nil || !visit(part) {
		return
	}
	if x, ok := part.(Expr); ok {
		walkOperands(x, visit)
	} else {
		walkStatement(part, visit)
	}
}

func walkAll(visit func(Part) bool, list ...Expr) {
	for _, x := range list {
		Walk(x, visit)
	}
}

func walkBlocks(visit func(Part) bool, list ...*Block) {
	for _, b := range list {
		if b != nil {
			Walk(b, visit)
		}
	}
}

func walkStatement(s Stmt, visit func(Part) bool) {
	switch s := s.(type) {
	case *Block:
		for _, inner := range s.Stmts {
			Walk(inner, visit)
		}
	case *Eval:
		Walk(s.X, visit)
	case *Declare:
		Walk(s.Init, visit)
	case *Alias:
		Walk(s.X, visit)
	case *If:
		Walk(s.Cond, visit)
		walkBlocks(visit, s.Then, s.Else)
	case *Loop:
		walkAll(visit, s.Cond, s.Step)
		walkBlocks(visit, s.Body)
	case *StaticFor:
		walkBlocks(visit, s.Body)
	case *Switch:
		Walk(s.X, visit)
		for _, clause := range s.Clauses {
			walkBlocks(visit, clause.Body)
		}
	case *Return:
		Walk(s.X, visit)
	case *Throw:
		Walk(s.X, visit)
	case *Catch:
		walkBlocks(visit, s.Body, s.Handler)
	case *Defer:
		walkBlocks(visit, s.Body)
	}
}

func walkOperands(x Expr, visit func(Part) bool) {
	switch x := x.(type) {
	case *Element:
		walkAll(visit, x.X, x.Index)
	case *Accessor:
		Walk(x.This, visit)
		walkAll(visit, x.Args...)
	case *Call:
		walkAll(visit, x.Value, x.This)
		walkAll(visit, x.Args...)
	case *Binary:
		walkAll(visit, x.X, x.Y)
	case *Conditional:
		walkAll(visit, x.Cond, x.Then, x.Else)
	case *Make:
		walkAll(visit, x.Parts...)
	case *Asm:
		walkAll(visit, x.Args...)
	case *Assign:
		walkAll(visit, x.Place, x.Value)
	case *Update:
		walkAll(visit, x.Place, x.Value)
	case *Bind:
		walkAll(visit, x.X, x.Body)
	case *Build:
		Walk(x.Init, visit)
		walkAll(visit, x.Steps...)
	case *Sequence:
		walkAll(visit, x.First, x.Then)
	default:
		Walk(OnlyOperand(x), visit)
	}
}

// OnlyOperand returns the operand of a kind of expression that has one, else nil.
func OnlyOperand(x Expr) Expr {
	switch x := x.(type) {
	case *Global:
		return x.This
	case *Deref:
		return x.X
	case *WriteBack:
		return x.X
	case *Unary:
		return x.X
	case *Convert:
		return x.X
	case *Coerce:
		return x.X
	case *HasValue:
		return x.X
	case *Lasting:
		return x.X
	case *AddressOf:
		return x.X
	case *Capture:
		return x.X
	case *Captured:
		return x.X
	case *Move:
		return x.X
	case *New:
		return x.Init
	case *DefaultArgument:
		return x.X
	case *Erase:
		return x.X
	case *Is:
		return x.X
	case *As:
		return x.X
	case *Expand:
		return x.Pattern
	case *PackPart:
		return x.X
	}
	return WholeOf(x)
}
