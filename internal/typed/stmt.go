package typed

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// Stmt is a checked statement.
type Stmt interface{ Span() source.Span }

// Where is embedded by every statement.
type Where struct{ At source.Span }

// Span implements Stmt.
func (w *Where) Span() source.Span { return w.At }

type (
	// Block is a scope.
	Block struct {
		Where
		Stmts []Stmt
	}

	// Eval evaluates X and discards it.
	Eval struct {
		Where
		X Expr
	}

	// Declare starts a local's life. Init is nil in `T x;`.
	Declare struct {
		Where
		Local *Local
		Init  Expr
	}

	// Alias names the place X without copying it: __borrow, or __inout if the Local is mutable.
	// If X is no place, its value lives to the end of the scope.
	Alias struct {
		Where
		Local *Local
		X     Expr
		// Walked says that it is the sequence of a for-in loop, which may change only element by element.
		Walked bool
	}

	// InitStatic initializes a LocalStatic global the first time that it is reached.
	InitStatic struct {
		Where
		Global types.Ref
	}

	// If has a bool Cond; or with a Binding, an Optional whose payload that names in Then. Else may be nil.
	// A branch that substitution rules out need not make sense and must not be lowered.
	If struct {
		Where
		Binding    *Local
		Cond       Expr
		Then, Else *Block
		Hint       shader.Hint
	}

	// Loop tests Cond before each pass, or after if TestAfter. Continue goes to Step. Cond and Step may be nil.
	Loop struct {
		Where
		Cond, Step Expr
		Body       *Block
		TestAfter  bool
		Hint       shader.Hint
		// Count is the compile-time argument of [unroll], [ForceUnroll] or [MaxIters], or nil.
		Count *types.Type
	}

	// StaticFor repeats Body with the int Local running from Begin up to End, which are compile-time values.
	StaticFor struct {
		Where
		Local      *Local
		Begin, End *types.Type
		Body       *Block
	}

	// Switch has an integer, bool or enum X. Control falls from one clause into the next, and a local
	// declared in one clause is visible in later ones.
	Switch struct {
		Where
		X       Expr
		Clauses []Clause
		Hint    shader.Hint
	}

	// Break leaves Target, a *Loop or *Switch.
	Break struct {
		Where
		Target Stmt
	}

	// Continue starts Target's next pass.
	Continue struct {
		Where
		Target *Loop
	}

	// Return has a nil X where no value is due; X may have type void.
	Return struct {
		Where
		X Expr
	}

	// Throw passes X to Handler, or to the caller if that is nil.
	Throw struct {
		Where
		X       Expr
		Handler *Catch
	}

	// Catch runs Body, and Handler if a Throw or Call in Body names this Catch. Error is nil for a
	// catch-all, which takes errors of any type and destroys them.
	Catch struct {
		Where
		Body    *Block
		Error   *Local
		Handler *Block
	}

	// Defer runs Body when the scope is left.
	Defer struct {
		Where
		Body *Block
	}

	// Discard is the fragment shader statement.
	Discard struct{ Where }

	// Unavailable stands for code that the target lacks. It is an error, with Code and the message What, only if it can run.
	// Control does not pass it.
	Unavailable struct {
		Where
		Code diag.Code
		What string
	}
)

// Clause is the statements under a run of switch labels.
type Clause struct {
	// Values are compile-time values: types.Const after substitution.
	Values    []*types.Type
	IsDefault bool
	Body      *Block
}
