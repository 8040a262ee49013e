package check

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// measure is a type's natural layout: C's, without padding at the end. The zero measure is unknown.
type measure struct{ size, align int64 }

const (
	pointerSize = 8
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
	arg := c.settled(c.expr(x.Args[0]))
	if arg.isBad() {
		return arg
	}
	if arg.typ == nil || arg.typ.IsConcrete() && c.measureOf(arg.typ).align == 0 {
		return c.errorf(diag.SizeOfArgumentIsInvalid, x.At, "%s has no size", arg.describe())
	}
	if len(x.Args) == 2 {
		layout := c.single(c.expr(x.Args[1]))
		switch {
		case layout.isBad():
			return layout
		case layout.mode != typeOperand || !c.conformsTo(layout.typ, c.coreType("IBufferDataLayout")):
			return c.errorf(diag.SizeOfDataLayoutIsInvalid, layout.at, "expected a type that conforms to 'IBufferDataLayout', found %s", layout.describe())
		case !c.isCoreType(layout.typ, "ScalarDataLayout") && !c.isCoreType(layout.typ, "DefaultDataLayout"):
			return c.errorf(diag.Unsupported, layout.at, "sizes under '%s' are not supported", layout.typ)
		}
	}
	return c.valueOf(c.symbolic(c.table.Measure(arg.typ, x.Name == "alignof"), c.intType(), x.At))
}

// Measure implements types.Resolver.
func (r *resolver) Measure(t *types.Type, alignment bool) *types.Type {
	c := (*Checker)(r)
	if !t.IsConcrete() {
		return nil
	}
	m := c.measureOf(t)
	if alignment {
		return c.table.Const(m.align)
	}
	return c.table.Const(m.size)
}

func (c *Checker) measureOf(t *types.Type) measure {
	if known, ok := c.sizes[t]; ok || t.Depth() > maxTypeDepth {
		return known
	}
	if c.sizes == nil {
		c.sizes = map[*types.Type]measure{}
	}
	c.sizes[t] = measure{} // a type that contains itself has no size
	m := c.layOut(t)
	c.sizes[t] = m
	return m
}

func (c *Checker) layOut(t *types.Type) measure {
	m := measure{0, 1}
	if kind, ok := c.scalarKind(t); ok {
		return measure{int64(kind.Size()), int64(kind.Size())}
	}
	switch {
	case t.Kind == types.Void:
	case t.Kind == types.Pointer, t.Kind == types.Func, isDeclared(t, types.ClassDecl), c.isCoreType(t, "NativeString"):
		m = measure{pointerSize, pointerSize}
	case t.Kind == types.Vector, t.Kind == types.Array:
		m = c.measureOf(t.Elem()).times(t.Args[1].Int)
	case t.Kind == types.Matrix:
		m = c.measureOf(t.Elem()).times(t.Args[1].Int * t.Args[2].Int)
	case t.Kind == types.Optional:
		m = c.measureOptional(t)
	case t.Kind == types.Tuple, t.Kind == types.Pack:
		for _, elem := range t.Untupled().Args {
			m = m.then(c.measureOf(elem))
		}
	case t.Kind == types.Named:
		m = c.measureFields(t)
	default:
		m = measure{}
	}
	return m
}

// measureOptional counts one 32-bit tag, however deeply optionals nest, as slangc does.
func (c *Checker) measureOptional(t *types.Type) measure {
	for t.Kind == types.Optional {
		t = t.Elem()
	}
	return c.measureOf(t).then(c.measureOf(c.table.Scalar(scalar.Uint32)))
}

// measureFields packs each run of bit fields into the smallest integer that holds it.
func (c *Checker) measureFields(t *types.Type) measure {
	m := measure{0, 1}
	var usedBits, unitBytes int64
	closeRun := func() {
		if unitBytes > 0 {
			m = m.then(measure{unitBytes, unitBytes})
		}
		usedBits, unitBytes = 0, 0
	}
	for _, field := range c.Fields(t) {
		own := c.measureOf(field.Type)
		if field.Bits == 0 {
			closeRun()
			m = m.then(own)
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
