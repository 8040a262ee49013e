package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// maxStep bounds the instructions that move ahead of a Block so that it can go.
const maxStep = 8

// dissolveBlocks removes each Block that only its last instruction leaves, and each whose exits can do what follows it themselves.
// That is how a `continue` stays one, in a loop whose step does not depend on its body:
//
//	block ^body { ... exit ^body ... }      %next = add %i, %one
//	%next = add %i, %one                    ... continue ^loop %next ...
//	continue ^loop %next
func dissolveBlocks(b *ir.Builder) {
	d := dissolver{renamed: renaming{}, exits: map[*ir.Inst][]*ir.Inst{}}
	for in := range b.Func.Body.All() {
		if in.Op == ir.OpExit && in.Target.Op == ir.OpBlock {
			d.exits[in.Target] = append(d.exits[in.Target], in)
		}
	}
	d.region(b.Func.Body)
	d.renamed.apply(b.Func.Body)
}

type dissolver struct {
	renamed renaming
	exits   map[*ir.Inst][]*ir.Inst
}

func (d *dissolver) region(r *ir.Region) {
	pending := reversed(nil, r.Insts)
	r.Insts = r.Insts[:0]
	for r.Terminator() == nil {
		in := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if in.Op == ir.OpBlock {
			body, exits := in.Regions()[0].Insts, d.exits[in]
			if len(exits) == 1 && exits[0] == body[len(body)-1] {
				d.renamed.add(in.Results(), exits[0].Args)
				pending = reversed(pending, body[:len(body)-1])
				continue
			}
			if len(exits) == 0 || d.jumpOn(in, pending, r) {
				pending = reversed(pending[:0], body)
				continue
			}
		}
		for _, child := range in.Regions() {
			d.region(child)
		}
		r.Insts = append(r.Insts, in)
	}
}

// reversed appends list to a stack, so that its first is on top.
func reversed(stack, list []*ir.Inst) []*ir.Inst {
	stack = append(stack, list...)
	slices.Reverse(stack[len(stack)-len(list):])
	return stack
}

// jumpOn turns the exits of a block into copies of the terminator after it, if the code in between can be added to r instead.
func (d *dissolver) jumpOn(block *ir.Inst, following []*ir.Inst, r *ir.Region) bool {
	isResult := func(x *ir.Inst) bool { return slices.Contains(block.Results(), d.renamed.of(x)) }
	last, step := following[0], following[1:]
	if len(step) > maxStep || last.Op == ir.OpExit && last.Target.Op == ir.OpIf ||
		slices.ContainsFunc(step, func(in *ir.Inst) bool { return in.Op > ir.OpExtract || slices.ContainsFunc(in.Args, isResult) }) {
		return false
	}
	r.Insts = reversed(r.Insts, step)
	d.renamed.forward(block, d.exits[block], last)
	for _, exit := range d.exits[block] {
		exit.Op, exit.Target = last.Op, last.Target
	}
	return true
}
