package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

// The limits on unrolling.
const (
	// maxPasses is slangc's.
	maxPasses = 4096
	// maxUnrolled bounds the instructions that unrolling looks at and makes in one module.
	maxUnrolled = 2_000_000
	// maxTraced bounds the search for where a value comes from.
	maxTraced = 64
)

// Unroll replaces each loop that asks for ForceUnroll with a copy of its body for each pass, in a module that is ForGPU and tidy.
// It leaves those whose passes it cannot count.
func Unroll(m *ir.Module) {
	u := unroller{budget: maxUnrolled}
	eachEditable(m, func(w *workspace, f *ir.Func) {
		u.workspace = w
		u.function(f)
	})
}

func (u *unroller) function(f *ir.Func) {
	if !f.MayHave(ir.OpLoop) {
		return
	}
	u.b.Func = f
	// The count of an inner loop may only be known in the copies of an outer one.
	for u.region(f.Body, lacking(f.Body) != nil) {
		u.tidy(f)
	}
}

// MustUnroll reports a loop that asks for ForceUnroll.
func MustUnroll(in *ir.Inst) bool { return in.Op == ir.OpLoop && in.Hint() == shader.ForceUnroll }

// MostPasses returns how many passes a loop may make and be unrolled. Its region starts once more, to find that it is done.
func MostPasses(loop *ir.Inst) int {
	if bound := loop.Bound(); bound > 0 && MustUnroll(loop) {
		return min(bound, maxPasses)
	}
	return maxPasses
}

// lacking returns the operands in r that have to be constants and are not.
func lacking(r *ir.Region) (operands []*ir.Inst) {
	for in := range r.All() {
		if x := MissingConstant(in); x != nil {
			operands = append(operands, x)
		}
	}
	return operands
}

// yieldsConstants reports a loop whose unrolling may give an instruction in it the constants that it needs.
// One that does not suggest Unroll has to be their source, so that the loops around it stay.
func yieldsConstants(in *ir.Inst) bool {
	if in.Op != ir.OpLoop || in.Hint() == shader.DontUnroll {
		return false
	}
	return slices.ContainsFunc(lacking(in.Regions()[0]), func(x *ir.Inst) bool {
		budget := maxTraced
		return in.Hint() == shader.Unroll || derivesFrom(x, in.Regions()[0].Params, &budget)
	})
}

func derivesFrom(x *ir.Inst, sources []*ir.Inst, budget *int) bool {
	*budget--
	return *budget >= 0 && (slices.Contains(sources, x) || slices.ContainsFunc(x.Args, func(arg *ir.Inst) bool { return derivesFrom(arg, sources, budget) }))
}

type unroller struct {
	*workspace
	budget int
}

// region unrolls the outermost loops that it can, and reports whether there were any.
func (u *unroller) region(r *ir.Region, lacksConstants bool) (changed bool) {
	for _, in := range r.Insts {
		if MustUnroll(in) || lacksConstants && yieldsConstants(in) {
			if passes := u.countPasses(in); passes > 0 {
				u.unroll(in, passes)
				changed = true
				continue
			}
		}
		for _, child := range in.Regions() {
			changed = u.region(child, lacksConstants) || changed
		}
	}
	return changed
}

// countPasses returns how often the body of a loop starts at most, or zero if constants do not tell.
func (u *unroller) countPasses(loop *ir.Inst) int {
	size := 0
	for range loop.Regions()[0].All() {
		size++
	}
	e := evaluator{b: u.b, values: map[*ir.Inst]*ir.Inst{}, arrivals: map[arrival][]*ir.Inst{}}
	values := e.all(loop.Args)
	for passes := 1; passes <= MostPasses(loop)+1 && u.budget >= size; passes++ {
		u.budget -= size
		e.bind(loop.Regions()[0].Params, values)
		u.b.In(&ir.Region{}, func() { e.region(loop.Regions()[0]) })
		next, repeats := e.take(arrival{loop, ir.OpContinue})
		if !repeats {
			return passes
		}
		if slices.Equal(next, values) {
			break
		}
		values = next
	}
	return 0
}

// unroll turns a loop into a Block, which keeps its results and exits. In it each pass is a Block that the Continues leave.
func (u *unroller) unroll(loop *ir.Inst, passes int) {
	b, body, values := u.b, loop.Regions()[0], loop.Args
	loop.BecomeBlock()
	b.Region = loop.AddRegion()
	b.StandAt(loop)
	copier := ir.NewCloner(b)
	for range passes {
		pass := b.Block()
		for i, param := range body.Params {
			copier.Map(param, values[i])
			b.AddResult(pass, param.Type)
		}
		b.In(pass.Regions()[0], func() { copier.Insts(body.Insts) })
		for in := range pass.Regions()[0].All() {
			if in.Op == ir.OpContinue && in.Target == loop {
				in.Op, in.Target = ir.OpExit, pass
			}
		}
		values = pass.Results()
	}
	b.Unreachable()
}

// An evaluator follows code along each path that constants do not rule out. A value that is not constant is nil.
type evaluator struct {
	b      *ir.Builder
	values map[*ir.Inst]*ir.Inst
	// arrivals holds the operands on which all the jumps so far agree.
	arrivals map[arrival][]*ir.Inst
}

// An arrival is the Exits or the Continues that name an instruction.
type arrival struct {
	at *ir.Inst
	by ir.Op
}

func (e *evaluator) all(list []*ir.Inst) []*ir.Inst {
	values := make([]*ir.Inst, len(list))
	for i, x := range list {
		if values[i] = e.values[x]; IsConstant(x) {
			values[i] = x
		}
	}
	return values
}

func (e *evaluator) bind(names, values []*ir.Inst) {
	for i, name := range names {
		e.values[name] = values[i]
	}
}

func (e *evaluator) take(a arrival) ([]*ir.Inst, bool) {
	values, ok := e.arrivals[a]
	delete(e.arrivals, a)
	return values, ok
}

func (e *evaluator) region(r *ir.Region) {
	for _, in := range r.Insts {
		switch {
		case in.Op.HasLabel():
			if !e.control(in) {
				return
			}
		case in.Target != nil:
			e.jump(arrival{in.Target, in.Op}, e.all(in.Args))
		case len(in.Args) > 0 && (isPure(in.Op) || in.Op == ir.OpLoad):
			e.values[in] = e.compute(in)
		case in.Op == ir.OpGlobal:
			e.values[in] = in
		}
	}
}

// control reports whether control may get past in.
func (e *evaluator) control(in *ir.Inst) bool {
	regions := in.Regions()
	if in.Op == ir.OpIf || in.Op == ir.OpSwitch {
		if x := e.all(in.Args)[0]; x != nil {
			regions = []*ir.Region{in.Chosen(x.Imm)}
		}
	}
	for _, r := range regions {
		e.region(r)
	}
	values, isLeft := e.take(arrival{in, ir.OpExit})
	if isLeft {
		e.bind(in.Results(), values)
	}
	return isLeft
}

func (e *evaluator) jump(a arrival, values []*ir.Inst) {
	for i, earlier := range e.arrivals[a] {
		if x := values[i]; x != earlier && (x == nil || earlier == nil || x.Op != ir.OpConst || x.Imm != earlier.Imm) {
			values[i] = nil
		}
	}
	e.arrivals[a] = values
}

// compute gives a constant, a place in a table, or nil.
func (e *evaluator) compute(in *ir.Inst) (x *ir.Inst) {
	trial := *in
	trial.Args = e.all(in.Args)
	switch {
	case in.Op == ir.OpBinary && in.Type.Kind == ir.Scalar && slices.Contains(trial.Args, nil):
		return decidedBy(in, trial.Args)
	case in.IsProjection() && in.Args[0].Op == ir.OpGlobal:
		trial.Args[0] = in.Args[0]
	}
	switch {
	case slices.Contains(trial.Args, nil):
	case in.IsProjection() || in.Op == ir.OpMake || in.Op == ir.OpSplat:
		return &trial
	case in.Op == ir.OpLoad && isInTable(trial.Args[0]):
		return e.b.Constant(in.Type, constantAt(trial.Args[0]))
	case allConstant(trial.Args):
		if x = foldVector(e.b, &trial); x == nil {
			x = simplify(e.b, &trial)
		}
	}
	if x == nil || !IsConstant(x) {
		return nil
	}
	return x
}

// decidedBy returns the operand that settles an And or Or of bools whatever the other is, or nil.
func decidedBy(in *ir.Inst, operands []*ir.Inst) *ir.Inst {
	for _, x := range operands {
		if op := scalar.Op(in.Imm); x != nil && x.Type.Is(scalar.Bool) && (op == scalar.And && x.Imm == 0 || op == scalar.Or && x.Imm != 0) {
			return x
		}
	}
	return nil
}
