package check

import (
	"iter"

	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// EnumCases yields the name and value of each case of a concrete enum.
func (c *Checker) EnumCases(enum *types.Type) iter.Seq2[string, int64] {
	return func(yield func(string, int64) bool) {
		for _, e := range c.entityOf(enum.Decl).members {
			if e.Kind == types.EnumCaseDecl && !yield(e.Name, c.table.Apply(c.enumTag(e, e.Span), enum.Args).Int) {
				return
			}
		}
	}
}

// isDebugged says to keep the variables of constants, whose uses are all replaced by their values.
func (c *Checker) isDebugged() bool {
	return c.config.Target.Debug > 1 && c.config.Target.Target == shader.Host
}
