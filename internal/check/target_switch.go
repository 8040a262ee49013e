package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
)

// arm is a run of labels in a __target_switch or __stage_switch, with the statements under them. None falls into the next.
type arm struct {
	labels    []*syntax.Name
	isDefault bool
	body      syntax.Block
}

func (c *Checker) armsOf(s *syntax.Switch) []*arm {
	var arms []*arm
	var last *arm
	for _, stmt := range s.Body.Stmts {
		label, isLabel := stmt.(*syntax.Case)
		if !isLabel && last == nil {
			c.sink.Errorf(diag.SyntaxError, stmt.Span(), "expected 'case' or 'default'")
			continue
		} else if !isLabel {
			last.body.Stmts, last.body.At.End = append(last.body.Stmts, stmt), stmt.Span().End
			continue
		}
		if last == nil || last.body.Stmts != nil {
			last = &arm{}
			last.body.At, arms = label.At, append(arms, last)
		}
		switch name, isName := label.Value.(*syntax.Name); {
		case label.Value == nil:
			last.isDefault = true
		case isName:
			last.labels = append(last.labels, name)
		default:
			c.sink.Errorf(diag.UnknownTargetName, label.Value.Span(), "expected the name of a target, a capability or a stage")
		}
	}
	return arms
}

// targetSwitch checks only the arm of a __target_switch that the target takes, and every arm of a __stage_switch.
func (c *Checker) targetSwitch(s *syntax.Switch, label string) typed.Stmt {
	result, arms := &typed.Switch{Where: typed.Where{At: s.At}, X: c.intLiteral(0, s.At).expr}, c.armsOf(s)
	defer c.within(result, label)()
	if s.Keyword == "__stage_switch" {
		c.stageSwitch(result, arms)
		return result
	}
	if !c.file.module.isBuiltin {
		c.checkTargetLabels(arms)
	}
	chosen := c.chooseArm(arms)
	if c.config.ChecksOnly && !c.file.module.isBuiltin {
		c.checkArmsForSPIRV(arms, chosen)
	}
	if chosen == nil {
		return &typed.Unavailable{Where: result.Where, Code: diag.ProfileIncompatibleWithTargetSwitch, What: "this '__target_switch' has no case for the target"}
	}
	result.Clauses = []typed.Clause{{IsDefault: true, Body: c.block(&chosen.body)}}
	return result
}

// checkArmsForSPIRV finds the mistakes in those too, when a library is checked with no target.
func (c *Checker) checkArmsForSPIRV(arms []*arm, chosen *arm) {
	function := c.body.function()
	unavailable := function.unavailable
	for _, a := range arms {
		if a != chosen && a.isFor("spirv") {
			c.block(&a.body)
		}
	}
	function.unavailable = unavailable
}

// chooseArm returns the arm with the most specific label that suits the target, else the default one, else nil.
func (c *Checker) chooseArm(arms []*arm) *arm {
	var chosen *arm
	best := 0
	for _, a := range arms {
		if a.isDefault && chosen == nil {
			chosen = a
		}
		for _, label := range a.labels {
			if rank := capability.CaseRank(&c.config.Target, label.Text); rank > best {
				chosen, best = a, rank
			}
		}
	}
	// Code for slangc's other CPU target serves where there is nothing else.
	if i := slices.IndexFunc(arms, func(a *arm) bool { return a.isFor("llvm") }); i >= 0 && chosen == nil && c.config.Target.Target != shader.SPIRV {
		return arms[i]
	}
	return chosen
}

func (a *arm) isFor(target string) bool {
	return slices.ContainsFunc(a.labels, func(label *syntax.Name) bool { return label.Text == target })
}

// checkTargetLabels requires each label to belong to one target, and those of a target to be ordered by what they imply.
func (c *Checker) checkTargetLabels(arms []*arm) {
	var earlier []*syntax.Name
	for _, a := range arms {
		for _, label := range a.labels {
			set, known := capability.Lookup(label.Text)
			rival := slices.IndexFunc(earlier, func(other *syntax.Name) bool {
				theirs, _ := capability.Lookup(other.Text)
				_, needsMore := set.Gap(theirs)
				_, needsLess := theirs.Gap(set)
				return !set.And(theirs).IsImpossible() && needsMore && needsLess
			})
			switch _, isStage := shader.ParseStage(label.Text); {
			case isStage:
				c.sink.Errorf(diag.TargetSwitchCaseCannotBeAStage, label.At, "'%s' is a stage, not a target", label.Text).Helpf("use '__stage_switch'")
			case !known:
				c.sink.Errorf(diag.UnknownTargetName, label.At, "there is no target or capability '%s'", label.Text)
			case set.TargetCount() != 1:
				c.sink.Errorf(diag.InvalidTargetSwitchCase, label.At, "'%s' belongs to more than one target, so it cannot be a case", label.Text)
			case rival >= 0:
				c.sink.Errorf(diag.TargetSwitchCapCasesConflict, label.At, "a target may have both '%s' and '%s', and neither implies the other", earlier[rival].Text, label.Text)
			case !slices.ContainsFunc(earlier, func(other *syntax.Name) bool { return other.Text == label.Text }):
				earlier = append(earlier, label)
			}
		}
	}
}

func (c *Checker) stageSwitch(result *typed.Switch, arms []*arm) {
	result.X = &typed.CurrentStage{Node: node(c.intType(), result.At)}
	seen := map[shader.Stage]bool{}
	for _, a := range arms {
		clause := typed.Clause{IsDefault: a.isDefault, Body: c.block(&a.body)}
		clause.Body = blockOf(a.body.At, clause.Body, &typed.Break{Target: result})
		for _, label := range a.labels {
			switch stage, known := shader.ParseStage(label.Text); {
			case !known:
				c.sink.Errorf(diag.UnknownStageName, label.At, "there is no stage '%s'", label.Text)
			case seen[stage]:
				c.sink.Errorf(diag.SwitchDuplicateCases, label.At, "this switch already has a case for '%s'", stage)
			default:
				seen[stage], clause.Values = true, append(clause.Values, c.table.Const(int64(stage)))
			}
		}
		result.Clauses = append(result.Clauses, clause)
	}
}

func (c *Checker) checkCapabilityNames(list []syntax.Expr) {
	for _, name := range wordsOf(list) {
		if !capability.Known(name.Text) {
			c.sink.Errorf(diag.UnknownCapability, name.Span, "there is no capability '%s'", name.Text)
		}
	}
}
