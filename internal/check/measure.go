package check

import (
	"math/bits"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// measure is a type's size and alignment. The zero measure is unknown.
type measure struct{ size, align int64 }

// layoutRules say how parts are placed. The natural rules are C's without padding at the end of a struct or array.
type layoutRules uint8

const (
	naturalRules layoutRules = iota
	cRules
	std430Rules
	std140Rules
)

type measured struct {
	typ   *types.Type
	rules layoutRules
}

const (
	pointerSize = 8
	std140Align = 16
	maxMeasure  = 1 << 40
)

func (m measure) stride() int64 { return (m.size + m.align - 1) / m.align * m.align }

func (m measure) then(next measure) measure {
	if m.align == 0 || next.align == 0 {
		return measure{}
	}
	return measure{measure{m.size, next.align}.stride() + next.size, max(m.align, next.align)}
}

func (m measure) times(n int64) measure {
	switch {
	case m.align == 0 || n < 0 || n > maxMeasure/max(m.stride(), 1):
		return measure{}
	case n == 0:
		return measure{0, m.align}
	}
	return measure{m.stride()*(n-1) + m.size, m.align}
}

func (c *Checker) sizeOf(x *syntax.Builtin) *operand {
	arg, rules := c.settled(c.expr(x.Args[0])), c.table.Void
	if arg.isBad() {
		return arg
	}
	if arg.typ == nil || arg.typ.IsConcrete() && c.measureOf(arg.typ, naturalRules).align == 0 {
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
	return c.valueOf(c.symbolic(c.table.Measure(arg.typ, rules, x.Name == "alignof"), c.intType(), x.At))
}

// Measure implements types.Resolver.
func (r *resolver) Measure(t, named *types.Type, alignment bool) *types.Type {
	c := (*Checker)(r)
	if !t.IsConcrete() || !named.IsConcrete() {
		return nil
	}
	rules := naturalRules
	switch {
	case c.isCoreType(named, "CDataLayout"):
		rules = cRules
	case c.isCoreType(named, "Std430DataLayout"):
		rules = std430Rules
	case c.isCoreType(named, "Std140DataLayout"):
		rules = std140Rules
	}
	m := c.measureOf(t, rules)
	if alignment {
		return c.table.Const(m.align)
	}
	return c.table.Const(m.size)
}

func (c *Checker) measureOf(t *types.Type, rules layoutRules) measure {
	key := measured{t, rules}
	if known, ok := c.sizes[key]; ok || t.Depth() > maxTypeDepth {
		return known
	}
	if c.sizes == nil {
		c.sizes = map[measured]measure{}
	}
	c.sizes[key] = measure{} // a type that contains itself has no size
	m := c.layOut(t, rules)
	c.sizes[key] = m
	return m
}

func (c *Checker) layOut(t *types.Type, rules layoutRules) measure {
	if kind, ok := c.scalarKind(t); ok {
		return measure{int64(kind.Size()), int64(kind.Size())}
	}
	switch {
	case t.Kind == types.Void:
		return measure{0, 1}
	case t.Kind == types.Pointer, t.Kind == types.Func, isDeclared(t, types.ClassDecl), c.isCoreType(t, "NativeString"):
		return measure{pointerSize, pointerSize}
	case t.Kind == types.Vector:
		return rules.vector(c.measureOf(t.Elem(), rules), t.Args[1].Int)
	case t.Kind == types.Matrix:
		return rules.array(rules.vector(c.measureOf(t.Elem(), rules), t.Args[2].Int), t.Args[1].Int)
	case t.Kind == types.Array:
		return rules.array(c.measureOf(t.Elem(), rules), t.Args[1].Int)
	case t.Kind == types.Optional && isDeclared(t.Elem(), types.ClassDecl):
		return c.measureOf(t.Elem(), rules)
	case t.Kind == types.Optional:
		// One 32-bit tag serves however deeply optionals nest, as in slangc.
		for t.Kind == types.Optional {
			t = t.Elem()
		}
		return rules.aggregate(c.measureOf(t, rules).then(c.measureOf(c.table.Scalar(scalar.Uint32), rules)))
	case t.Kind == types.Tuple, t.Kind == types.Pack:
		m := measure{0, 1}
		for _, elem := range t.Untupled().Args {
			m = m.then(c.measureOf(elem, rules))
		}
		return rules.aggregate(m)
	case t.Kind == types.Named:
		return rules.aggregate(c.measureFields(t, rules))
	}
	return measure{}
}

func (r layoutRules) vector(elem measure, n int64) measure {
	m := elem.times(n)
	if r >= std430Rules {
		m.align <<= bits.Len64(uint64(n - 1)) // three elements align as four
	}
	return m
}

func (r layoutRules) array(elem measure, n int64) measure {
	return r.aggregate(r.aggregate(elem).times(n))
}

func (r layoutRules) aggregate(m measure) measure {
	if r == std140Rules && m.align > 0 {
		m.align = max(m.align, std140Align)
	}
	if r == cRules && m.align > 0 {
		m.size = m.stride()
	}
	return m
}

// measureFields packs each run of bit fields into the smallest integer that holds it.
func (c *Checker) measureFields(t *types.Type, rules layoutRules) measure {
	m := measure{0, 1}
	var usedBits, unitBytes int64
	closeRun := func() {
		if unitBytes > 0 {
			m = m.then(measure{unitBytes, unitBytes})
		}
		usedBits, unitBytes = 0, 0
	}
	for _, field := range c.Fields(t) {
		own := c.measureOf(field.Type, rules)
		if field.Bits == 0 {
			if closeRun(); !field.IsBits {
				m = m.then(own)
			}
			continue
		}
		if usedBits+int64(field.Bits) > 8*max(unitBytes, own.size) {
			closeRun()
		}
		usedBits, unitBytes = usedBits+int64(field.Bits), max(unitBytes, own.size)
	}
	closeRun()
	return m
}
