package interp

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// instr is one bytecode instruction. dst, a, b and c are offsets in the frame, unless the opcode says otherwise.
type instr struct {
	op           opcode
	kind         scalar.Kind
	detail       uint8 // a scalar.Op, scalar.Math, scalar.Kind or ir.Primitive
	dst, a, b, c int32
	// The instruction's address is the pointer a, plus the int64 b times stride, plus offset.
	stride, offset int32
}

func (in *instr) address(r registers) address {
	return address(r.u64(in.a) + r.u64(in.b)*uint64(in.stride) + uint64(in.offset))
}

// mayNeed reports whether the instruction could touch a whole value, or is a jump or a call.
func (in *instr) mayNeed(s slot) bool {
	return in.op >= opJump || s.holds(in.dst) || s.holds(in.a) || s.holds(in.b) || s.holds(in.c)
}

type opcode uint8

const (
	opMove  opcode = iota // dst = a, of c bytes
	opMove8               // dst = a
	opMove32
	opMove64
	opMoveSmall
	opSelect32 // dst = a if c, else b
	opSelect64
	opMoveIf // if b, dst = a, of c bytes
	opClear  // zeroes c bytes at dst
	opSet32  // dst = the number c

	// These work on any kind, through package scalar.
	opUnary
	opBinary
	opMath
	opConvert // to the kind in detail

	// These are dst = a op b for the commonest cases of opBinary.
	opAnd8
	opOr8
	opAdd32
	opSub32
	opMul32
	opDivSigned32
	opDivUnsigned32
	opRemSigned32
	opRemUnsigned32
	opAnd32
	opOr32
	opXor32
	opShl32
	opShrSigned32
	opShrUnsigned32
	opEq32
	opNe32
	opLt32
	opLe32
	opAdd64
	opSub64
	opMul64
	opDivSigned64
	opDivUnsigned64
	opRemSigned64
	opRemUnsigned64
	opAnd64
	opOr64
	opXor64
	opShl64
	opShrSigned64
	opShrUnsigned64
	opEq64
	opNe64
	opLt64
	opLe64
	opAddFloat
	opSubFloat
	opMulFloat
	opDivFloat
	opEqFloat
	opNeFloat
	opLtFloat
	opLeFloat
	opAddDouble
	opSubDouble
	opMulDouble
	opDivDouble
	opLtDouble
	opLeDouble

	// These are the commonest cases of opUnary and opMath.
	opNegFloat
	opAbsFloat
	opMinFloat
	opMaxFloat
	opSqrtFloat
	opSqrtDouble

	// These are the commonest cases of opConvert.
	opUnsigned8To32
	opUnsigned8To64
	opSigned32To64
	opUnsigned32To64
	opSigned32ToFloat
	opUnsigned32ToFloat
	opSigned32ToDouble
	opFloatToDouble
	opDoubleToFloat

	opTrack   // dst = the address of a new object: the c bytes at a
	opRelease // ends the frame's objects but for the first c
	opAddress // dst = the address
	opIndex   // dst = a of any kind as an int64, which must be below the number c
	opIndex32
	opIndex64
	opLoad // dst = the c bytes at the address
	opLoad8
	opLoad32
	opLoad64
	opLoadSmall
	opStore // the reverse of opLoad
	opStore8
	opStore32
	opStore64
	opStoreSmall
	opFetchAdd // dst = the int at address a, to which b is then added

	// These go to instruction dst: always, by the bool a, or by comparing a with b.
	opJump
	opJumpIf
	opJumpUnless
	opJumpEq8
	opJumpNe8
	opJumpEq32
	opJumpNe32
	opJumpLt32
	opJumpLe32
	opJumpBelow32 // unsigned
	opJumpUpTo32
	opJumpEq64
	opJumpNe64
	opJumpLt64
	opJumpLe64
	opJumpBelow64
	opJumpUpTo64

	opRepeat    // back to instruction dst
	opSwitch    // on a, by switch table c
	opCall      // dst = call site c
	opCallValue // dst = call site c, with the function at a
	opReturn    // the c bytes at a
	opRuntime   // dst, of b bytes = the primitive in detail, with the arguments of call site c
	opPrintf    // with the arguments of call site c
	opLanes     // dst = the operation on lanes that it came from, with the operands of call site c
	opTrap
	opHalt // ends the thread
)

// sized returns the form of opMove, opLoad or opStore for so many bytes. Those for 1, 4, 8 and any small number follow each.
func (op opcode) sized(size int32) opcode {
	const maxSmall = 96
	switch size {
	case 1:
		return op + 1
	case 4:
		return op + 2
	case 8:
		return op + 3
	}
	if size <= maxSmall {
		return op + 4
	}
	return op
}

// program is the bytecode of the functions called so far.
type program struct {
	code     []instr
	origins  []*ir.Inst // where each instruction of code came from
	calls    []callSite
	switches []switchTable

	functions map[*ir.Func]*function
	compiled  []*function // in order of entry
	counts    bool        // CountRetain and CountRelease are compiled
}

// function has a frame of its parameters, then its constants, then everything else.
type function struct {
	ir          *ir.Func
	entry       int32
	frameSize   int64 // too large for any stack until it is compiled
	constants   []byte
	constantsAt int32
}

// slot is a value in a frame.
type slot struct{ at, size int32 }

func (s slot) holds(at int32) bool  { return s.at <= at && at < s.at+s.size }
func (s slot) overlaps(t slot) bool { return s.at < t.at+t.size && t.at < s.at+s.size }

type callSite struct {
	callee *function // of an opCallValue, the last that it called, which was at target
	target address
	args   []slot
}

type switchTable struct {
	small     []int32 // by value, or zero
	large     map[scalar.Bits]int32
	otherwise int32
}

func (t *switchTable) add(x scalar.Bits, pc int32) {
	const maxListed = 256
	switch {
	case x < maxListed:
		t.small = append(t.small, make([]int32, max(int(x)+1-len(t.small), 0))...)
		t.small[x] = pc
	case t.large == nil:
		t.large = map[scalar.Bits]int32{x: pc}
	default:
		t.large[x] = pc
	}
}

func (t *switchTable) target(x scalar.Bits) int32 {
	if x < scalar.Bits(len(t.small)) {
		return cmp.Or(t.small[x], t.otherwise)
	}
	return cmp.Or(t.large[x], t.otherwise)
}

func (p *program) emit(in instr, origin *ir.Inst) {
	p.code = append(slices.Grow(p.code, 2), in) // so that a pointer may be just past the last
	p.origins = append(p.origins, origin)
}

// here is the number of the next instruction.
func (p *program) here() int32 { return int32(len(p.code)) }

func (p *program) function(f *ir.Func) *function {
	if p.functions[f] == nil {
		p.functions[f] = &function{ir: f, frameSize: math.MaxInt64}
	}
	return p.functions[f]
}

func (p *program) functionAt(pc int32) *ir.Func {
	return p.compiled[sort.Search(len(p.compiled), func(i int) bool { return p.compiled[i].entry > pc })-1].ir
}
