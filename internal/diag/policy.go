package diag

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/slango-lang/slango/internal/source"
)

// Action is what becomes of a warning.
type Action uint8

// The actions.
const (
	Default Action = iota // leave it to the command line
	Disable
	Promote // report it as an error
	Once    // report only the first
)

// Policy gives actions to warnings. It is immutable, and the nil Policy leaves all at Default.
type Policy struct {
	code    Code
	action  Action
	earlier *Policy
}

// With returns p with the action for one warning replaced.
func (p *Policy) With(code Code, action Action) *Policy { return &Policy{code, action, p} }

// String tells policies apart.
func (p *Policy) String() string {
	var text []byte
	for ; p != nil; p = p.earlier {
		text = fmt.Appendf(text, "%d:%d ", p.code, p.action)
	}
	return string(text)
}

func (p *Policy) actionFor(code Code) Action {
	for ; p != nil; p = p.earlier {
		if p.code == code {
			return p.action
		}
	}
	return Default
}

// region is the text from start up to the start of the next region.
type region struct {
	start  source.Pos
	policy *Policy
}

// SetPolicyFrom applies policy from start up to the next position that has one of its own.
// Warnings are matched by position because most are found long after preprocessing.
func (s *Sink) SetPolicyFrom(start source.Pos, policy *Policy) {
	i := s.regionsThrough(start)
	if i > 0 && s.regions[i-1].start == start {
		s.regions[i-1].policy = policy
		return
	}
	s.regions = slices.Insert(s.regions, i, region{start, policy})
}

// heir is a text that has the policy of another position, where it has none of its own.
type heir struct {
	text source.Span
	of   source.Pos
}

// InheritPolicy lets a file have the policy of the place that brought it in.
func (s *Sink) InheritPolicy(text source.Span, from source.Pos) {
	if len(s.regions) > 0 {
		s.heirs = append(s.heirs, heir{text, from})
	}
}

// regionsThrough counts the regions that start at or before p.
func (s *Sink) regionsThrough(p source.Pos) int {
	return sort.Search(len(s.regions), func(i int) bool { return s.regions[i].start > p })
}

func (s *Sink) actionAt(code Code, p source.Pos) Action {
	action := s.statedAt(code, p)
	for _, heir := range slices.Backward(s.heirs) { // a file comes after the one that brought it in
		if action == Default && heir.text.Start <= p && p < heir.text.End {
			p = heir.of
			action = s.statedAt(code, p)
		}
	}
	return cmp.Or(action, s.Warnings.actionFor(code))
}

func (s *Sink) statedAt(code Code, p source.Pos) Action {
	if i := s.regionsThrough(p); i > 0 {
		return s.regions[i-1].policy.actionFor(code)
	}
	return Default
}
