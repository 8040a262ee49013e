package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// An address is what becomes of a Var or a pointer Param, in its function and those that it is passed to.
type address struct {
	// escapes says that it is put to a use that needs C's layout. Any other can be laid out for lanes.
	escapes fact
	// isWritten holds if it escapes too.
	isWritten fact
}

// traceAddresses works out the addresses of every copy anew.
func (p *program) traceAddresses() {
	for _, f := range p.order {
		p.flat[f].addresses = make([]address, f.InstCount)
	}
	for _, f := range p.order {
		p.traceAddressesIn(f)
	}
}

func (p *program) traceAddressesIn(f *ir.Func) {
	for in := range f.Body.All() {
		for i, arg := range in.Args {
			switch root := &p.flat[f].addresses[arg.Outermost().ID]; {
			case arg.Type.Kind != ir.Pointer:
			case isAccess(in, i):
				if in.Op == ir.OpStore {
					root.isWritten.establish()
				}
			case p.parameter(in, i) != nil:
				p.parameter(in, i).escapes.imply(&root.escapes)
				p.parameter(in, i).isWritten.imply(&root.isWritten)
			default:
				root.escapes.establish()
				root.isWritten.establish()
			}
		}
	}
}

// parameter returns what becomes of operand i of a call of a copy, or nil for any other instruction.
func (p *program) parameter(in *ir.Inst, i int) *address {
	if callee := p.flat[in.Func]; in.Op == ir.OpCall && callee != nil {
		return &callee.addresses[in.Func.Body.Params[i].ID]
	}
	return nil
}

// onlyReads reports whether a call does nothing with the place that is its operand i but read it.
func (p *program) onlyReads(in *ir.Inst, i int) bool {
	a := p.parameter(in, i)
	return a != nil && !a.isWritten.holds
}

// offsetAsElement rewrites pointer arithmetic that stays inside a local array, as a span's does, so that the array does not escape.
func (p *program) offsetAsElement(in *ir.Inst) *ir.Inst {
	if in.Op != ir.OpOffset {
		return in
	}
	b, from, count := p.b, in.Args[0], in.Args[1]
	switch {
	case count.Op == ir.OpConst && count.Imm == 0:
		return from
	case from.Op == ir.OpElement && from.Args[0].Op == ir.OpVar:
		return b.Element(from.Args[0], b.Binary(scalar.Add, b.Convert(count.Type, from.Args[1]), count))
	}
	return in
}
