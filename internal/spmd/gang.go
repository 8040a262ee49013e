package spmd

import (
	"fmt"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A passing is how a vector function takes one parameter of the flat one.
type passing byte

const (
	asUniform        passing = 'u'
	asLanes          passing = 'l'
	asIndex          passing = 'i' // the uniform index of lane 0, which the others follow
	asPrivate        passing = 'p' // the place in a private variable
	asPrivateByLanes passing = 'q' // that, and each lane's offset from it
)

// maxVersions bounds the versions of a function that keep numbers uniform, so that the code stays linear.
const maxVersions = 6

type versionKey struct {
	params string // a passing for each
	width  int
	isFull bool // every lane is on, and there is no parameter for the mask
}

// A version is a flat function as it runs for a gang: for the threads whose lanes are on in its last parameter. At least one is.
type version struct {
	versionKey
	source, vector *ir.Func
	uniformity     *Uniformity
}

// versionOf returns a version of a flat function, whose body may be still to come.
func (p *program) versionOf(flat *ir.Func, key versionKey) *version {
	known, ts := p.flat[flat], &p.m.Types
	if v := known.versions[key]; v != nil {
		return v
	}
	v := &version{versionKey: key, source: flat}
	sig := &ir.Signature{Result: flat.Sig.Result}
	add := func(t *ir.Type) { sig.Params = append(sig.Params, ir.Param{Type: t}) }
	varies := map[*ir.Inst]bool{}
	for i, param := range flat.Body.Params {
		how := passing(key.params[i])
		varies[param] = how != asUniform
		switch how {
		case asUniform, asIndex:
			add(param.Type)
		case asLanes:
			add(ts.Lanes(laneKind(param.Type), key.width))
		default:
			if add(ts.Pointer(p.shapes.widened(param.Type.Elem, key.width))); how == asPrivateByLanes {
				add(ts.Lanes(scalar.Uint64, key.width))
			}
		}
	}
	if !key.isFull {
		add(ts.Lanes(scalar.Bool, key.width))
	}
	v.uniformity = p.analyze(flat, func(param *ir.Inst) bool { return varies[param] })
	if sig.Result.Kind != ir.Void && v.resultVaries() {
		sig.Result = ts.Lanes(laneKind(sig.Result), key.width)
	}
	if known.mayGiveUp {
		sig.Result = ts.Scalar(scalar.Bool)
	}
	v.vector = p.newFunc(flat, fmt.Sprintf("%d lanes", key.width), sig)
	known.versions[key], p.pending = v, append(p.pending, v)
	return v
}

func sourceInGang(in *ir.Inst) Source {
	isUniformGiven := func(operands bool) bool { return waveIsUniform(in, func(*ir.Inst) bool { return operands }) }
	switch {
	case in.Op == ir.OpAny, in.Op == ir.OpWave && isUniformGiven(false):
		return Same
	case in.Op == ir.OpWave && isUniformGiven(true):
		return LikeBoth
	}
	return Derived
}

func (v *version) resultVaries() bool {
	for in := range v.source.Body.All() {
		if in.Op == ir.OpReturn && v.uniformity.Varies(in.Args[0]) {
			return true
		}
	}
	return v.uniformity.Splits(nil)
}

// A gang builds the body of a version.
type gang struct {
	*program
	*version
	u      *Uniformity
	values []value // by ID
	isUsed []bool  // by ID
	costs  []int32 // by ID: of an instruction and the rest of its region

	mask mask
	// joins are those of the labels around this point, by depth. stop is the innermost at which lanes may be waiting.
	joins []*join
	stop  *join

	// prologue allocates the variables that are on the heap.
	prologue  ir.Region
	allocated []*ir.Inst
}

// A value stands for a flat one in a gang.
type value struct {
	// inst is a scalar, which every lane shares, or lanes, in which an address is a uint64. For a private place, it points to the widened type.
	inst      *ir.Inst
	isPrivate bool
	// offsets, if a private place has any, are the bytes by which each lane's place is past inst.
	offsets *ir.Inst
	// options, if there are few, list the places that those offsets can reach.
	options []option
	// home is the stop around the variable of a private place, unless that is another function's.
	home *join
}

// A mask is the lanes that run.
type mask struct {
	lanes      *ir.Inst
	mayBeEmpty bool
}

func (p *program) build(v *version) {
	n := v.source.InstCount
	g := &gang{program: p, version: v, u: v.uniformity, values: make([]value, n), isUsed: make([]bool, n), costs: make([]int32, n)}
	for in := range v.source.Body.All() {
		for _, arg := range in.Args {
			g.isUsed[arg.ID] = true
		}
	}
	b := p.b
	params := b.Begin(v.vector)
	b.Inlined = nil
	for i, param := range v.source.Body.Params {
		x := value{inst: params[0]}
		x.inst.SetText(param.Text())
		params = params[1:]
		switch passing(v.params[i]) {
		case asUniform:
			x.inst.Flags = param.Flags
		case asIndex:
			x.inst = b.Binary(scalar.Add, b.Broadcast(x.inst, v.width), b.Iota(scalar.Uint32, v.width)).With(ir.ThreadIndex)
		case asPrivate:
			x.isPrivate = true
		case asPrivateByLanes:
			x.isPrivate, x.offsets, params = true, params[0], params[1:]
		}
		g.values[param.ID] = x
	}
	if v.isFull {
		g.mask.lanes = b.AllOn(v.width)
	} else {
		g.mask.lanes = params[0]
	}
	g.measure(v.source.Body)
	g.body()
	g.freeVariables()
}

func (g *gang) of(x *ir.Inst) *ir.Inst { return g.values[x.ID].inst }

func (g *gang) lanesType(t *ir.Type) *ir.Type { return g.b.Types.Lanes(laneKind(t), g.width) }

// lanes returns a flat value in lanes.
func (g *gang) lanes(x *ir.Inst) *ir.Inst { return g.spread(g.of(x)) }

// spread returns x in lanes, if it is not already.
func (g *gang) spread(x *ir.Inst) *ir.Inst {
	if x.Type.Kind == ir.Lanes {
		return x
	}
	return g.b.Broadcast(recast(g.b, g.b.Types.Scalar(laneKind(x.Type)), x), g.width)
}

// recast converts between a leaf and the scalar that a lane holds it as.
func recast(b *ir.Builder, t *ir.Type, x *ir.Inst) *ir.Inst {
	if t.Kind == ir.Pointer || x.Type.Kind == ir.Pointer {
		return b.Convert(t, x)
	}
	return b.Bitcast(t, x)
}

// inst emits an instruction that is not control flow.
func (g *gang) inst(in *ir.Inst) value {
	switch {
	case in.Op == ir.OpAny:
		return value{inst: g.b.Any(g.and(g.mask.lanes, g.lanes(in.Args[0])))}
	case in.Op == ir.OpWave:
		return value{inst: waveInLanes(g.b, in, g.operands(in), g.mask.lanes)}
	case in.Op == ir.OpAtomic:
		return value{inst: atomicInLanes(g.b, in, g.operands(in), g.mask.lanes, g.isUsed[in.ID])}
	case !g.u.Varies(in):
		return value{inst: g.uniform(in)}
	case in.Op == ir.OpVar:
		return g.variable(in)
	case in.IsProjection(), in.Op == ir.OpOffset:
		return g.project(in)
	case in.Op == ir.OpLoad:
		return value{inst: g.load(in)}
	case in.Op == ir.OpStore:
		g.store(in)
		return value{}
	case in.Op == ir.OpCall && g.flat[in.Func] != nil:
		return value{inst: g.call(in)}
	case hasVectorForm(in):
		return value{inst: g.arithmetic(in)}
	case in.Op == ir.OpBinary && in.Type.Scalar != scalar.Double:
		return value{inst: g.remainder(in)}
	}
	g.reportScalar(in)
	return value{inst: g.laneByLane(in, g.mask.lanes)}
}

// uniform emits an instruction once for all lanes.
func (g *gang) uniform(in *ir.Inst) *ir.Inst {
	if isTagPlace(in) {
		return g.b.Convert(in.Type, g.of(in.Args[0]))
	}
	return like(g.b, in, in.Type, g.operands(in)...)
}

// operands returns what stands for each operand of in.
func (g *gang) operands(in *ir.Inst) []*ir.Inst {
	args := make([]*ir.Inst, len(in.Args))
	for i, arg := range in.Args {
		args[i] = g.of(arg)
	}
	return args
}

func hasVectorForm(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpMath:
		return scalar.Math(in.Imm).IsExact()
	case ir.OpBinary:
		return scalar.Op(in.Imm) != scalar.Rem || !in.Type.Scalar.IsFloat()
	}
	return in.Op >= ir.OpUnary && in.Op <= ir.OpBitcast
}

func (g *gang) arithmetic(in *ir.Inst) *ir.Inst {
	args := make([]*ir.Inst, len(in.Args))
	for i, arg := range in.Args {
		args[i] = g.lanes(arg)
	}
	t := g.lanesType(in.Type)
	if in.Op == ir.OpBitcast && !t.IsMask() && !args[0].Type.IsMask() {
		return g.b.Bitcast(t, args[0])
	}
	return g.b.Like(in, t, args...)
}

func (g *gang) call(in *ir.Inst) *ir.Inst {
	var args []*ir.Inst
	params := make([]byte, len(in.Args))
	isCrowded := len(g.flat[in.Func].versions) >= maxVersions
	for i, arg := range in.Args {
		x, how := g.values[arg.ID], asUniform
		switch {
		case x.offsets != nil:
			how = asPrivateByLanes
		case x.isPrivate:
			how = asPrivate
		case x.inst.Type.Kind == ir.Lanes || isCrowded && arg.Type.Kind == ir.Scalar:
			how, x.inst = asLanes, g.spread(x.inst)
		}
		if params[i], args = byte(how), append(args, x.inst); x.offsets != nil {
			args = append(args, x.offsets)
		}
	}
	callee := g.versionOf(in.Func, versionKey{params: string(params), width: g.width})
	return g.b.Call(callee.vector, append(args, g.mask.lanes)...)
}

// zeroed makes a variable that holds zeros.
func (g *gang) zeroed(t *ir.Type) *ir.Inst {
	place := g.b.Var(t, "")
	g.b.Store(place, g.b.Zero(t))
	return place
}

func (g *gang) and(m, cond *ir.Inst) *ir.Inst {
	if ir.IsAllOn(m) {
		return cond
	}
	return g.b.Binary(scalar.And, m, cond)
}

// blend writes some lanes of x to a place that holds lanes.
func (g *gang) blend(place, x, lanes *ir.Inst) {
	if !ir.IsAllOn(lanes) {
		x = g.b.Select(lanes, x, g.b.Load(place))
	}
	g.b.Store(place, x)
}
