package lifetime

import "github.com/slango-lang/slango/internal/ir"

// moveLastCopies turns the last copy of a variable into a move, where no hook could tell. For
// references that cancels a retain and a release. Hoisting has brought the two together:
//
//	%x = copy %v    =>    %x = take %v
//	destroy %v
func moveLastCopies(m *ir.Module) {
	funcs := candidates(m, ir.OpCopy, isCopyOfVariable)
	if len(funcs) == 0 {
		return
	}
	p, b := summarize(m), ir.NewBuilder(m, nil)
	for _, f := range funcs {
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			code := b.Region.Insts
			if in.Op != ir.OpDestroy || in.Flags != 0 || len(code) == 0 {
				return in
			}
			last := code[len(code)-1]
			if !isCopyOfVariable(last) || last.Args[0] != in.Args[0] || !p.copyIsSilent(last.Type) {
				return in
			}
			last.Op = ir.OpTake
			f.Note(last)
			return nil
		})
	}
}

func isCopyOfVariable(in *ir.Inst) bool { return isRealCopy(in) && in.Args[0].Op == ir.OpVar }
