package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// valueSort is a set of values: those of one type, of any instance of one declaration, or numbers and enums. The zero sort is all values.
type valueSort struct {
	typ       *types.Type
	decl      *types.Decl
	isNumeric bool
	// isBounded stands for the values of any of the user's interfaces; decl may be one of those.
	isBounded bool
}

// sortsOf lists the sorts that x is, or converts to without an initializer. It gives nil if that is hard to tell.
func (c *Checker) sortsOf(x *operand) []valueSort {
	if x.mode != valueOperand || x.typ.HasError() || isPointerLike(x.typ) || c.isText(x.typ) {
		return nil
	}
	sorts := []valueSort{{}}
	switch t := x.typ; t.Kind {
	case types.Scalar, types.Vector, types.Matrix:
		return append(sorts, valueSort{isNumeric: true})
	case types.Array:
		return append(sorts, valueSort{typ: t})
	case types.Named:
		if isEnum(t) {
			sorts = append(sorts, valueSort{isNumeric: true})
		}
		for ; t != nil; t = c.baseStruct(t) {
			sorts = append(sorts, valueSort{typ: t}, valueSort{decl: t.Decl})
		}
		return sorts
	}
	return nil
}

// appendInterfaceSorts adds the interfaces that t may have. A generic argument that is written may be another type than t.
func (c *Checker) appendInterfaceSorts(sorts []valueSort, t *types.Type, isInferred bool) []valueSort {
	if !isInferred || !t.IsConcrete() {
		return append(sorts, valueSort{isBounded: true})
	}
	c.origins(t, false, extensionKey{anyInterface: true}, func(origin *entity, _ []*types.Type) bool {
		for _, p := range c.provides(origin) {
			sorts = append(sorts, valueSort{decl: p.iface.Decl})
		}
		return true
	})
	return sorts
}

// requiredInterface returns one of the user's interfaces that an argument for e's parameter of type t must have, or nil.
func (c *Checker) requiredInterface(e *entity, t *types.Type) *types.Decl {
	if t.Kind == types.Interface && !t.Decl.Is(types.Builtin) {
		return t.Decl
	}
	if t.Kind != types.Param || t.Decl.Parent != &e.Decl {
		return nil
	}
	uses := 0
	for _, p := range c.signatureOf(e).Params {
		if p.Type.FindParam(func(d *types.Decl) bool { return d == t.Decl }) != nil {
			uses++
		}
	}
	for _, k := range c.ownConstraints(e) {
		// Where another argument may decide the type, this one need only convert to it.
		if k.kind == syntax.Conforms && !k.optional && k.left == t && !k.right.Decl.Is(types.Builtin) && uses == 1 {
			return k.right.Decl
		}
	}
	return nil
}

// sortFor returns the values that might convert to t without an initializer, whatever its generic parameters become.
func (c *Checker) sortFor(t *types.Type) valueSort {
	switch {
	case t.Kind == types.Scalar, (t.Kind == types.Vector || t.Kind == types.Matrix) && t.Elem().Kind == types.Scalar, isCEnum(t):
		return valueSort{isNumeric: true}
	case c.isText(t), typed.IsVarArgs(t):
	case t.IsConcrete() && (t.Kind == types.Named || t.Kind == types.Array && !t.IsUnsized()):
		return valueSort{typ: t}
	case t.Kind == types.Named:
		return valueSort{decl: t.Decl}
	}
	return valueSort{}
}

func (c *Checker) isText(t *types.Type) bool {
	return c.isCoreType(t, "String") || c.isCoreType(t, "NativeString")
}

func (c *Checker) takersAt(group *crowd, position int) map[valueSort][]int {
	if takers, ok := group.takers[position]; ok {
		return takers
	}
	takers := map[valueSort][]int{}
	converted := map[head][]valueSort{}
	for _, place := range group.places {
		t := c.paramAt(group.from.declared[place], position)
		if t == nil {
			continue
		}
		if iface := c.requiredInterface(group.from.declared[place], t); iface != nil {
			for _, sort := range [...]valueSort{{decl: iface}, {isBounded: true}} {
				takers[sort] = append(takers[sort], place)
			}
			continue
		}
		sort := c.sortFor(t)
		if takers[sort] = append(takers[sort], place); sort == (valueSort{}) {
			continue
		}
		sorts, ok := converted[headOf(t)]
		if !ok {
			sorts = c.sortsConvertedTo(t)
			converted[headOf(t)] = sorts
		}
		for _, sort := range sorts {
			takers[sort] = append(takers[sort], place)
		}
	}
	lazy.Put(&group.takers, position, takers)
	return takers
}

// paramAt returns the type of a parameter, nil if there is none, or Error if that depends on the call.
func (c *Checker) paramAt(e *entity, position int) *types.Type {
	switch sig := c.signatureOf(e); {
	case sig.hasError, sig.isVariadic, len(sig.Params) > 0 && typed.IsVarArgs(sig.Params[len(sig.Params)-1].Type):
		return c.table.Error
	case position < len(sig.Params):
		return sig.Params[position].Type
	}
	return nil
}

// sortsConvertedTo lists what the implicit initializers of any type with the head of t take.
func (c *Checker) sortsConvertedTo(t *types.Type) (sorts []valueSort) {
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
			sorts = append(sorts, c.sortFor(from))
		}
	}
	return sorts
}
