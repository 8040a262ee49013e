package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

const maxCandidateNotes = 8

// reportResolution returns the error if it is about which candidates there are.
func (c *Checker) reportResolution(tried, best []*candidate, args []*operand, site callSite) *diag.Diagnostic {
	if slices.ContainsFunc(tried, func(k *candidate) bool { return k.sig.hasError }) {
		return nil
	}
	first := best[0]
	if first.entity == nil {
		c.report(first.failure, site.at)
		return nil
	}
	isOperator := strings.HasPrefix(first.Name, "operator") && first.owner() == nil
	var d *diag.Diagnostic
	switch {
	case first.stage == applicable:
		d = c.sink.Errorf(diag.AmbiguousOverloadForNameWithArgs, site.at, "ambiguous call to '%s' with arguments %s", displayName(first.entity), listOperands(args))
		tried = best
	case first.stage == failedVisibility:
		c.checkUse(first.entity, site.at)
		return nil
	case len(best) == 1 && !isOperator:
		d = c.report(first.failure, site.at)
		d.Notef(first.Span, "in the call to '%s'", c.describeCandidate(first))
		return d
	default:
		d = c.sink.Errorf(diag.NoApplicableOverloadForNameWithArgs, site.at, "no overload of '%s' takes the arguments %s", displayName(first.entity), listOperands(args))
		tried = slices.Clone(tried)
		slices.SortStableFunc(tried, compareFit)
	}
	for i, k := range tried {
		switch {
		case i == maxCandidateNotes:
			d.Notef(source.Span{}, "and %d more", len(tried)-i)
			return d
		case isOperator && k.Is(types.Builtin):
		case k.failure != nil:
			d.Notef(k.Span, "candidate '%s': %s", c.describeCandidate(k), fmt.Sprintf(k.failure.format, k.failure.args...))
		default:
			d.Notef(k.Span, "candidate '%s'", c.describeCandidate(k))
		}
	}
	return d
}

func listOperands(args []*operand) string {
	names := make([]string, len(args))
	for i, x := range args {
		names[i] = x.String()
	}
	return "(" + strings.Join(names, ", ") + ")"
}

// describeCandidate writes a signature with the generic arguments that are known.
func (c *Checker) describeCandidate(k *candidate) string {
	params := make([]string, len(k.sig.Params))
	for i, p := range k.sig.Params {
		params[i] = c.table.Directed(c.table.Apply(p.Type, k.args), p.Mode).String()
	}
	return displayName(k.callee()) + "(" + strings.Join(params, ", ") + ")"
}
