package opt

import (
	"math"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxConditionDepth is how far into a condition made of others the prover looks.
const maxConditionDepth = 4

// removeChecks decides the branches whose conditions follow from the ranges of integers and from the branches
// around and before them. Most are checks of an index or a divisor. One that is proved to pass is removed, and
// any other decided branch gets a constant condition.
//
// A first walk finds the loop parameters that only rise or only fall. Integers wrap, so it must prove at each Continue
// that the step does not; `for (int i = 0; i < count; i++)` keeps its check if count may be more than an int holds.
// A second walk then bounds those parameters by their initial values.
func removeChecks(m *ir.Module) {
	eachEditable(m, func(w *workspace, f *ir.Func) {
		if !f.MayHave(ir.OpIf) {
			return
		}
		if trends := w.prove(f, nil); slices.ContainsFunc(trends, func(t trend) bool { return t == rises || t == falls }) {
			w.prove(f, trends)
		}
	})
}

// A trend is a set of the ways in which a loop parameter may change.
type trend uint8

const (
	rises trend = 1 << iota
	falls
)

type prover struct {
	facts
	w *workspace
	b *ir.Builder
	// assumed and found are trends by ID: from the walk before, if any, and so far in this one.
	assumed, found []trend
	exits          []int32 // by ID: how many that can run name the instruction
	// conjunctions holds, for each bool Result that is a && b or a || b, the If that gives it.
	conjunctions map[*ir.Inst]*ir.Inst
}

// prove walks f, and returns the trends of its loop parameters.
func (w *workspace) prove(f *ir.Func, assumed []trend) []trend {
	n := f.InstCount
	p := prover{
		facts: facts{intervals: reuse(&w.intervals, n), bases: reuse(&w.replaced, n), orders: map[pair]order{}},
		w:     w, b: w.b, assumed: assumed, found: make([]trend, n), exits: reuse(&w.counts, n), conjunctions: map[*ir.Inst]*ir.Inst{},
	}
	p.defineAll(f.Body.Params)
	p.region(f.Body)
	return p.found
}

func (p *prover) defineAll(values []*ir.Inst) {
	for _, v := range values {
		if isIntegral(v.Type) {
			p.define(v)
		}
	}
}

func (p *prover) region(r *ir.Region) { p.w.rebuild(r, p.insts) }

func (p *prover) insts(list []*ir.Inst) {
	for _, in := range list {
		if isIntegral(in.Type) {
			p.define(in)
		}
		switch in.Op {
		case ir.OpIf:
			if isNeeded := p.branch(in); !isNeeded {
				continue
			}
		case ir.OpExit:
			p.exit(in)
		case ir.OpContinue:
			p.step(in)
		default:
			p.enter(in)
		}
		p.b.Append(in)
	}
}

// enter walks the regions of anything but an If.
func (p *prover) enter(in *ir.Inst) {
	p.defineAll(in.Results())
	for _, r := range in.Regions() {
		keep := len(p.undo)
		p.defineAll(r.Params)
		if in.Op == ir.OpLoop && p.assumed != nil {
			p.boundParams(in)
		}
		p.region(r)
		p.forget(keep)
	}
}

func (p *prover) boundParams(loop *ir.Inst) {
	for i, param := range loop.Regions()[0].Params {
		switch p.assumed[param.ID] {
		case rises:
			p.restrict(param, interval{p.of(loop.Args[i]).lo, math.MaxInt64})
		case falls:
			p.restrict(param, interval{math.MinInt64, p.of(loop.Args[i]).hi})
		}
	}
}

// step notes which way a Continue moves each parameter.
func (p *prover) step(in *ir.Inst) {
	for i, param := range in.Target.Regions()[0].Params {
		if next := in.Args[i]; next != param && param.Type.IsInteger() {
			p.found[param.ID] |= p.trendOf(param, next)
		}
	}
}

func (p *prover) trendOf(param, next *ir.Inst) trend {
	op := scalar.Op(next.Imm)
	if next.Op != ir.OpBinary || op != scalar.Add && op != scalar.Sub || next.Args[0] != param {
		return rises | falls
	}
	by := p.of(next.Args[1])
	if _, isExact := arithmetic(op, param.Type.Scalar, p.of(param), by); !isExact || by.lo < 0 && by.hi > 0 {
		return rises | falls
	}
	if (op == scalar.Add) == (by.lo >= 0) {
		return rises
	}
	return falls
}

func (p *prover) exit(in *ir.Inst) {
	p.exits[in.Target.ID]++
	for i, result := range in.Target.Results() {
		if !isIntegral(result.Type) {
			continue
		}
		z := p.of(in.Args[i])
		if p.exits[in.Target.ID] > 1 {
			z = z.join(p.intervals[result.ID])
		}
		p.intervals[result.ID] = z
	}
}

// branch walks an If, and reports whether it is still needed.
func (p *prover) branch(in *ir.Inst) bool {
	p.defineAll(in.Results())
	cond := in.Args[0]
	if z := p.of(cond); z.lo == z.hi {
		return p.decide(in, z.lo != 0)
	}
	var comesBack [2]bool
	for i, r := range in.Regions() {
		keep, exits := len(p.undo), p.exits[in.ID]
		p.assume(cond, i == 0, maxConditionDepth)
		p.region(r)
		p.forget(keep)
		comesBack[i] = p.exits[in.ID] > exits
	}
	if comesBack[0] != comesBack[1] {
		p.assume(cond, comesBack[0], maxConditionDepth)
	}
	if len(in.Results()) == 1 && in.Results()[0].Type.Is(scalar.Bool) && p.exits[in.ID] == 2 &&
		in.Regions()[0].Terminator().Target == in && in.Regions()[1].Terminator().Target == in {
		p.conjunctions[in.Results()[0]] = in
	}
	return true
}

// decide deals with an If whose condition is known.
func (p *prover) decide(in *ir.Inst, holds bool) bool {
	taken := regionFor(in, holds)
	if len(in.Results()) == 0 && onlyExits(taken, in) {
		return false
	}
	if in.Args[0].Op != ir.OpConst {
		p.b.StandAt(in)
		in.Args[0] = p.b.Bool(holds)
	}
	keep := len(p.undo)
	p.region(taken)
	p.forget(keep)
	return true
}

// assume notes the value of a condition, and what follows for those it is made of.
func (p *prover) assume(cond *ir.Inst, holds bool, depth int) {
	p.restrict(cond, exactly(int64(scalar.FromBool(holds))))
	switch op := scalar.Op(cond.Imm); {
	case depth == 0:
	case isUnary(cond, scalar.Not):
		p.assume(cond.Args[0], !holds, depth-1)
	case cond.Op == ir.OpResult && p.conjunctions[cond] != nil:
		in := p.conjunctions[cond]
		p.assumeChoice(in.Args[0], in.Regions()[0].Terminator().Args[0], in.Regions()[1].Terminator().Args[0], holds, depth-1)
	case cond.Op == ir.OpSelect:
		p.assumeChoice(cond.Args[0], cond.Args[1], cond.Args[2], holds, depth-1)
	case cond.Op != ir.OpBinary || !isIntegral(cond.Args[0].Type):
	case op.IsComparison():
		p.assumeComparison(op, cond.Args[0], cond.Args[1], holds)
	case op == scalar.And && holds, op == scalar.Or && !holds:
		p.assume(cond.Args[0], holds, depth-1)
		p.assume(cond.Args[1], holds, depth-1)
	}
}

// assumeChoice notes the value of `cond ? x : y`. If one of the two is a constant that differs, the other was chosen.
func (p *prover) assumeChoice(cond, x, y *ir.Inst, holds bool, depth int) {
	differs := func(v *ir.Inst) bool { return v.Op == ir.OpConst && (v.Imm != 0) != holds }
	switch {
	case differs(y):
		p.assume(cond, true, depth)
		p.assume(x, holds, depth)
	case differs(x):
		p.assume(cond, false, depth)
		p.assume(y, holds, depth)
	}
}
