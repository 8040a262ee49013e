package simd

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// Times are in simple instructions, and were fitted to measurements on x86.
const (
	// What one lane adds to an access that is not dense, beyond a step for each scalar.
	gatherTime    = 1.5
	scatterTime   = 2
	maskedTime    = 5 // for a scatter with a mask: a loop over the lanes that are on, or AVX-512's instruction, which is no faster
	roundsPerLoop = 8
	callTime      = 40
	// An allocator is slower for a gang, whose blocks overflow its list of those that were last freed.
	allocationTime = 3 * callTime
	// busyShare is the share of the lanes that are on, in a loop that they leave at different times.
	busyShare = 0.6
	// uniformShare is how much of the uniform code each thread would run. Most only serves gangs, or leaves the loop over threads.
	uniformShare = 0.1
	// minLoss is how much slower lanes must look, since the estimate leaves out the branches that scalar code mispredicts.
	minLoss = 1.25
	// maxFallbackSize is the most code that is put in lanes for old processors too. It takes longer to compile than all the other levels.
	maxFallbackSize = 200
)

// A cost is the time that some code takes for a gang, in lanes and one thread at a time; and how many instructions it has.
type cost struct {
	inLanes, asScalars float64
	size               int
}

func (c cost) plus(d cost) cost {
	return cost{c.inLanes + d.inLanes, c.asScalars + d.asScalars, min(c.size+d.size, maxFallbackSize+1)}
}

// isWorthLanes answers the OpWorthLanes that is the condition of an If.
func (t *target) isWorthLanes(choice *ir.Inst) bool {
	c := t.costOf(choice.Regions()[0], float64(choice.Args[0].Args[0].Type.Len))
	isWorth := c.inLanes <= minLoss*c.asScalars
	if t.isFallback {
		return isWorth && t.level != isa.Baseline && c.size <= maxFallbackSize
	}
	if !isWorth {
		t.refusals = append(t.refusals, refusal{choice.Span, t.level})
	}
	return isWorth
}

// A refusal is a Spread that a level runs one thread at a time. Fallback levels do that to most, and are left out.
type refusal struct {
	at    source.Span
	level isa.Level
}

func reportRefusals(refusals []refusal, sink *diag.Sink) {
	levels := map[source.Span][]string{}
	for _, r := range refusals {
		levels[r.at] = append(levels[r.at], r.level.String())
	}
	for _, r := range refusals {
		if names := slices.Compact(levels[r.at]); names != nil {
			sink.Warnf(diag.RunsLaneByLane, r.at, "this runs one thread at a time with %s: lanes look slower", strings.Join(names, " and ")).
				Helpf("--lanes N overrules the estimate")
			delete(levels, r.at)
		}
	}
}

func (t *target) costOf(r *ir.Region, threads float64) (sum cost) {
	for _, in := range r.Insts {
		sum = sum.plus(t.costOfInst(in, threads))
	}
	return sum
}

func (t *target) costOfInst(in *ir.Inst, threads float64) cost {
	switch in.Op {
	case ir.OpLoop:
		return t.costOfLoop(in, threads)
	case ir.OpBlock, ir.OpIf, ir.OpSwitch:
		var sum cost
		for i, r := range in.Regions() {
			if isRare(r) {
				continue
			}
			c := t.costOf(r, threads)
			if i > 0 && isSlowPath(in, r) {
				c.inLanes, c.asScalars = 0, 0
			}
			sum = sum.plus(c)
		}
		return sum
	case ir.OpCall:
		if in.Func.Versions == nil {
			break
		}
		if _, isKnown := t.costs[in.Func]; !isKnown {
			t.costs[in.Func] = cost{} // for recursion
			t.costs[in.Func] = t.costOf(in.Func.Body, threads)
		}
		return t.costs[in.Func]
	case ir.OpGather, ir.OpScatter, ir.OpLoadLanes, ir.OpStoreLanes:
		return t.costOfAccess(accessOf(in), threads)
	case ir.OpConst, ir.OpZero, ir.OpSplat, ir.OpMake, ir.OpBitcast, ir.OpField, ir.OpVar, ir.OpExit, ir.OpContinue, ir.OpReturn:
		return cost{}
	}
	c := cost{inLanes: 1, asScalars: threads, size: 1}
	if in.Type.Kind == ir.Lanes {
		c.inLanes = float64(len(t.partsOf(in.Type)))
	} else {
		c.asScalars *= uniformShare
	}
	isOnMasks := len(in.Args) > 0 && in.Args[0].Type.IsMask()
	if isOnMasks || in.Op == ir.OpConvert && in.Type.Scalar.IsInteger() && in.Args[0].Type.Scalar.IsInteger() {
		c.asScalars = 0
	}
	return c
}

// isSlowPath reports the gather or scatter that stands by in case the lanes of an access are not evenly spaced after all.
func isSlowPath(choice *ir.Inst, r *ir.Region) bool {
	isAccess := func(in *ir.Inst) bool { return in.Op >= ir.OpLoadLanes && in.Op <= ir.OpScatter }
	isDense := func(in *ir.Inst) bool { return isAccess(in) && accessOf(in).isDense() }
	return slices.ContainsFunc(choice.Regions()[0].Insts, isDense) && slices.ContainsFunc(r.Insts, isAccess) && !slices.ContainsFunc(r.Insts, isDense)
}

func (t *target) costOfLoop(loop *ir.Inst, threads float64) cost {
	body := loop.Regions()[0]
	takesLane := func(in *ir.Inst) bool {
		return in.Op == ir.OpMath && scalar.Math(in.Imm) == scalar.TrailingZeros && slices.Contains(body.Params, in.Args[0]) && len(body.Params) == 1
	}
	if slices.ContainsFunc(body.Insts, takesLane) { // it runs a call lane by lane
		c, call := t.costOf(body, 1), float64(callTime)
		if slices.ContainsFunc(body.Insts, func(in *ir.Inst) bool { return in.Op == ir.OpRuntime && ir.Primitive(in.Imm).UsesHeap() }) {
			call = allocationTime
		}
		return cost{threads * (c.inLanes + call), threads * callTime, c.size}
	}
	if slices.ContainsFunc(body.Params, func(p *ir.Inst) bool { return p.Type.IsMask() }) {
		threads *= busyShare
	}
	c := t.costOf(body, threads)
	return cost{roundsPerLoop * c.inLanes, roundsPerLoop * c.asScalars, c.size}
}

func (t *target) costOfAccess(a access, threads float64) cost {
	lanes, fields := float64(a.lanes()), float64(a.fields())
	c := cost{asScalars: threads * fields, size: 1}
	switch {
	case a.isDense() || t.isLookUp(a):
		c.inLanes = float64(len(t.partsOf(a.typ)))
	case a.value == nil:
		c.inLanes = lanes * (gatherTime + fields)
	case ir.IsAllOn(a.mask):
		c.inLanes = lanes * (scatterTime + fields)
	default:
		c.inLanes = lanes * (maskedTime + fields)
	}
	return c
}
