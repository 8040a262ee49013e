package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// An emitter makes instructions for a function that is being rewritten in place.
type emitter struct {
	f     *ir.Func
	types *ir.Types
	span  source.Span // of the instructions that it makes
}

func (e *emitter) nextID() int32 {
	e.f.InstCount++
	return e.f.InstCount - 1
}

func (e *emitter) value(op ir.Op, t *ir.Type, args ...*ir.Inst) *ir.Inst {
	return &ir.Inst{Op: op, ID: e.nextID(), Span: e.span, Type: t, Args: args}
}

func (e *emitter) effect(op ir.Op, args ...*ir.Inst) *ir.Inst {
	return e.value(op, e.types.Void(), args...)
}

func (e *emitter) constant(k scalar.Kind, bits uint64) *ir.Inst {
	c := e.value(ir.OpConst, e.types.Scalar(k))
	c.Imm = bits
	return c
}

func (e *emitter) variable(t *ir.Type) *ir.Inst {
	v := e.value(ir.OpVar, e.types.Pointer(t))
	v.Flags = ir.Temporary
	return v
}

func (e *emitter) exit(target *ir.Inst) *ir.Inst {
	exit := e.effect(ir.OpExit)
	exit.Target = target
	return exit
}

// put moves x into an empty slot.
func (e *emitter) put(slot, x *ir.Inst) *ir.Inst {
	if x.Type.Owned {
		return e.effect(ir.OpInit, slot, x)
	}
	return e.effect(ir.OpStore, slot, x)
}

// get moves a value out of a slot.
func (e *emitter) get(slot *ir.Inst) *ir.Inst {
	if isOwnedPlace(slot) {
		return e.value(ir.OpTake, slot.Type.Elem, slot)
	}
	return e.value(ir.OpLoad, slot.Type.Elem, slot)
}

// clone copies code, which goes on using the values that are defined outside it.
func (e *emitter) clone(code []*ir.Inst) []*ir.Inst {
	c := cloner{e, map[*ir.Inst]*ir.Inst{}}
	return c.define(code)
}

type cloner struct {
	*emitter
	copies map[*ir.Inst]*ir.Inst
}

func (c cloner) define(code []*ir.Inst) []*ir.Inst {
	code = slices.Clone(code)
	for i, original := range code {
		in := new(*original)
		code[i], c.copies[original] = in, in
		in.ID, in.Target = c.nextID(), c.use(in.Target)
		in.Args = slices.Clone(in.Args)
		for j, arg := range in.Args {
			in.Args[j] = c.use(arg)
		}
		in.Results = c.define(in.Results)
		in.Regions = slices.Clone(in.Regions)
		for j, r := range in.Regions {
			in.Regions[j] = &ir.Region{Params: c.define(r.Params), Insts: c.define(r.Insts), Cases: slices.Clone(r.Cases)}
		}
	}
	return code
}

func (c cloner) use(v *ir.Inst) *ir.Inst {
	if copied := c.copies[v]; copied != nil {
		return copied
	}
	return v
}

func regionOf(code ...*ir.Inst) *ir.Region { return &ir.Region{Insts: code} }

func extend(r *ir.Region, code ...*ir.Inst) { r.Insts = append(r.Insts, code...) }
