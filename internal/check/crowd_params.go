package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// requiredInterface returns one of the user's interfaces that an argument for e's parameter of type t must have, or nil.
func (c *Checker) requiredInterface(e *entity, t *types.Type) *types.Decl {
	if t.Kind == types.Interface && !t.Decl.Is(types.Builtin) {
		return t.Decl
	}
	iface, uses := c.boundOfParam(e, t), 0
	if iface == nil {
		return nil
	}
	for _, p := range c.signatureOf(e).Params {
		if p.Type.FindParam(func(d *types.Decl) bool { return d == t.Decl }) != nil {
			uses++
		}
	}
	// Where another argument may decide the type, this one need only convert to it.
	if uses != 1 {
		return nil
	}
	return iface
}

// boundOfParam returns one of the user's interfaces that t must have, if it is a generic parameter of e.
func (c *Checker) boundOfParam(e *entity, t *types.Type) *types.Decl {
	if t.Kind != types.Param || t.Decl.Parent != &e.Decl {
		return nil
	}
	for _, k := range c.ownConstraints(e) {
		if k.kind == syntax.Conforms && !k.optional && k.left == t && !k.right.Decl.Is(types.Builtin) {
			return k.right.Decl
		}
	}
	return nil
}

func conformersOf(iface *types.Decl) []valueSort {
	return []valueSort{{decl: iface}, {isBounded: true}}
}

// sortsFor lists sorts that each hold all that converts to t without an initializer, whatever its generic parameters become.
func (c *Checker) sortsFor(t *types.Type) []valueSort {
	switch {
	case t.Kind == types.Scalar, (t.Kind == types.Vector || t.Kind == types.Matrix) && t.Elem().Kind == types.Scalar, isCEnum(t):
		return []valueSort{{isNumeric: true}}
	case c.isText(t), typed.IsVarArgs(t):
	case t.Kind == types.Pointer, t.Kind == types.Array && t.IsUnsized():
		if t.Elem().Kind == types.Named && !c.isText(t.Elem()) {
			return appendPartSorts(nil, t.Args[:1])
		}
	case t.IsConcrete() && (t.Kind == types.Named || t.Kind == types.Array):
		return []valueSort{{typ: t}}
	case t.Kind == types.Named:
		return appendPartSorts([]valueSort{{decl: t.Decl}}, t.Args)
	case t.Kind == types.Array:
		return appendPartSorts([]valueSort{{}}, t.Args)
	}
	return []valueSort{{}}
}

// maxChoices bounds the sorts that one type is weighed for.
const maxChoices = 16

// appendPartSorts adds what stays of a type's arguments when its generic parameters are replaced.
func appendPartSorts(sorts []valueSort, parts []*types.Type) []valueSort {
	for _, t := range parts {
		switch {
		case len(sorts) >= maxChoices:
		case t.IsConcrete():
			sorts = append(sorts, valueSort{typ: t, isPart: true})
		case t.Kind == types.Named:
			sorts = appendPartSorts(append(sorts, valueSort{decl: t.Decl, isPart: true}), t.Args)
		}
	}
	return sorts
}

func (c *Checker) isText(t *types.Type) bool {
	return c.isCoreType(t, "String") || c.isCoreType(t, "NativeString")
}

func (c *Checker) takersAt(group *crowd, position int) *takers {
	if all, ok := group.takers[position]; ok {
		return all
	}
	all, p := new(takers), paramSorter{c: c}
	for _, place := range group.places {
		p.function, p.visited = group.from.declared[place], 0
		if t := c.paramAt(p.function, position); t != nil {
			all.add(place, p.choices(t))
		}
	}
	lazy.Put(&group.takers, position, all)
	return all
}

// A paramSorter finds what a function's parameter takes.
type paramSorter struct {
	c        *Checker
	function *entity
	// visited counts the parts of the parameter's type, which may be exponentially many.
	visited   int
	converted map[head][]valueSort
}

// choices returns lists of sorts, each of which holds all that converts to t.
func (p *paramSorter) choices(t *types.Type) (choices [][]valueSort) {
	if iface := p.c.requiredInterface(p.function, t); iface != nil {
		if p.isPromoted(t) {
			return [][]valueSort{append(conformersOf(iface), valueSort{isNumeric: true})}
		}
		return [][]valueSort{conformersOf(iface)}
	}
	switch p.visited++; {
	case p.visited > maxChoices:
	case t.Kind == types.Optional:
		choices = p.choices(t.Elem())
	case t.Kind == types.Tuple && t.Elem().IsFixedPack():
		for _, elem := range t.Elem().Args {
			choices = append(choices, p.choices(elem)...)
		}
	}
	if choices == nil {
		choices = slices.Collect(slices.Chunk(p.c.sortsFor(t), 1))
	}
	for i, sorts := range choices {
		if sorts[0] != (valueSort{}) {
			choices[i] = slices.Concat(sorts, p.sortsConvertedTo(t))
		}
	}
	return choices
}

// isPromoted reports a generic parameter that inference may set to another numeric type than its argument's.
func (p *paramSorter) isPromoted(t *types.Type) bool {
	return slices.ContainsFunc(p.c.ownConstraints(p.function), func(k constraint) bool {
		return k.kind == syntax.Conforms && k.left == t && k.right.Decl.Is(types.Builtin)
	})
}

// sortsConvertedTo lists what the implicit initializers of any type with the head of t take.
func (p *paramSorter) sortsConvertedTo(t *types.Type) []valueSort {
	c := p.c
	sorts, known := p.converted[headOf(t)]
	if known {
		return sorts
	}
	c.loadMemberExtensions(t, "__init")
	c.indexTargets()
	inits := slices.Concat(c.extensions.conversions[headOf(t)], c.extensions.conversions[head{}])
	if e := c.declarationOf(t); e != nil {
		inits = append(inits, e.byName["__init"]...)
	}
	for _, e := range inits {
		if !e.isImplicitConversion() {
			continue
		}
		if from := c.paramAt(e, 0); from != nil {
			sorts = append(sorts, c.sortsFor(from)[0])
		}
	}
	lazy.Put(&p.converted, headOf(t), sorts)
	return sorts
}

// paramAt returns the type of a parameter, nil if there is none, or Error if that depends on the call.
func (c *Checker) paramAt(e *entity, position int) *types.Type {
	sig := c.signatureOf(e)
	takesMany := func(p typed.Param) bool { return p.Type.IsPack() || typed.IsVarArgs(p.Type) }
	switch {
	case sig.hasError, slices.ContainsFunc(sig.Params[:min(position+1, len(sig.Params))], takesMany):
		return c.table.Error
	case position < len(sig.Params):
		return sig.Params[position].Type
	}
	return nil
}
