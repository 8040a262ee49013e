package check

import (
	"cmp"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// measure is a type's extent. The zero measure is unknown.
type measure shader.Extent

func (m measure) isKnown() bool { return m.Align != 0 && m.Size < shader.Unbounded }

type measured struct {
	typ   *types.Type
	rules shader.Rules
}

// tightRules are what slangc's sizeof follows for a type that is not generic. They are the scalar ones,
// but that a bool is a byte, and the flag of an Optional as large as the alignment of its value.
const tightRules = shader.DefaultRules

func (c *Checker) sizeOf(x *syntax.Builtin) *operand {
	arg, rules := c.settled(c.expr(x.Args[0])), c.table.Void
	if arg.isBad() {
		return arg
	}
	c.noteEffect() // on IsMeasured
	if arg.typ == nil || arg.typ.IsConcrete() && !c.measureOf(arg.typ, tightRules).isKnown() {
		return c.errorf(diag.SizeOfArgumentIsInvalid, x.At, "%s has no size", arg.describe())
	}
	if len(x.Args) == 2 {
		layout := c.single(c.expr(x.Args[1]))
		if layout.isBad() {
			return layout
		}
		if rules = layout.typ; layout.mode != typeOperand || !c.conformsTo(rules, c.coreType("IBufferDataLayout")) {
			return c.errorf(diag.SizeOfDataLayoutIsInvalid, layout.at, "expected a type that conforms to 'IBufferDataLayout', found %s", layout.describe())
		}
	}
	switch {
	case arg.typ.IsConcrete() && rules == c.table.Void && c.config.Target.Target == shader.Host && x.Name == "sizeof":
		c.warnOfPadding(arg.typ, x.At)
	case arg.typ.IsConcrete() && c.isCoreType(rules, "ScalarDataLayout") && c.config.Target.Target != shader.Host:
		rules = c.table.Void
	case !arg.typ.IsConcrete() && rules == c.table.Void && c.config.Target.Target != shader.Host && !c.file.module.isBuiltin:
		rules = c.coreType("ScalarDataLayout") // so that it is the stride of a T in a byte-address buffer
	}
	return c.valueOf(c.symbolic(c.table.Measure(arg.typ, rules, x.Name == "alignof"), c.intType(), x.At))
}

// warnOfPadding is for a size that would be too small for malloc or qsort.
func (c *Checker) warnOfPadding(t *types.Type, at source.Span) {
	if m := c.measureOf(t, shader.CRules); endsAtLastField(t) && m.End != m.Size {
		c.sink.Warnf(diag.SizeLeavesOutPadding, at, "this is %d, but each '%s' in an array takes %d bytes", m.End, t, m.Size).
			Helpf("'sizeof(%s, CDataLayout)' counts the padding at the end, as C does", t)
	}
}

func endsAtLastField(t *types.Type) bool { return t.Kind == types.Named || t.Kind == types.Tuple }

// Measure implements types.Resolver. As in slangc, only C and std140 count the padding at the end.
func (r *resolver) Measure(t, named *types.Type, alignment bool) *types.Type {
	c := (*Checker)(r)
	if !t.IsConcrete() || !named.IsConcrete() {
		return nil
	}
	rules := tightRules
	if named.Kind != types.Void {
		rules = cmp.Or(typed.RulesOf(named), shader.ScalarRules)
	} else if c.config.Target.Target == shader.Host && (t.Kind != types.Optional || t.Elem().Kind != types.Optional) {
		// A CPU program gives sizes to memcpy, so they reach the last byte in memory. Nested optionals keep slangc's one flag.
		rules = shader.CRules
	}
	switch m := c.measureOf(t, rules); {
	case c.holdings(t)&holdsProvisionalArray != 0:
		return nil
	case alignment:
		return c.table.Const(m.Align)
	case rules == shader.Std430, rules == shader.CRules && named.Kind == types.Void && endsAtLastField(t):
		return c.table.Const(m.End)
	default:
		return c.table.Const(m.Size)
	}
}

func (c *Checker) measureOf(t *types.Type, rules shader.Rules) measure {
	key := measured{t, rules}
	if known, ok := c.sizes[key]; ok || t.Depth() > maxTypeDepth {
		return known
	}
	lazy.Put(&c.sizes, key, measure{}) // a type that contains itself has no size
	m := c.layOut(t, rules)
	if !m.isKnown() {
		m = measure{}
	}
	c.sizes[key] = m
	return m
}

func (c *Checker) layOut(t *types.Type, rules shader.Rules) measure {
	if kind, ok := c.scalarKind(t); ok {
		return measure(cmp.Or(rules, shader.CRules).Scalar(kind))
	}
	if m, ok := c.measureCRecord(t, rules); ok {
		return m
	}
	switch {
	case t.Kind == types.Void:
		return measure{Align: 1}
	case isAddress(t), c.isCoreType(t, "NativeString"), t.Kind == types.Optional && isAddress(t.Elem()):
		return measure(shader.Address())
	case t.Kind == types.Vector, t.Kind == types.Matrix, t.Kind == types.Array:
		return c.measureShape(t, rules)
	case typed.IsAtomic(t):
		return c.measureOf(t.Elem(), rules)
	case typed.IsDescriptorHandle(t):
		return measure(shader.ScalarRules.Vector(shader.ScalarRules.Scalar(scalar.Uint32), 2))
	case t.Kind == types.Optional && rules == tightRules:
		m := c.measureOf(t.Elem(), rules)
		if t.Elem().Kind != types.Optional {
			m.Size += m.Align
		}
		return m
	case t.Kind == types.Optional:
		return c.measureParts(rules, t.Elem(), c.table.Scalar(scalar.Bool))
	case t.Kind == types.Tuple, t.Kind == types.Pack:
		return c.measureParts(rules, t.Untupled().Args...)
	case t.Kind == types.Named:
		return c.measureParts(rules, c.storedParts(t)...)
	}
	return measure{}
}

func isAddress(t *types.Type) bool {
	return t.Kind == types.Pointer || t.Kind == types.Func || t.IsClass()
}

func (c *Checker) measureShape(t *types.Type, rules shader.Rules) measure {
	elem := c.measureOf(t.Elem(), rules)
	if !elem.isKnown() || t.Args[1].IsProvisional() {
		return measure{}
	}
	rules = cmp.Or(rules, shader.ScalarRules)
	e, n := shader.Extent(elem), t.Args[1].Int
	switch t.Kind {
	case types.Vector:
		e = rules.Vector(e, n)
	case types.Matrix:
		e, _ = rules.Matrix(e, n, t.Args[2].Int, true)
	default:
		e, _ = rules.Array(e, n)
	}
	return measure(e)
}

func (c *Checker) measureParts(rules shader.Rules, parts ...*types.Type) measure {
	whole := cmp.Or(rules, shader.ScalarRules).Struct()
	for _, part := range parts {
		m := c.measureOf(part, rules)
		if !m.isKnown() {
			return m
		}
		whole.Add(shader.Extent(m))
	}
	return measure(whole.Extent())
}

// storedParts returns the types of a struct's fields, with an integer in the place of the bit fields that it holds.
func (c *Checker) storedParts(t *types.Type) []*types.Type {
	var parts []*types.Type
	packer := typed.BitPacker{MSVC: c.config.Target.MSVCBitFields}
	for _, field := range c.Fields(t) {
		kind, _ := c.scalarKind(field.Type)
		if _, first := packer.Add(field, kind.Size()); first || !field.IsBits {
			parts = append(parts, field.Type)
		}
		if field.Bits > 0 {
			parts[len(parts)-1] = c.table.Scalar(packer.Integer())
		}
	}
	return parts
}
