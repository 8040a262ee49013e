package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A custom Forward derivative is linear in its tangents. So its own reverse derivative with respect to those, taken
// where they are zero, is the reverse derivative of its primal. That is how a function with no custom Backward gets one.

func hasOnlyForward(f *ir.Func) bool { return f.Rules.Forward != nil && f.Rules.Backward == nil }

// linearOf returns the variant of the custom Forward derivative of v in which only the tangents have derivatives.
func linearOf(v variant) variant {
	var mask []byte
	for i, p := range v.f.Sig.Params {
		switch mask = append(mask, 0); {
		case !v.has(i):
		case p.Value().IsView() && !holdsPointer(p.Value()): // its tangent only names a place
			mask = append(mask, 0)
		default:
			mask = append(mask, 1)
		}
	}
	if v.result {
		mask = append(mask, 1)
	}
	return variant{f: v.f.Rules.Forward, params: string(mask), isLinear: true, mayGoUnused: v.mayGoUnused}
}

// A linearCall is the operands of a custom Forward derivative whose tangents are zero.
type linearCall struct {
	args []*ir.Inst
	// positions has the index in args of each of the primal's.
	positions []int
	// temporaries are variables that are full before the call, and outputs those that it fills.
	temporaries, outputs []*ir.Inst
}

// newLinearCall puts a zero tangent after each argument that has one, or for a View the given tangent.
func (d *differentiator) newLinearCall(b *ir.Builder, v variant, args, viewTangents []*ir.Inst) (c linearCall) {
	passZero := func(t *ir.Type) {
		var tangent *ir.Inst
		switch v.f.Rules.Forward.Sig.Params[len(c.args)].Convention {
		case ir.ByValue, ir.ByConsume:
			tangent = d.zero(b, t)
		case ir.ByOut:
			tangent = b.Var(d.tangentOf(t), "")
			c.outputs = append(c.outputs, tangent)
		default:
			tangent = spill(b, d.zero(b, t))
			c.temporaries = append(c.temporaries, tangent)
		}
		c.args = append(c.args, tangent)
	}
	for i, p := range v.f.Sig.Params {
		switch c.positions, c.args = append(c.positions, len(c.args)), append(c.args, args[i]); {
		case !v.has(i):
		case p.Value().IsView():
			c.args = append(c.args, viewTangents[i])
		default:
			if passZero(p.Value()); p.Convention != ir.ByOut && hasShape(p.Value()) {
				d.shapeLast(b, &c, p)
			}
		}
	}
	if v.result {
		passZero(v.f.Sig.Result)
	}
	return c
}

// hasShape reports whether the zero tangent of a t lacks parts that a t may have: a list's elements, or a union's case.
func hasShape(t *ir.Type) bool {
	return anyTangent(t, func(x *ir.Tangent) bool { return x.Buffer != nil || x.Type.Kind == ir.Union })
}

// shapeLast gives the last operand, a zero tangent, all the parts that the one before has. A missing one would have no adjoint.
func (d *differentiator) shapeLast(b *ir.Builder, c *linearCall, p ir.Param) {
	pair := c.args[len(c.args)-2:]
	if p.Convention >= ir.ByBorrow {
		d.shape(b, pair[0], pair[1])
		return
	}
	primal, tangent := spill(b, pair[0]), spill(b, pair[1])
	d.shape(b, primal, tangent)
	pair[0], pair[1] = empty(b, primal), empty(b, tangent)
}

func (d *differentiator) shape(b *ir.Builder, primal, tangent *ir.Inst) {
	switch t := primal.Type.Elem; {
	case !hasShape(t):
	case t.Kind == ir.Array:
		eachIndex(b, t.Len, func(i *ir.Inst) { d.shape(b, b.Element(primal, i), b.Element(tangent, i)) })
	case t.Tangent.Buffer != nil:
		d.shapeList(b, primal, tangent, t.Tangent.Buffer)
	default:
		for i := range t.Fields {
			switch {
			case tangentPart(t, i) == ir.NoTangent:
			case t.Kind == ir.Union:
				b.When(b.Binary(scalar.Eq, b.Tag(primal), tagOf(b, i)), func() { d.shape(b, b.Payload(primal, i), d.partOf(b, t, tangent, i)) })
			default:
				d.shape(b, b.Field(primal, i), d.partOf(b, t, tangent, i))
			}
		}
	}
}

func (d *differentiator) shapeList(b *ir.Builder, primal, tangent *ir.Inst, list *ir.Buffer) {
	count := b.Load(b.Field(primal, list.Elements+1))
	elements, tangents := b.Load(b.Field(primal, list.Elements)), b.Call(list.Reach, tangent, count)
	if hasShape(elements.Type.Elem) {
		countUp(b, count, func(i *ir.Inst) { d.shape(b, b.Offset(elements, i), b.Offset(tangents, i)) })
	}
}

// takesView reports whether a variant has a View, whose tangent only a reverse sweep can supply.
func takesView(v variant) bool {
	for i, p := range v.f.Sig.Params {
		if v.has(i) && p.Value().IsView() {
			return true
		}
	}
	return false
}

// buildTransposedSplit makes the sweeps of a variant that takes no View into calls of those of its custom Forward derivative.
func (d *differentiator) buildTransposedSplit(p *split) {
	v, b := p.variant, ir.NewBuilder(d.m, nil)
	var leases []lease
	var origins []int // by parameter of the custom derivative: that of the primal which it is, or follows
	for i, promised := range p.leases {
		if leases, origins = append(leases, promised), append(origins, i); v.has(i) {
			leases, origins = append(leases, nothingLasts), append(origins, i)
		}
	}
	if v.result {
		leases = append(leases, nothingLasts)
	}
	linear := d.splitOf(linearOf(v), leases)
	for j, i := range origins {
		p.rereads[i] = p.rereads[i] || linear.rereads[j]
	}
	if p.forward != nil { // it calls itself, which has been refused
		return
	}
	for _, j := range linear.wanted {
		if !linear.variant.has(j) {
			p.wanted = append(p.wanted, origins[j])
		}
	}
	p.frame, p.nesting, p.usesTape, p.keepsCopies = linear.frame, linear.nesting, linear.usesTape, linear.keepsCopies
	d.declareSweeps(p)

	params := b.Begin(p.forward)
	c := d.newLinearCall(b, v, params, nil)
	result := rethrow(b, b.Call(linear.forward, append(c.args, params[len(p.leases):]...)...), func() { release(b, c.temporaries...) })
	release(b, append(c.temporaries, c.outputs...)...)
	b.Return(result)

	operands := slices.Clone(b.Begin(p.reverse))
	next := len(d.adjointParams(v))
	var seed []*ir.Inst
	if v.result {
		seed = append(seed, spill(b, operands[next-1]))
		operands[next-1] = seed[0]
	}
	for k, j := range linear.wanted {
		if linear.variant.has(j) {
			operands = slices.Insert(operands, next+k, b.Zero(linear.variant.f.Sig.Params[j].Type))
		}
	}
	b.Call(linear.reverse, operands...)
	release(b, seed...)
	b.Return(nil)
}

// buildTranspose makes f the Backward derivative of a variant that takes a View. The custom code reads tangents
// through that, so its shadow stands for those too; what is read there is of no account.
func (d *differentiator) buildTranspose(f *ir.Func, v variant) {
	b := ir.NewBuilder(d.m, nil)
	given, linear := beginRun(b, f, v), linearOf(v)
	c := d.newLinearCall(b, v, given.args, given.adjoints)
	r := run{args: c.args, adjoints: make([]*ir.Inst, len(c.args))}
	for i, j := range c.positions {
		if v.has(i) && linear.has(j+1) {
			r.adjoints[j+1] = given.adjoints[i]
		}
	}
	if v.result {
		r.adjoints[len(c.args)-1] = spill(b, given.seed)
		c.temporaries = append(c.temporaries, r.adjoints[len(c.args)-1])
	}
	result := d.sweepBoth(b, linear, r, func() { release(b, c.temporaries...) })
	release(b, append(c.temporaries, c.outputs...)...)
	d.finishRun(b, result)
}
