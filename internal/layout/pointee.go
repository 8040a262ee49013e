package layout

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/typed"
)

// Pointee lays out what a Pointer points to, and returns the distance between two of those. It is nil for a function.
func Pointee(p typed.Shaders, pointer *Type) (pointee *Type, stride int64) {
	const layoutArgument = 3
	t := pointer.Stored
	if len(t.Args) <= layoutArgument {
		return nil, 0
	}
	b := &builder{prog: p, options: p.Options(), sink: &diag.Sink{}}
	rules := b.options.PointerRules(typed.RulesOf(t.Args[layoutArgument]))
	pointee = b.typeOf(t.Elem(), b.within(rules))
	_, stride = rules.Array(pointee.Extent, 1)
	return pointee, stride
}
