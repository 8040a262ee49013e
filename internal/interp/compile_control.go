package interp

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// label is a Block, If, Loop or Switch that is being compiled.
type label struct {
	start   int32
	exits   []int32 // the jumps to its end
	tracked int32   // the tracked variables that outlive it
}

func (c *compiler) structure(in *ir.Inst) {
	c.defineAll(in.Results())
	if in.Op == ir.OpLoop {
		c.defineAll(in.Regions()[0].Params)
		c.assign(in.Regions()[0].Params, in.Args)
	}
	l := &label{start: c.here(), tracked: c.tracked}
	c.labels[in] = l
	switch in.Op {
	case ir.OpIf:
		c.branches(in)
	case ir.OpSwitch:
		c.cases(in)
		fallthrough
	default:
		c.region(in.Regions()[len(in.Regions())-1], in)
	}
	for _, jump := range l.exits {
		c.code[jump].dst = c.here()
	}
}

// branches compiles an If. Where one of its regions only leaves, the test itself is that jump.
func (c *compiler) branches(in *ir.Inst) {
	for _, i := range [...]int{1, 0} {
		first := in.Regions()[i].Insts[0]
		if l := c.labels[first.Target]; first.Op == ir.OpExit && len(first.Args) == 0 && l.tracked == c.tracked {
			l.exits = append(l.exits, c.jumpWhen(in.Args[0], i == 0))
			c.region(in.Regions()[1-i], in)
			return
		}
	}
	jump := c.jumpWhen(in.Args[0], false)
	c.region(in.Regions()[0], nil)
	c.code[jump].dst = c.here()
	c.region(in.Regions()[1], in)
}

// jumpWhen emits a jump that is taken if the condition has the given truth, and returns its number.
// It takes the place of a comparison that has just been made for it alone.
func (c *compiler) jumpWhen(condition *ir.Inst, truth bool) int32 {
	if last, _ := c.stepOf(condition, 1); last != nil && condition.Op == ir.OpBinary {
		if jump, ok := comparingJump(*last, truth); ok {
			*last = jump
			return c.here() - 1
		}
	}
	jump := instr{op: opJumpUnless, a: c.use(condition)}
	if truth {
		jump.op = opJumpIf
	}
	c.emit(jump)
	return c.here() - 1
}

// cases compiles a Switch up to its last region.
func (c *compiler) cases(in *ir.Inst) {
	index := len(c.switches)
	c.switches = append(c.switches, switchTable{})
	c.emit(instr{op: opSwitch, kind: in.Args[0].Type.Scalar, a: c.use(in.Args[0]), c: int32(index)})
	for _, r := range in.Regions()[:len(in.Regions())-1] {
		for _, bits := range r.Cases {
			c.switches[index].add(scalar.Bits(bits), c.here())
		}
		c.region(r, nil)
	}
	c.switches[index].otherwise = c.here()
}

func (c *compiler) terminator(in, fallsInto *ir.Inst) {
	l := c.labels[in.Target]
	switch in.Op {
	case ir.OpExit:
		c.assign(in.Target.Results(), in.Args)
		c.releaseTo(l)
		if in.Target != fallsInto {
			l.exits = append(l.exits, c.here())
			c.emit(instr{op: opJump})
		}
	case ir.OpContinue:
		c.assign(in.Target.Regions()[0].Params, in.Args)
		c.releaseTo(l)
		c.emit(instr{op: opRepeat, dst: l.start})
	case ir.OpReturn:
		var result slot
		if len(in.Args) > 0 {
			result = c.useAll(in.Args)[0]
		}
		c.emit(instr{op: opReturn, a: result.at, c: result.size})
	default:
		c.emit(instr{op: opTrap})
	}
}

func (c *compiler) releaseTo(l *label) {
	if c.tracked > l.tracked {
		c.emit(instr{op: opRelease, c: l.tracked})
	}
}

// assign moves values to consecutive slots as if all at once: one that lies in a slot which is written
// before its turn is first saved.
func (c *compiler) assign(targets, values []*ir.Inst) {
	sources := c.useAll(values)
	for i, v := range values {
		const few = 16
		target := slot{c.values[targets[i].ID].at, sources[i].size}
		if step, _ := c.stepOf(v, few); step != nil && !slices.ContainsFunc(sources, target.overlaps) && c.redirect(v, target, few) {
			sources[i] = target
		}
	}
	for i, src := range sources {
		if src.at >= c.values[targets[0].ID].at && src.at < c.values[targets[i].ID].at {
			sources[i].at = c.reserve(src.size)
			c.move(sources[i].at, src.at, src.size)
		}
	}
	for i, src := range sources {
		c.move(c.values[targets[i].ID].at, src.at, src.size)
	}
}

func (c *compiler) call(in *ir.Inst) {
	call, site := instr{dst: c.define(in), c: int32(len(c.calls))}, callSite{args: c.useAll(in.Args)}
	switch p := ir.Primitive(in.Imm); {
	case in.Op == ir.OpCall:
		call.op, site.callee = opCall, c.function(in.Func)
	case in.Op == ir.OpCallValue:
		call.op, call.a, site.args = opCallValue, site.args[0].at, site.args[1:]
	case in.Op == ir.OpPrintf:
		call.op = opPrintf
	case !c.counts && (p == ir.CountRetain || p == ir.CountRelease):
		return
	case p == ir.AtomicLoad32:
		call.op, call.a, call.b, call.c = opLoad32, site.args[0].at, site.args[0].at, wordSize
	case p == ir.AtomicAdd32:
		call.op, call.a, call.b = opFetchAdd, site.args[0].at, site.args[1].at
	default:
		call.op, call.detail, call.b = opRuntime, uint8(p), sizeOf(in.Type)
	}
	c.calls = append(c.calls, site)
	c.emit(call)
}
