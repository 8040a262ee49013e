package lifetime

import "github.com/slango-lang/slango/internal/ir"

// findPrinted finds the raw pointers of a user's function that built-in code hands out only to be printed at once,
// as for `printf("%s", text)`. Such a pointer is no escape: it depends on the operands that it is made from.
func (p *program) findPrinted(s *summary) {
	uses, printsPointer := make([]int32, s.f.InstCount), false
	for in := range s.f.Body.All() {
		for _, arg := range in.Args {
			uses[arg.ID]++
			printsPointer = printsPointer || in.Op == ir.OpPrintf && arg.Type.Kind == ir.Pointer && arg.Op != ir.OpString
		}
	}
	if printsPointer {
		s.printed = map[*ir.Inst]bool{}
		p.findPrintedIn(s, s.f.Body, uses)
	}
}

// findPrintedIn goes backwards, and counts off the uses that print or compare. It stops
// counting for the values that are in use across anything that could move or free storage.
func (p *program) findPrintedIn(s *summary, r *ir.Region, uses []int32) {
	var waiting []*ir.Inst
	for i := len(r.Insts) - 1; i >= 0; i-- {
		in := r.Insts[i]
		for _, child := range in.Regions() {
			p.findPrintedIn(s, child, uses)
		}
		if !p.leavesStorage(in) {
			for _, x := range waiting {
				uses[x.ID]++
			}
			waiting = waiting[:0]
		} else if uses[in.ID] == 0 && yieldsRawPointer(in) {
			s.printed[in] = true
		}
		if in.Op == ir.OpPrintf || in.Op == ir.OpBinary || s.printed[in] && !in.IsCall() {
			for _, arg := range in.Args {
				uses[arg.ID]--
			}
			waiting = append(waiting, in.Args...)
		}
	}
}

func yieldsRawPointer(in *ir.Inst) bool {
	return in.Type.Kind == ir.Pointer && (in.Op == ir.OpSelect || in.Op == ir.OpConvert || in.Op == ir.OpCall && !in.Func.Sig.Lends)
}

// leavesStorage reports whether all storage surely has the same owner after in as before.
func (p *program) leavesStorage(in *ir.Inst) bool {
	for i := range in.Args {
		if in.Passes(i) >= ir.ByInOut {
			return false
		}
	}
	return len(in.Regions()) == 0 && in.Op != ir.OpTake && in.Op != ir.OpDestroy && !p.mayDo(in, anyEffect)
}
