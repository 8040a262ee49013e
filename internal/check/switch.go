package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) switchStmt(s *syntax.Switch, label string) typed.Stmt {
	result := &typed.Switch{Where: typed.Where{At: s.At}}
	result.Hint, _ = c.hintOf(s)
	subject := c.contents(c.rvalue(s.X))
	if !subject.isBad() && !c.isIntegral(subject.typ) {
		if n, ok := c.numericOf(subject.typ); ok && n.isScalar() && n.class == integers {
			subject = c.valueOf(c.convertNumeric(subject.expr, c.table.Scalar(scalar.Int64)))
		} else {
			subject = c.errorf(diag.SwitchConditionNotInteger, subject.at, "'switch' needs an integer or an enum, not '%s'", subject.typ)
		}
	}
	result.X = subject.expr
	defer c.within(result, label)()
	c.openScope()
	defer c.closeScope()
	seen := map[*types.Type]source.Span{}
	var current *typed.Block // nil before the first label, and between labels
	afterLabel := false
	for _, stmt := range s.Body.Stmts {
		caseLabel, isLabel := stmt.(*syntax.Case)
		if (isLabel && !afterLabel) || current == nil {
			current = blockOf(stmt.Span())
			result.Clauses = append(result.Clauses, typed.Clause{Body: current})
		}
		if afterLabel = isLabel; isLabel {
			c.addCase(&result.Clauses[len(result.Clauses)-1], caseLabel, subject, seen)
		} else {
			c.stmt(stmt, current)
		}
	}
	return result
}

// addCase notes each label in seen: by its value, or under nil for the default.
func (c *Checker) addCase(clause *typed.Clause, label *syntax.Case, subject *operand, seen map[*types.Type]source.Span) {
	var value *types.Type
	code, what := diag.SwitchMultipleDefault, "a 'default'"
	if label.Value == nil {
		clause.IsDefault = true
	} else {
		if value = c.constantOf(label.Value, subject.typ); value.HasError() || subject.isBad() {
			return
		}
		clause.Values = append(clause.Values, value)
		code, what = diag.SwitchDuplicateCases, "a case for "+value.String()
	}
	if first, repeated := seen[value]; repeated {
		c.sink.Errorf(code, label.At, "this switch already has %s", what).Notef(first, "it is here")
	}
	seen[value] = label.At
}
