package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// unchainIn turns each tall chain of `else if`s in r into a row, which takes no more code:
//
//	if %c { A } else { if %d { B } else { C } }      block { if %c { A; exit }  if %d { B } else { C } }
//
// heirs gives the Block that takes the exits of each If that is gone.
func unchainIn(b *ir.Builder, r *ir.Region, isTall map[*ir.Inst]bool, heirs map[*ir.Inst]*ir.Inst) {
	for _, in := range r.Insts {
		if heir := heirs[in.Target]; heir != nil {
			in.Target = heir
		}
		if isTall[in] && nextLink(in, isTall) >= 0 {
			unchain(b, in, isTall, heirs)
		}
		for _, child := range in.Regions() {
			unchainIn(b, child, isTall, heirs)
		}
	}
}

// nextLink returns the side of an If that ends in a tall If and only passes on its results, or -1.
func nextLink(in *ir.Inst, isTall map[*ir.Inst]bool) int {
	if in.Op != ir.OpIf {
		return -1
	}
	return slices.IndexFunc(in.Regions(), func(r *ir.Region) bool {
		if len(r.Insts) < 2 {
			return false
		}
		next, exit := r.Insts[len(r.Insts)-2], r.Terminator()
		passesOn := exit.Target == in && slices.Equal(exit.Args, next.Results()) || exit.Op == ir.OpUnreachable && len(in.Results())+len(next.Results()) == 0
		return next.Op == ir.OpIf && isTall[next] && passesOn
	})
}

func unchain(b *ir.Builder, first *ir.Inst, isTall map[*ir.Inst]bool, heirs map[*ir.Inst]*ir.Inst) {
	row := &ir.Region{}
	b.Region = row
	var end []*ir.Inst
	for link := first; ; link = end[0] {
		side := nextLink(link, isTall)
		if side < 0 {
			break
		}
		b.StandAt(link)
		rest, guard := link.Regions()[side].Insts, b.If(link.Args[0])
		guard.Imm, guard.Regions()[1-side] = link.Imm, link.Regions()[1-side]
		b.In(guard.Regions()[side], func() { b.Exit(guard) })
		row.Insts, end, heirs[link] = append(row.Insts, rest[:len(rest)-2]...), rest[len(rest)-2:], first
	}
	row.Insts = append(row.Insts, end...)
	first.BecomeBlock(row)
}
