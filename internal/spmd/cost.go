package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// Costs are roughly in vector instructions.
const (
	// maxPredicated is the most that runs for no lane sooner than test for one.
	maxPredicated = 12
	divisionCost  = 8
	// needsLane is the cost of what must not run for no lane.
	needsLane = maxPredicated + 1
)

// measure sets the cost of each instruction with the rest of its region, and returns that of the region.
func (g *gang) measure(r *ir.Region) (rest int32) {
	for i := len(r.Insts) - 1; i >= 0; i-- {
		in := r.Insts[i]
		rest += g.cost(in)
		for _, child := range in.Regions() {
			rest += g.measure(child)
		}
		rest = min(rest, needsLane)
		g.costs[in.ID] = rest
	}
	return rest
}

func (g *gang) cost(in *ir.Inst) int32 {
	switch in.Op {
	case ir.OpExit, ir.OpReturn:
		return int32(len(in.Args)) / 2 // they would need a first value anyway
	case ir.OpBlock, ir.OpIf, ir.OpSwitch, ir.OpUnreachable, ir.OpVar:
		return 0
	case ir.OpLoad, ir.OpStore:
		if root := in.Args[0].Outermost(); isAlwaysThere(in.Args[0]) && (in.Op == ir.OpLoad || root.Op == ir.OpVar) {
			return 1
		}
		return needsLane
	}
	isDivision := in.Op == ir.OpBinary && (scalar.Op(in.Imm) == scalar.Div || scalar.Op(in.Imm) == scalar.Rem)
	switch {
	case !followsOperands(in.Op), isDivision && !in.Type.Scalar.IsFloat() && in.Args[1].Op != ir.OpConst:
		return needsLane
	case (in.Op == ir.OpMath || in.Op == ir.OpBinary) && !hasVectorForm(in):
		return needsLane
	case !g.u.Varies(in):
		return 0
	case isDivision, in.Op == ir.OpMath && scalar.Math(in.Imm) == scalar.Sqrt:
		return divisionCost
	}
	return 1
}

// isAlwaysThere reports a place that exists whatever path led to it.
func isAlwaysThere(place *ir.Inst) bool {
	for place.Op == ir.OpField || place.Op == ir.OpElement && isFixedPath(place) {
		place = place.Args[0]
	}
	return place.Op == ir.OpVar || place.Op == ir.OpGlobal || place.Op == ir.OpParam && place.Flags&ir.Exclusive != 0
}
