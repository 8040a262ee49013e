package interp

import (
	"encoding/binary"
	"slices"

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
	homes   []home   // by ID
	defined []bool   // by ID
	labels  map[*ir.Inst]*label

	used    int64 // the bytes of the frame in use here; a region's are reused after it
	tracked int32 // the tracked variables alive here
	// steps has, for each instruction since the last that a jump lands on, the value whose whole code it is, or nil.
	steps []*ir.Inst
}

// value says where a value is. The place of a field or an element is not computed until something needs
// the pointer itself, so loads and stores through it cost nothing extra.
type value struct {
	at int32 // in the frame
	// What to add to the pointer in that slot: offset, and stride times the int64 in the slot count.
	offset, stride, count int32
	// direct marks the place of an untracked variable or of a part of one: the slot holds its contents.
	direct bool
}

func (v value) isComputed() bool { return v.offset == 0 && v.stride == 0 }

// addressing returns an instruction whose address is v.
func (v value) addressing(op opcode, x slot) instr {
	if v.stride == 0 {
		v.count = v.at // any eight bytes will do
	}
	return instr{op: op, dst: x.at, c: x.size, a: v.at, b: v.count, stride: v.stride, offset: v.offset}
}

// home is the part of a Make in which a value is computed, so that it need not be moved there.
type home struct {
	whole *ir.Inst
	part  int
}

func (m *machine) compile(f *function) {
	c := &compiler{
		program: &m.program, f: f,
		values:  make([]value, f.ir.InstCount),
		escapes: escapingVariables(f.ir),
		uses:    countUses(f.ir),
		homes:   make([]home, f.ir.InstCount),
		defined: make([]bool, f.ir.InstCount),
		labels:  map[*ir.Inst]*label{},
	}
	f.entry, f.frameSize = m.here(), baseArgumentsSize // which any thread's first function is given
	m.compiled = append(m.compiled, f)
	c.defineAll(f.ir.Body.Params)
	f.constantsAt = int32(c.used)
	c.layOutConstants(&m.statics)
	c.region(f.ir.Body, nil)
}

func countUses(f *ir.Func) []int32 {
	uses := make([]int32, f.InstCount)
	for in := range f.Body.All() {
		for _, arg := range operandsOf(in) {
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

// define returns the slot for a value, which a Make has as soon as one of its parts needs it.
func (c *compiler) define(in *ir.Inst) int32 {
	switch h := c.homes[in.ID]; {
	case c.defined[in.ID]:
	case h.whole != nil:
		c.values[in.ID].at = c.define(h.whole) + int32(h.whole.Type.Offset(h.part))
	default:
		c.values[in.ID].at = c.reserve(sizeOf(in.Type))
	}
	c.defined[in.ID] = true
	return c.values[in.ID].at
}

// defineAll gives values consecutive slots.
func (c *compiler) defineAll(values []*ir.Inst) {
	for _, in := range values {
		c.values[in.ID].at = c.reserve(sizeOf(in.Type))
	}
}

// findHomes is called as r starts, so it moves only values that are defined in r, as their Make is.
func (c *compiler) findHomes(r *ir.Region) {
	for _, in := range r.Insts {
		if in.Op == ir.OpMake {
			for i, part := range in.Args {
				c.homes[part.ID] = home{in, i}
			}
		}
	}
}

// use returns a slot that holds a value.
func (c *compiler) use(in *ir.Inst) int32 {
	v := c.values[in.ID]
	if v.isComputed() {
		return v.at
	}
	pointer := c.reserve(pointerSize)
	c.emit(v.addressing(opAddress, slot{at: pointer}))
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
	c.steps = append(c.steps, nil)
}

func (c *compiler) move(dst, src, size int32) {
	if size > 0 && dst != src {
		c.emit(instr{op: opMove.sized(size), dst: dst, a: src, c: size})
	}
}

// isOneStep reports whether the one instruction that in has become gives its whole value, after reading its operands.
func (c *compiler) isOneStep(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpUnary, ir.OpBinary, ir.OpMath, ir.OpSelect, ir.OpConvert, ir.OpLoad, ir.OpTag, ir.OpCall:
		isView := in.Op == ir.OpConvert && keepsBits(in.Args[0].Type, in.Type)
		return !isView && in.Type.Size() > 0
	}
	return false
}

// stepOf returns the instruction, among the last few, that does nothing but compute v for its one use; or nil. It returns those after it too.
func (c *compiler) stepOf(v *ir.Inst, few int) (step *instr, later []instr) {
	recent := c.steps[max(len(c.steps)-few, 0):]
	i := slices.Index(recent, v)
	if i < 0 || c.uses[v.ID] != 1 {
		return nil, nil
	}
	code := c.code[len(c.code)-len(recent)+i:]
	return &code[0], code[1:]
}

// redirect tries to make one of the last few instructions compute v straight into dst, which must be a whole value if few is over one.
func (c *compiler) redirect(v *ir.Inst, dst slot, few int) bool {
	step, later := c.stepOf(v, few)
	if step == nil || slices.ContainsFunc(later, func(in instr) bool { return in.mayNeed(dst) }) {
		return false
	}
	step.dst, c.values[v.ID].at = dst.at, dst.at
	return true
}

// region compiles r. If the code after it is the end of an instruction, that is fallsInto.
func (c *compiler) region(r *ir.Region, fallsInto *ir.Inst) {
	used, tracked := c.used, c.tracked
	c.steps = c.steps[:0]
	c.findHomes(r)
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
			c.steps[len(c.steps)-1] = in
		}
	}
	c.used, c.tracked, c.steps = used, tracked, c.steps[:0]
}
