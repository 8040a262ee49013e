package interp

import (
	"encoding/binary"

	"github.com/slango-lang/slango/internal/ir"
)

// compiler turns one function into bytecode.
type compiler struct {
	*program
	f       *function
	origin  *ir.Inst // the instruction being compiled
	values  []value  // by ID
	escapes []bool   // by the ID of a Var
	uses    []int32  // by ID
	labels  map[*ir.Inst]*label

	used    int64 // the bytes of the frame in use here; a region's are reused after it
	tracked int32 // the tracked variables alive here
	// lastValue is the value whose whole code is the last instruction, if no jump lands after that.
	lastValue *ir.Inst
}

// value says where a value is. The place of a field is not computed until something needs the pointer
// itself, so loads and stores through it cost nothing extra.
type value struct {
	at int32 // in the frame
	// offset is what to add to the pointer that is at that slot.
	offset int32
	// direct marks the place of an untracked variable or of a part of one: the slot holds its contents.
	direct bool
}

func (m *machine) compile(f *function) {
	c := &compiler{
		program: &m.program, f: f,
		values:  make([]value, f.ir.InstCount),
		escapes: escapingVariables(f.ir),
		uses:    countUses(f.ir),
		labels:  map[*ir.Inst]*label{},
	}
	f.entry = m.here()
	m.compiled = append(m.compiled, f)
	c.defineAll(f.ir.Body.Params)
	c.layOutConstants(&m.statics)
	c.region(f.ir.Body, nil)
}

func countUses(f *ir.Func) []int32 {
	uses := make([]int32, f.InstCount)
	for in := range f.Body.All() {
		for _, arg := range in.Args {
			uses[arg.ID]++
		}
	}
	return uses
}

// layOutConstants gives each distinct constant eight bytes, of which a narrower one reads the first.
func (c *compiler) layOutConstants(statics *statics) {
	slots := map[uint64]int32{}
	for in := range c.f.ir.Body.All() {
		if !isConstant(in) {
			continue
		}
		bits := in.Imm
		if in.Op != ir.OpConst && in.Op != ir.OpZero {
			bits = uint64(statics.address(in))
		}
		if _, ok := slots[bits]; !ok {
			slots[bits] = c.reserve(8)
			c.f.constants = binary.LittleEndian.AppendUint64(c.f.constants, bits)
		}
		c.values[in.ID].at = slots[bits]
	}
}

func isConstant(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpConst, ir.OpString, ir.OpGlobal, ir.OpFunc:
		return true
	}
	return in.Op == ir.OpZero && in.Type.Size() <= 8
}

// reserve adds to the frame. Offsets overflow only in a frame too large for the stack, which never runs.
func (c *compiler) reserve(size int32) int32 {
	at := c.used
	c.used += int64(size)
	c.f.frameSize = max(c.f.frameSize, c.used)
	return int32(at)
}

func sizeOf(t *ir.Type) int32 { return int32(min(t.Size(), maxObjectSize)) }

// define gives a value a slot of its own.
func (c *compiler) define(in *ir.Inst) int32 {
	c.values[in.ID] = value{at: c.reserve(sizeOf(in.Type))}
	return c.values[in.ID].at
}

func (c *compiler) defineAll(values []*ir.Inst) {
	for _, in := range values {
		c.define(in)
	}
}

// use returns a slot that holds a value.
func (c *compiler) use(in *ir.Inst) int32 {
	v := c.values[in.ID]
	if v.offset == 0 {
		return v.at
	}
	pointer := c.reserve(pointerSize)
	c.emit(instr{op: opAdvance, dst: pointer, a: v.at, c: v.offset})
	return pointer
}

func (c *compiler) useAll(values []*ir.Inst) []slot {
	slots := make([]slot, len(values))
	for i, in := range values {
		slots[i] = slot{c.use(in), sizeOf(in.Type)}
	}
	return slots
}

func (c *compiler) emit(in instr) {
	c.program.emit(in, c.origin)
	c.lastValue = nil
}

func (c *compiler) move(dst, src, size int32) {
	if size > 0 && dst != src {
		c.emit(instr{op: opMove.sized(size), dst: dst, a: src, c: size})
	}
}

// isOneStep reports whether the one instruction that in has become gives its whole value, after reading its operands.
func (c *compiler) isOneStep(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpUnary, ir.OpBinary, ir.OpMath, ir.OpSelect, ir.OpConvert, ir.OpOffset, ir.OpLoad, ir.OpTag, ir.OpCall:
		isView := in.Op == ir.OpConvert && keepsBits(in.Args[0].Type, in.Type)
		return !isView && c.values[in.ID].offset == 0 && in.Type.Size() > 0
	}
	return false
}

// redirect makes the last instruction write straight to dst, if all that it does is compute v for this one use.
func (c *compiler) redirect(v *ir.Inst, dst int32) bool {
	if c.lastValue != v || c.uses[v.ID] != 1 {
		return false
	}
	c.code[c.here()-1].dst, c.values[v.ID].at = dst, dst
	return true
}

// region compiles r. If the code after it is the end of an instruction, that is fallsInto.
func (c *compiler) region(r *ir.Region, fallsInto *ir.Inst) {
	used, tracked := c.used, c.tracked
	c.lastValue = nil
	for _, in := range r.Insts {
		c.origin = in
		start := c.here()
		switch {
		case isConstant(in):
		case in.Op.HasLabel():
			c.structure(in)
		case in.Op.IsTerminator():
			c.terminator(in, fallsInto)
		case in.Op.IsOnLanes():
			c.lanes(in)
		case in.Op >= ir.OpCall:
			c.call(in)
		case in.Op >= ir.OpVar && in.Op != ir.OpPack:
			c.place(in)
		default:
			c.computation(in)
		}
		if c.here() == start+1 && c.isOneStep(in) {
			c.lastValue = in
		}
	}
	c.used, c.tracked, c.lastValue = used, tracked, nil
}
