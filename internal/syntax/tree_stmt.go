package syntax

// Stmt is a statement.
type Stmt interface {
	Node
	Base() *StmtBase
}

// StmtBase is embedded by every statement.
type StmtBase struct {
	Extent
	Attributes []Attribute
}

// Base implements Stmt.
func (s *StmtBase) Base() *StmtBase { return s }

type (
	// EmptyStmt is `;`, or the place of a reported syntax error.
	EmptyStmt struct{ StmtBase }

	// Block is `{ Stmts }`.
	Block struct {
		StmtBase
		Stmts []Stmt
	}

	// DeclStmt declares local names.
	DeclStmt struct {
		StmtBase
		Decls []Decl
	}

	// ExprStmt is `X;`.
	ExprStmt struct {
		StmtBase
		X Expr
	}

	// If is `if (Cond)`, or `if (let Binding = Cond)` where Binding has text.
	If struct {
		StmtBase
		Binding    Ident
		Cond       Expr
		Then, Else Stmt
	}

	// Loop is a for or while loop, or with TestAfter a do-while loop. All parts but Body may be nil.
	Loop struct {
		StmtBase
		Init       Stmt
		Cond, Step Expr
		Body       Stmt
		TestAfter  bool
	}

	// ForIn is `for (let Name in X)` or `for (inout Name in X)`.
	ForIn struct {
		StmtBase
		Name  Ident
		Inout bool
		X     Expr
		Body  Stmt
	}

	// StaticFor is `$for (Name in Range(Begin, End))`; Begin may be nil.
	StaticFor struct {
		StmtBase
		Name       Ident
		Begin, End Expr
		Body       Stmt
	}

	// Switch has its labels as Case statements in Body. For __target_switch and __stage_switch,
	// Keyword says which, X is nil, and the case values are Names.
	Switch struct {
		StmtBase
		Keyword string
		X       Expr
		Body    *Block
	}

	// Case is `case Value:`, or `default:` where Value is nil.
	Case struct {
		StmtBase
		Value Expr
	}

	// Labeled is `Label: Stmt`.
	Labeled struct {
		StmtBase
		Label Ident
		Stmt  Stmt
	}

	// Jump is break (with an optional Label), continue, discard, return (with an optional X) or throw.
	Jump struct {
		StmtBase
		Keyword string
		Label   Ident
		X       Expr
	}

	// Defer is `defer Body`.
	Defer struct {
		StmtBase
		Body Stmt
	}

	// DoCatch is `do Body catch (Param) Handler`; Param may be nil. Several catch clauses
	// nest, the first innermost.
	DoCatch struct {
		StmtBase
		Body    Stmt
		Param   *Param
		Handler Stmt
	}

	// RequireCapability is `__requireCapability(Names);`.
	RequireCapability struct {
		StmtBase
		Names []Expr
	}

	// IntrinsicAsm is `__intrinsic_asm "Text";`.
	IntrinsicAsm struct {
		StmtBase
		Text string
	}
)
