package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// checkCValue refuses a parameter or result of e, passed by value, that C would look for in another place or form.
func (c *Checker) checkCValue(e *entity, t *types.Type, at source.Span) {
	refuse := func(why, help string) {
		c.sink.Errorf(diag.InvalidCDeclaration, at, "'%s' cannot go to or from C by value: %s", t, why).Helpf("%s", help)
	}
	switch {
	case !e.Is(types.CLinkage) || e.Is(types.Builtin) || e.hasBody() && !e.Is(types.Exported):
	case c.isCoreType(t, "String"):
		refuse("C's text is a pointer to its characters", "use 'NativeString'")
	case e.hasBody(): // the header says how anything else is passed
	case t.Kind == types.Func:
		c.checkCValue(e, t.Args[0], at)
		for _, param := range t.Args[2].Elements() {
			c.checkCValue(e, param, at)
		}
	case c.hasPart(t, isHalf):
		refuse("slango does not pass a half as C passes a '_Float16'", "pass a pointer to it, or use 'uint16_t' if C takes the bits")
	case c.hasPart(t, c.hasHook):
		refuse("it has a '__deinit' or a '__copy', which C would not run", "pass a pointer to it, or a plain struct that it holds")
	}
}

func isHalf(t *types.Type) bool { return t.Kind == types.Scalar && t.Scalar == scalar.Half }

// hasHook reports a struct that has a __deinit or a __copy, itself or in a struct that it inherits.
func (c *Checker) hasHook(t *types.Type) bool {
	for ; t != nil && isDeclared(t, types.StructDecl); t = c.baseStruct(t) {
		if deinit, copier := c.Hooks(t); deinit.Decl != nil || copier.Decl != nil {
			return true
		}
	}
	return false
}

// hasPart reports whether t matches, or any field or element in it. It looks into a struct only if that has a size.
func (c *Checker) hasPart(t *types.Type, matches func(*types.Type) bool) bool {
	seen := map[*types.Type]bool{}
	var search func(t *types.Type) bool
	search = func(t *types.Type) bool {
		switch {
		case seen[t]:
			return false
		case matches(t):
			return true
		case t.Kind == types.Vector, t.Kind == types.Matrix, t.Kind == types.Array:
			return search(t.Elem())
		}
		seen[t] = true
		return isDeclared(t, types.StructDecl) && c.measureOf(t, shader.CRules).isKnown() &&
			slices.ContainsFunc(c.Fields(t), func(f typed.StoredField) bool { return search(f.Type) })
	}
	return search(t)
}
