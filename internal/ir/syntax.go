package ir

import (
	"strings"

	"github.com/slango-lang/slango/internal/scalar"
)

// The text form has one declaration or instruction to a line, and // comments:
//
//	struct $File owned deinit destroy @close { handle: int }
//	array [4]$File destroy @closeAll
//	global @table: [2]float readonly = {0.5, 2}
//	prelude "#include <math.h>"
//	lanemath sin @sine
//	level avx2
//	entry @main
//
//	func @sum(%n: int, inout %total: *int) -> int throws $Error expanded {
//	  %0: int = const 0
//	  %1: int = loop ^0 %0 (%i: int) {
//	    %2: bool = lt %i, %n
//	    if ^1 %2 {
//	      %3: int = call @next %i catch (%error: $Error) {
//	        throw %error
//	      }
//	      continue ^0 %3
//	    } else {
//	      exit ^0 %i
//	    }
//	    unreachable
//	  }
//	  return %1
//	}
//
// An instruction is its values, its operation, its immediate, its operands, its [flags] and its regions.
// The flags of a parameter or result follow its type.
// A name after a sigil is quoted if it is not a word. The name of a Var, Param or Borrow is its Text,
// less a suffix such as .2 that tells namesakes apart; a number stands for no Text. Spans are not written.

// immediate is what the text form has between an operation and its operands.
type immediate uint8

const (
	noImmediate       immediate = iota
	operatorImmediate           // written in place of the operation
	constImmediate
	indexImmediate
	textImmediate
	mathImmediate
	primitiveImmediate
	globalImmediate
	funcImmediate
	labelImmediate
	targetImmediate
	asmImmediate
	groupImmediate
)

// variable is the count of operands or regions of an operation that has no fixed count.
const variable = -1

type opInfo struct {
	name      string
	immediate immediate
	operands  int8
	regions   int8
}

var ops = [opCount]opInfo{
	OpInvalid: {name: "invalid"},
	OpParam:   {name: "param"},
	OpResult:  {name: "result"},

	OpConst:  {"const", constImmediate, 0, 0},
	OpZero:   {"zero", noImmediate, 0, 0},
	OpString: {"string", textImmediate, 0, 0},
	OpGlobal: {"global", globalImmediate, 0, 0},
	OpFunc:   {"func", funcImmediate, 0, 0},

	OpUnary:   {"unary", operatorImmediate, 1, 0},
	OpBinary:  {"binary", operatorImmediate, 2, 0},
	OpMath:    {"math", mathImmediate, variable, 0},
	OpSelect:  {"select", noImmediate, 3, 0},
	OpConvert: {"convert", noImmediate, 1, 0},
	OpBitcast: {"bitcast", noImmediate, 1, 0},

	OpMake:    {"make", noImmediate, variable, 0},
	OpSplat:   {"splat", noImmediate, 1, 0},
	OpExtract: {"extract", indexImmediate, 1, 0},

	OpVar:     {"var", noImmediate, 0, 0},
	OpField:   {"field", indexImmediate, 1, 0},
	OpElement: {"element", noImmediate, 2, 0},
	OpOffset:  {"offset", noImmediate, 2, 0},
	OpLoad:    {"load", noImmediate, 1, 0},
	OpStore:   {"store", noImmediate, 2, 0},

	OpPack:    {"pack", indexImmediate, 1, 0},
	OpTag:     {"tag", noImmediate, 1, 0},
	OpPayload: {"payload", indexImmediate, 1, 0},

	OpInit:    {"init", noImmediate, 2, 0},
	OpTake:    {"take", noImmediate, 1, 0},
	OpCopy:    {"copy", noImmediate, 1, 0},
	OpDestroy: {"destroy", noImmediate, 1, 0},
	OpDrop:    {"drop", noImmediate, 1, 0},
	OpForget:  {"forget", noImmediate, 1, 0},
	OpNew:     {"new", noImmediate, variable, 0},
	OpObject:  {"object", noImmediate, 1, 0},
	OpBorrow:  {"borrow", noImmediate, 1, 0},

	OpCall:      {"call", funcImmediate, variable, variable},
	OpCallValue: {"callvalue", noImmediate, variable, variable},
	OpSpread:    {"spread", funcImmediate, variable, 0},
	OpRuntime:   {"runtime", primitiveImmediate, variable, 0},
	OpPrintf:    {"printf", textImmediate, variable, 0},

	OpContents:    {"contents", indexImmediate, variable, 0},
	OpLength:      {"length", noImmediate, 1, 0},
	OpNonUniform:  {"nonuniform", noImmediate, 1, 0},
	OpInterpolate: {"interpolate", indexImmediate, variable, 0},
	OpAsm:         {"asm", asmImmediate, variable, 0},
	OpHash:        {"hash", noImmediate, 1, 0},
	OpRepack:      {"repack", noImmediate, 2, 0},

	OpBarrier: {"barrier", noImmediate, 0, 0},
	OpAtomic:  {"atomic", groupImmediate, variable, 0},
	OpWave:    {"wave", groupImmediate, variable, 0},

	OpAny:        {"any", noImmediate, 1, 0},
	OpMaskBits:   {"maskbits", noImmediate, 1, 0},
	OpLane:       {"lane", noImmediate, 2, 0},
	OpWithLane:   {"withlane", noImmediate, 3, 0},
	OpShuffle:    {"shuffle", noImmediate, 3, 0},
	OpWorthLanes: {"worthlanes", noImmediate, 1, 0},
	OpLoadLanes:  {"loadlanes", noImmediate, 2, 0},
	OpStoreLanes: {"storelanes", noImmediate, 3, 0},
	OpGather:     {"gather", indexImmediate, 3, 0},
	OpScatter:    {"scatter", indexImmediate, 4, 0},
	OpMachine:    {"machine", textImmediate, variable, 0},

	OpBlock:  {"block", labelImmediate, 0, 1},
	OpIf:     {"if", labelImmediate, 1, 2},
	OpLoop:   {"loop", labelImmediate, variable, 1},
	OpSwitch: {"switch", labelImmediate, 1, variable},
	OpDefer:  {"defer", labelImmediate, 0, 1},

	OpExit:        {"exit", targetImmediate, variable, 0},
	OpContinue:    {"continue", targetImmediate, variable, 0},
	OpReturn:      {"return", noImmediate, variable, 0},
	OpThrow:       {"throw", noImmediate, 1, 0},
	OpTrap:        {"trap", textImmediate, 0, 0},
	OpKill:        {"kill", noImmediate, 0, 0},
	OpUnreachable: {"unreachable", noImmediate, 0, 0},
}

// The words of the text form, each at the index of what it stands for; flags at their bit number.
var (
	operatorNames = [...]string{
		scalar.Add: "add", scalar.Sub: "sub", scalar.Mul: "mul", scalar.Div: "div", scalar.Rem: "rem",
		scalar.And: "and", scalar.Or: "or", scalar.Xor: "xor", scalar.Shl: "shl", scalar.Shr: "shr",
		scalar.Eq: "eq", scalar.Ne: "ne", scalar.Lt: "lt", scalar.Le: "le", scalar.Gt: "gt", scalar.Ge: "ge",
		scalar.Neg: "neg", scalar.Not: "not",
	}
	flagNames       = [...]string{"unchecked", "building", "temporary", "mutable", "flagged", "changed", "precise", "exclusive", "detached", "inbounds", "threadindex", "rare", "unpunned"}
	stageNames      = [...]string{Raw: "raw", Checked: "checked", Expanded: "expanded", Legal: "legal"}
	inliningNames   = [...]string{InlineAlways: "inline", InlineNever: "noinline"}
	conventionNames = [...]string{ByConsume: "consume", ByBorrow: "borrow", ByInOut: "inout", ByOut: "out"}
)

// String returns the operation's name in the text form.
func (op Op) String() string { return ops[op].name }

// String returns the stage's name in the text form.
func (s Stage) String() string { return stageNames[s] }

// HasLabel reports whether an Exit may name an instruction with this operation.
func (op Op) HasLabel() bool { return ops[op].immediate == labelImmediate }

func (op Op) isNamed() bool { return op == OpVar || op == OpParam || op == OpBorrow }

func isWordByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || strings.IndexByte("_.+-", c) >= 0
}

func wordLength(text string) int {
	n := 0
	for n < len(text) && isWordByte(text[n]) {
		n++
	}
	return n
}

// sourceName returns the Text that a value's name stands for.
func sourceName(name string) string {
	stem := strings.TrimRight(name, "0123456789")
	if stem == "" || stem != name && strings.HasSuffix(stem, ".") {
		return strings.TrimSuffix(stem, ".")
	}
	return name
}
