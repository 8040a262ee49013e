package check

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// holding is the set of special things that a value has among its parts.
type holding uint8

const (
	holdsResource holding = 1 << iota
	holdsParameterBlock
	holdsProvisionalArray // not one of resources, which takes one binding whatever its length
	holdsRayQuery
)

// holdings looks through the fields and elements of a type, but not into buffers or through pointers.
func (c *Checker) holdings(t *types.Type) holding {
	budget := maxTypesExamined
	return c.findHoldings(t, &budget)
}

// maxTypesExamined bounds a walk over the parts of a type. A generic struct may hold ever new instances of itself,
// which is reported elsewhere.
const maxTypesExamined = 512

func (c *Checker) findHoldings(t *types.Type, budget *int) holding {
	held, known := c.held[t]
	if known || t.Kind <= types.Matrix || *budget == 0 {
		return held
	}
	*budget--
	lazy.Put(&c.held, t, 0) // a type that contains itself is reported elsewhere
	switch r, _, ok := typed.ResourceOf(t); {
	case r.Kind == shader.ParameterBlock:
		held = holdsResource | holdsParameterBlock
	case r.Kind == shader.RayQuery:
		held = holdsRayQuery
	case ok:
		held = holdsResource
	case t.Kind == types.Array && t.Args[1].IsProvisional() && !isBoundByHost(t.Elem()):
		held = holdsProvisionalArray
	}
	for _, part := range c.partsOf(t) {
		held |= c.findHoldings(part, budget)
	}
	c.held[t] = held
	return held
}

// isBoundByHost reports a resource that a descriptor stands for.
func isBoundByHost(t *types.Type) bool {
	r, _, ok := typed.ResourceOf(t)
	return ok && !r.Kind.IsRayState()
}

// partsOf lists the types of what a value stores directly.
func (c *Checker) partsOf(t *types.Type) (parts []*types.Type) {
	switch {
	case t.Kind == types.Array, t.Kind == types.Optional:
		return t.Args[:1]
	case t.Kind == types.Tuple:
		return t.Elem().Elements()
	case !isDeclared(t, types.StructDecl) || t.Decl.Is(types.Builtin):
		return nil
	}
	if base := c.baseStruct(t); base != nil {
		parts = append(parts, base)
	}
	for _, field := range c.entityOf(t.Decl).aggregate.fields {
		parts = append(parts, c.table.Apply(c.typeOf(field), t.Args))
	}
	return parts
}

// checkContents reports a written type that holds what it may not. It waits until the fields have their types.
func (c *Checker) checkContents(t *types.Type, at source.Span) {
	if len(t.Args) == 0 || t.Elem().Kind <= types.Matrix || c.file.module.isBuiltin || c.sink != c.config.Sink {
		return
	}
	r, _, _ := typed.ResourceOf(t)
	if t.Kind != types.Array && t.Kind != types.Optional && r.Kind == 0 {
		return
	}
	c.postpone(func() {
		if r.Kind != 0 {
			c.checkFixedLayout(t.Elem(), at)
		}
		switch elem, held := t.Elem(), c.holdings(t.Elem()); {
		case t.Kind == types.Array && held&holdsParameterBlock != 0:
			c.sink.Errorf(diag.DisallowedArrayOfNonAddressableType, at, "there is no array of '%s', because a ParameterBlock has no address", elem)
		case t.Kind == types.Optional && held&holdsResource != 0:
			c.sink.Errorf(diag.OptionalCannotWrapResourceType, at, "an Optional cannot hold '%s', which is or has a resource", elem).
				Helpf("use 'Conditional', or a 'DescriptorHandle'")
		case r.Kind != 0 && held&holdsRayQuery != 0:
			c.sink.Errorf(diag.RayQueryInBuffer, at, "a buffer cannot hold '%s', since a RayQuery exists only within a thread", elem)
		case r.Kind == shader.StructuredBuffer && held&holdsParameterBlock != 0:
			c.sink.Errorf(diag.NonAddressableTypeInStructuredBuffer, at, "a structured buffer cannot hold '%s', because a ParameterBlock has no address", elem)
		case r.Kind == shader.StructuredBuffer && held&holdsResource != 0 && c.reaches(elem, t, map[*types.Type]bool{}):
			c.sink.Errorf(diag.RecursiveTypesFoundInStructuredBuffer, at, "the elements of '%s' hold such a buffer themselves", t)
		case r.Kind == shader.ConstantBuffer:
			c.checkConstantBuffer(elem, at)
		}
	})
}

// reaches reports a target among the parts of t, or those of the buffers that it holds.
func (c *Checker) reaches(t, target *types.Type, seen map[*types.Type]bool) bool {
	if t == target || seen[t] || len(seen) > maxTypesExamined {
		return t == target
	}
	seen[t] = true
	parts := c.partsOf(t)
	if r, elem, _ := typed.ResourceOf(t); r.Kind == shader.StructuredBuffer {
		parts = []*types.Type{elem}
	}
	return slices.ContainsFunc(parts, func(part *types.Type) bool { return c.reaches(part, target, seen) })
}

// checkConstantBuffer reports data that ends in an array of unknown length, at the field that is one.
func (c *Checker) checkConstantBuffer(t *types.Type, at source.Span) {
	if !c.endsUnsized(t) {
		return
	}
	for t.Kind == types.Named {
		fields := c.entityOf(t.Decl).aggregate.fields
		last := fields[len(fields)-1]
		t, at = c.typeOf(last), last.Span
	}
	if c.holdings(t)&holdsResource == 0 {
		c.sink.Errorf(diag.CannotUseUnsizedTypeInConstantBuffer, at, "a constant buffer cannot hold '%s', whose length is not known", t)
	}
}

// checkRayPayload requires each field of a [raypayload] struct to say which stages use it.
func (c *Checker) checkRayPayload(e *entity) {
	for _, field := range e.aggregate.fields {
		t := c.typeOf(field)
		qualified := t.Kind == types.Named && c.entityOf(t.Decl).attribute("raypayload") != nil
		for _, s := range field.syntax.(*syntax.VarDecl).Semantics {
			if s.Name.Text != "read" && s.Name.Text != "write" {
				continue
			}
			qualified = true
			for _, stage := range wordsOf(s.Args) {
				if !slices.Contains([]string{"anyhit", "closesthit", "miss", "caller"}, stage.Text) {
					c.sink.Errorf(diag.RayPayloadInvalidStageInAccessQualifier, stage.Span, "expected 'anyhit', 'closesthit', 'miss' or 'caller'")
				}
			}
		}
		if !qualified {
			c.sink.Errorf(diag.RayPayloadFieldMissingAccessQualifiers, field.Span, "the payload's field '%s' needs ': read(stages)' or ': write(stages)'", field.Name)
		}
	}
}

// memoryQualifiers say how a resource is accessed. A parameter must keep those of its argument.
var memoryQualifiers = [...]string{"coherent", "volatile", "readonly", "writeonly"}

func (c *Checker) checkQualifiers(arg *operand, param *syntax.Param) {
	global, ok := arg.expr.(*typed.Global)
	if !ok || c.holdings(arg.typ)&holdsResource == 0 {
		return
	}
	has := func(list []syntax.Modifier, name string) bool {
		return slices.ContainsFunc(list, func(m syntax.Modifier) bool { return strings.TrimPrefix(m.Name.Text, "globally") == name })
	}
	for _, name := range memoryQualifiers {
		if has(c.entityOf(global.Ref.Decl).modifiers(), name) && !has(param.Modifiers, name) {
			c.sink.Errorf(diag.ArgumentHasMoreMemoryQualifiersThanParam, arg.at, "'%s' is %s, and the parameter '%s' is not", global.Ref.Decl.Name, name, param.Name.Text)
		}
	}
}
