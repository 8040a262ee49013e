// Package opt holds the ordinary optimizations: inlining, scalar replacement, folding, the removal
// of proved checks, and of dead code. Each pass takes Expanded or Legal IR, in time linear in its size.
//
// No pass changes what a program does. A trap that could fire stays, and so does an access through
// a pointer that could dangle. A variable whose address is known ends where it did. Calls and
// run-time primitives may write any memory that has such an address, which orders threads too.
package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// Pass is one rewrite of a whole module.
type Pass struct {
	Name string
	Run  func(*ir.Module)
	// OrphansFunctions says that it may leave functions which nothing reaches, for the target to drop.
	OrphansFunctions bool
}

// Passes returns the passes in order.
func Passes() []Pass {
	return []Pass{
		{Name: "inline", Run: inlineCalls, OrphansFunctions: true},
		{Name: "promote", Run: promoteVariables},
		{Name: "guards", Run: splitGuards},
		{Name: "fold", Run: foldValues},
		{Name: "bounds", Run: removeChecks},
		{Name: "dead", Run: removeDeadCode, OrphansFunctions: true},
		{Name: "peel", Run: peelLoops},
	}
}

// dropValues returns a Loop's Params, or Results, without the unwanted ones. It removes their operands from the instructions that give them values.
func dropValues(values, givers []*ir.Inst, unwanted func(*ir.Inst) bool) []*ir.Inst {
	if !slices.ContainsFunc(values, unwanted) {
		return values
	}
	without := func(list []*ir.Inst) (kept []*ir.Inst) {
		for i, x := range list {
			if !unwanted(values[i]) {
				kept = append(kept, x)
			}
		}
		return kept
	}
	for _, in := range givers {
		in.Args = without(in.Args)
	}
	return without(values)
}

// withOp returns the instructions that have an operation.
func withOp(list []*ir.Inst, op ir.Op) (found []*ir.Inst) {
	for _, in := range list {
		if in.Op == op {
			found = append(found, in)
		}
	}
	return found
}

// declaresVariable reports whether the end of r is the end of a variable, so that it cannot be merged with the region around it.
func declaresVariable(r *ir.Region) bool {
	return slices.ContainsFunc(r.Insts, func(in *ir.Inst) bool { return in.Op == ir.OpVar })
}

// onlyExits reports whether r, a region of owner, does nothing but leave it.
func onlyExits(r *ir.Region, owner *ir.Inst) bool {
	return r.Insts[0].Op == ir.OpExit && r.Insts[0].Target == owner
}

// isPure reports whether op only makes a value out of values, though a division may trap.
func isPure(op ir.Op) bool {
	switch op {
	case ir.OpConst, ir.OpZero, ir.OpString, ir.OpGlobal, ir.OpFunc,
		ir.OpUnary, ir.OpBinary, ir.OpMath, ir.OpSelect, ir.OpConvert, ir.OpBitcast,
		ir.OpMake, ir.OpSplat, ir.OpExtract, ir.OpPack,
		ir.OpField, ir.OpElement, ir.OpPayload, ir.OpOffset, ir.OpBorrow,
		ir.OpContents, ir.OpLength, ir.OpNonUniform, ir.OpHash,
		ir.OpAny, ir.OpMaskBits, ir.OpLane, ir.OpWithLane, ir.OpShuffle:
		return true
	}
	return false
}

// isArithmetic reports an Asm that is as pure as the IR's own arithmetic.
func isArithmetic(in *ir.Inst) bool {
	return in.Op == ir.OpAsm && in.Type.IsNumeric() && in.Asm().Block.IsArithmetic() &&
		!slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return !x.Type.IsNumeric() })
}

// onlyReads reports an instruction that may go if its value is unused, but whose value depends on where it stands.
func onlyReads(in *ir.Inst) bool {
	return in.Op == ir.OpInterpolate || in.Op == ir.OpWave || in.Op == ir.OpLoadLanes || in.Op == ir.OpGather ||
		in.Op == ir.OpMachine && in.Type.Kind != ir.Void || in.Op == ir.OpAsm && in.Asm().Pure
}

// onlyAccesses reports whether in uses its operand i as a place, and lets nothing else learn the address.
func onlyAccesses(in *ir.Inst, i int) bool {
	return i == 0 && (in.IsProjection() || in.Op == ir.OpLoad || in.Op == ir.OpStore || in.Op == ir.OpTag)
}

// isStatistic reports a primitive that only counts, and costs nothing unless statistics are asked for.
func isStatistic(in *ir.Inst) bool {
	return in.Op == ir.OpRuntime && (ir.Primitive(in.Imm) == ir.CountRetain || ir.Primitive(in.Imm) == ir.CountRelease)
}

// substitution holds, by ID, the values that stand for removed instructions.
type substitution []*ir.Inst

func (s substitution) of(x *ir.Inst) *ir.Inst {
	if int(x.ID) < len(s) && s[x.ID] != nil {
		return s[x.ID]
	}
	return x
}

func (s substitution) apply(in *ir.Inst) {
	for i, arg := range in.Args {
		in.Args[i] = s.of(arg)
	}
}
