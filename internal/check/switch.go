package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) switchStmt(s *syntax.Switch, label string) typed.Stmt {
	result := &typed.Switch{Where: typed.Where{At: s.At}}
	stmts, subject := s.Body.Stmts, c.intLiteral(0, s.At)
	if s.X == nil {
		stmts = targetCase(stmts)
		result.Clauses = []typed.Clause{{IsDefault: true, Body: blockOf(s.At)}}
	} else if subject = c.rvalue(s.X); !subject.isBad() && !c.isIntegral(subject.typ) {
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
	if len(result.Clauses) > 0 {
		current = result.Clauses[0].Body
	}
	afterLabel := false
	for _, stmt := range stmts {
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

// targetCase returns the statements of a __target_switch or __stage_switch that a CPU program runs.
func targetCase(stmts []syntax.Stmt) []syntax.Stmt {
	labelled := func(wanted ...string) int {
		return slices.IndexFunc(stmts, func(s syntax.Stmt) bool {
			label, ok := s.(*syntax.Case)
			if !ok {
				return false
			}
			name, _ := label.Value.(*syntax.Name)
			return label.Value == nil && wanted == nil || name != nil && slices.Contains(wanted, name.Text)
		})
	}
	isLabel := func(s syntax.Stmt) bool { _, ok := s.(*syntax.Case); return ok }
	start := labelled("cpp", "c", "cpu")
	if start < 0 {
		if start = labelled(); start < 0 {
			return nil
		}
	}
	for start < len(stmts) && isLabel(stmts[start]) {
		start++
	}
	if end := slices.IndexFunc(stmts[start:], isLabel); end >= 0 {
		return stmts[start : start+end]
	}
	return stmts[start:]
}
