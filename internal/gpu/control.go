package gpu

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/spv"
)

// Structure leaves only the jumps that SPIR-V has. It first rearranges code so that few others remain, and relays those
// through the constructs in their way. Code is never copied, nor moved into or out of a loop or a switch, so threads
// that ran an instruction together still do.
func Structure(m *ir.Module, sink *diag.Sink) {
	b := ir.NewBuilder(m, nil)
	for _, f := range m.Funcs {
		b.Func = f
		if needsStructure(f.Body, nil) {
			nestTails(b)
			dissolveBlocks(b)
			relayJumps(b)
			opt.Sweep(f)
		}
		if in := nestedAt(f.Body, spv.MaxNesting); in != nil {
			sink.Errorf(diag.LimitExceeded, in.Span, "control flow is nested more than %d deep here, which SPIR-V does not allow", spv.MaxNesting)
		}
	}
}

// needsStructure is false for code that has no Block, and only the jumps of C without switches.
func needsStructure(r *ir.Region, around []*ir.Inst) bool {
	for _, in := range r.Insts {
		if in.Op == ir.OpBlock || in.Target != nil && in.Target != around[len(around)-1] && in.Target != innermostLoop(around) {
			return true
		}
		if len(in.Regions()) > 0 {
			around = append(around, in)
			for _, child := range in.Regions() {
				if needsStructure(child, around) {
					return true
				}
			}
			around = around[:len(around)-1]
		}
	}
	return false
}

func innermostLoop(around []*ir.Inst) *ir.Inst {
	for i := len(around) - 1; i >= 0; i-- {
		if around[i].Op == ir.OpLoop {
			return around[i]
		}
	}
	return nil
}

// nestedAt returns the first construct that has depth others around it, or nil.
func nestedAt(r *ir.Region, depth int) *ir.Inst {
	for _, in := range r.Insts {
		for _, child := range in.Regions() {
			if depth == 0 {
				return in
			}
			if found := nestedAt(child, depth-1); found != nil {
				return found
			}
		}
	}
	return nil
}

// isBreakable reports a construct that SPIR-V can leave from inside the Ifs in it.
func isBreakable(in *ir.Inst) bool { return in.Op != ir.OpIf }

// A renaming holds the values that stand for the results of constructs which have lost them.
type renaming map[*ir.Inst]*ir.Inst

func (r renaming) of(x *ir.Inst) *ir.Inst {
	if x.Op != ir.OpResult || r[x] == nil {
		return x
	}
	r[x] = r.of(r[x])
	return r[x]
}

func (r renaming) add(results, values []*ir.Inst) {
	for i, result := range results {
		r[result] = values[i]
	}
}

func (r renaming) apply(body *ir.Region) {
	if len(r) == 0 {
		return
	}
	for in := range body.All() {
		for i, arg := range in.Args {
			in.Args[i] = r.of(arg)
		}
	}
}

// forward gives each exit of a construct the operands that next, the terminator after the construct, would then have.
func (r renaming) forward(construct *ir.Inst, exits []*ir.Inst, next *ir.Inst) {
	index := make(map[*ir.Inst]int, len(construct.Results()))
	for i, result := range construct.Results() {
		index[result] = i
	}
	for _, exit := range exits {
		args := make([]*ir.Inst, len(next.Args))
		for i, arg := range next.Args {
			args[i] = r.of(arg)
			if j, ok := index[args[i]]; ok {
				args[i] = exit.Args[j]
			}
		}
		exit.Args = args
	}
}

// resultsLike gives in new results, with the types of values.
func resultsLike(b *ir.Builder, in *ir.Inst, values []*ir.Inst) []*ir.Inst {
	in.SetResults(nil)
	for _, x := range values {
		b.AddResult(in, x.Type)
	}
	return append([]*ir.Inst(nil), in.Results()...)
}
