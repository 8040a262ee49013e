package interp

import (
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
}

type opcode uint8

const (
	opMove   opcode = iota // dst = a, of c bytes
	opMove32               // dst = a
	opMove64
	opMoveIf // if b, dst = a, of c bytes
	opClear  // zeroes c bytes at dst
	opSet32  // dst = the number c

	// These work on any kind, through package scalar.
	opUnary
	opBinary
	opMath
	opConvert // to the kind in detail

	// These are dst = a op b for the commonest cases of opBinary, and the commonest of opConvert.
	opAdd32
	opSub32
	opMul32
	opAnd32
	opXor32
	opEq32
	opNe32
	opLt32
	opLe32
	opAdd64
	opSub64
	opMul64
	opEq64
	opNe64
	opLt64
	opLe64
	opAddFloat
	opSubFloat
	opMulFloat
	opLtFloat
	opAddDouble
	opSubDouble
	opMulDouble
	opLtDouble
	opExtend32

	opTrack   // dst = the address of a new object: the c bytes at a
	opRelease // ends the frame's objects but for the first c
	opAdvance // dst = a + the number c
	opOffset  // dst = a + b * the number c
	opIndex   // dst = a of any kind as an int64, which must be below the number c
	opLoad    // dst = the c bytes that lie the number b past address a
	opStore   // the reverse of opLoad

	opJump       // to instruction dst
	opJumpUnless // to instruction dst, unless a
	opRepeat     // back to instruction dst
	opSwitch     // on a, by switch table c
	opCall       // dst = call site c
	opCallValue  // dst = call site c, with the function at a
	opReturn     // the c bytes at a
	opRuntime    // dst = the primitive in detail, with the arguments of call site c
	opPrintf     // with the arguments of call site c
	opTrap
	opHalt
)

// program is the bytecode of the functions called so far.
type program struct {
	code     []instr
	origins  []*ir.Inst // where each instruction of code came from
	calls    []callSite
	switches []switchTable

	functions map[*ir.Func]*function
	compiled  []*function // in order of entry
}

// function has a frame of its parameters, then its constants, then everything else.
type function struct {
	ir        *ir.Func
	entry     int32 // zero until it is compiled
	frameSize int64
	constants []byte
}

// slot is a value in a frame.
type slot struct{ at, size int32 }

type callSite struct {
	callee *function // of an opCall
	args   []slot
}

type switchTable struct {
	cases     map[scalar.Bits]int32
	otherwise int32
}

func (t *switchTable) target(x scalar.Bits) int32 {
	if pc, ok := t.cases[x]; ok {
		return pc
	}
	return t.otherwise
}

func (p *program) emit(in instr, origin *ir.Inst) {
	p.code = append(p.code, in)
	p.origins = append(p.origins, origin)
}

// here is the number of the next instruction.
func (p *program) here() int32 { return int32(len(p.code)) }

func (p *program) function(f *ir.Func) *function {
	if p.functions[f] == nil {
		p.functions[f] = &function{ir: f}
	}
	return p.functions[f]
}

func (p *program) functionAt(pc int32) *ir.Func {
	return p.compiled[sort.Search(len(p.compiled), func(i int) bool { return p.compiled[i].entry > pc })-1].ir
}
