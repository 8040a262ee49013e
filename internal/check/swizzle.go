package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// parseSwizzle reads a member name as components of t, and gives a test for those that t lacks.
func (c *Checker) parseSwizzle(t *types.Type, name string) (components []int, outside func(int) bool) {
	beyond := func(i int, size *types.Type) bool { return size.Kind == types.Const && int64(i) >= size.Int }
	switch t.Kind {
	case types.Vector:
		return vectorComponents(name), func(i int) bool { return beyond(i, t.Args[1]) }
	case types.Matrix:
		return matrixComponents(name), func(i int) bool { return beyond(i/4, t.Args[1]) || beyond(i%4, t.Args[2]) }
	case types.Tuple:
		elems := t.Elem().Elements()
		return tupleComponents(name), func(i int) bool { return i >= len(elems) || slices.ContainsFunc(elems[:i+1], (*types.Type).IsPack) }
	}
	if components = vectorComponents(name); components != nil {
		if n, ok := c.numericOf(t); ok && n.isScalar() {
			return components, func(i int) bool { return i > 0 }
		}
	}
	return nil, nil
}

func vectorComponents(name string) []int {
	if len(name) > 4 || strings.Trim(name, "xyzwrgba") != "" {
		return nil
	}
	components := make([]int, len(name))
	for i := range components {
		components[i] = strings.IndexByte("xyzwrgba", name[i]) % 4
	}
	return components
}

// matrixComponents reads _m00_m11, which counts from 0, or _11_22, which counts from 1.
func matrixComponents(name string) []int {
	if name[0] != '_' {
		return nil
	}
	var components []int
	fromZero := strings.HasPrefix(name, "_m")
	for part := range strings.SplitSeq(name[1:], "_") {
		digits, hasM := strings.CutPrefix(part, "m")
		first := byte('1')
		if fromZero {
			first = '0'
		}
		if hasM != fromZero || len(digits) != 2 || digits[0]-first > 3 || digits[1]-first > 3 || len(components) == 4 {
			return nil
		}
		components = append(components, int(digits[0]-first)*4+int(digits[1]-first))
	}
	return components
}

func tupleComponents(name string) []int {
	if name[0] != '_' {
		return nil
	}
	var components []int
	for part := range strings.SplitSeq(name[1:], "_") {
		i, err := strconv.Atoi(part)
		if err != nil {
			return nil
		}
		components = append(components, i)
	}
	return components
}

func (c *Checker) swizzle(x *operand, components []int, at source.Span) *operand {
	var t *types.Type
	switch x.typ.Kind {
	case types.Tuple:
		elems := make([]*types.Type, len(components))
		for i, component := range components {
			elems[i] = x.typ.Elem().Args[component]
		}
		if len(elems) == 1 {
			return c.partOf(x, c.fold(&typed.Field{Node: node(elems[0], at), X: x.expr, Index: components[0]}))
		}
		t = c.table.Of(types.Tuple, c.table.Pack(elems...))
	case types.Vector, types.Matrix:
		t = x.typ.Elem()
	default:
		t = x.typ
	}
	if len(components) > 1 && x.typ.Kind != types.Tuple {
		t = c.table.Of(types.Vector, t, c.table.Const(int64(len(components))))
	}
	result := c.partOf(x, c.fold(&typed.Swizzle{Node: node(t, at), X: x.expr, Components: components}))
	if len(slices.Compact(slices.Sorted(slices.Values(components)))) < len(components) {
		result.whyImmutable = "it names a component twice"
	}
	return result
}
