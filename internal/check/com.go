package check

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/types"
)

// checkCOM applies the rules of a [COM] interface, whose values are references with a fixed table of methods.
func (c *Checker) checkCOM(e *entity) {
	if e.attribute("COM") != nil {
		for _, m := range e.members {
			if m.Kind == types.AssociatedTypeDecl {
				c.sink.Errorf(diag.AssociatedTypeNotAllowedInComInterface, m.Span, "a [COM] interface cannot have an associated type")
			}
		}
		return
	}
	for _, b := range e.aggregate.bases {
		switch {
		case c.entityOf(b.iface.Decl).attribute("COM") == nil:
		case e.Kind == types.InterfaceDecl:
			c.sink.Errorf(diag.InterfaceInheritingComMustBeCom, e.Span, "'%s' inherits the [COM] interface '%s', so it must be one too", e.Name, b.iface)
		case e.Kind == types.StructDecl:
			c.sink.Errorf(diag.StructCannotImplementComInterface, e.Span, "only a class can conform to the [COM] interface '%s'", b.iface)
		}
	}
}

// isGUID reports 32 hexadecimal digits, with hyphens anywhere among them.
func isGUID(text string) bool {
	digits := strings.ReplaceAll(text, "-", "")
	return len(digits) == 32 && strings.Trim(digits, "0123456789abcdefABCDEF") == ""
}
