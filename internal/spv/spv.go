// Package spv is SPIR-V's vocabulary, generated from the Khronos grammar, and its text form.
//
// To follow a newer grammar, run this in the package's folder:
//
//	go run ./gen SPIRV-Headers/include/spirv/unified1
package spv

import (
	"cmp"
	"slices"
	"strconv"
)

// Magic is the first word of a module, and HeaderWords the count of words before its first instruction.
const (
	Magic       = 0x07230203
	HeaderWords = 5
)

// Version is a minor version of SPIR-V 1.
type Version uint8

// The versions. Never is the Version of an Entry that only an extension provides.
const (
	V1_0 Version = iota
	V1_1
	V1_2
	V1_3
	V1_4
	V1_5
	V1_6
	Never Version = 0xFF
)

// Word returns the version as a module's header holds it.
func (v Version) Word() uint32 { return 1<<16 | uint32(v)<<8 }

func (v Version) String() string { return "1." + strconv.Itoa(int(v)) }

// Kind is a kind of operand. The sets of instructions, and the extensions, are enumerations like any other.
type Kind uint8

// Category is the family of a Kind.
type Category uint8

// The categories.
const (
	IDs Category = iota
	Literals
	Pairs
	ValueEnum
	BitEnum
)

// Quantifier says how often a Param occurs.
type Quantifier uint8

// The quantifiers.
const (
	Once Quantifier = iota
	Optional
	Repeated
)

// Param is an operand that an instruction takes, or that follows an enumerant.
type Param struct {
	Kind       Kind
	Quantifier Quantifier
}

// Entry describes an instruction, an enumerant or an extension.
type Entry struct {
	Value                                  uint32
	name, params, capabilities, extensions run
	// Version is the first in which the entry needs no extension. Last is the last that has it, or Never.
	Version, Last Version
	// Class is that of a core instruction.
	Class Class
}

// run is a part of one of the generated tables, which hold no pointers and so need no work at start-up.
type run struct{ at, count uint16 }

func (r run) text() string { return names[r.at:][:r.count] }

func part[T any](table []T, r run) []T { return table[r.at:][:r.count:r.count] }

type kindRow struct {
	name     run
	category Category
	// entries are sorted by value and spellings by name. A pair has params instead.
	entries, spellings, params run
}

// spelling is a name or an alias of an entry.
type spelling struct {
	name  run
	entry uint16
}

// Name returns the grammar's main name for the entry.
func (e *Entry) Name() string { return e.name.text() }

// Params returns the operands of an instruction in binary order, or those that follow an enumerant.
func (e *Entry) Params() []Param { return part(params[:], e.params) }

// Capabilities returns those of which any one enables the entry. For a capability, they are those that it implies.
func (e *Entry) Capabilities() []Capability { return part(capabilities[:], e.capabilities) }

// Extensions returns those of which any one provides the entry before its Version.
func (e *Entry) Extensions() []Extension { return part(extensions[:], e.extensions) }

// HasType reports an instruction whose first operand is the type of its result.
func (e *Entry) HasType() bool {
	return e.params.count > 0 && params[e.params.at].Kind == KindIdResultType
}

// HasResult reports an instruction that defines an id.
func (e *Entry) HasResult() bool {
	return e.HasType() || e.params.count > 0 && params[e.params.at].Kind == KindIdResult
}

func (k Kind) String() string { return kinds[k].name.text() }

// Category returns the kind's family.
func (k Kind) Category() Category { return kinds[k].category }

// Entries returns the members of an enumeration, in order of value.
func (k Kind) Entries() []Entry { return part(entries[:], kinds[k].entries) }

// ByValue returns the member of an enumeration that has a value, or nil.
func (k Kind) ByValue(value uint32) *Entry {
	list := k.Entries()
	low, high := 0, len(list)
	for low < high {
		if middle := (low + high) / 2; list[middle].Value < value {
			low = middle + 1
		} else {
			high = middle
		}
	}
	if low == len(list) || list[low].Value != value {
		return nil
	}
	return &list[low]
}

// ByName returns the member of an enumeration that has a name or alias, or nil. An opcode's name starts with "Op".
func (k Kind) ByName(name string) *Entry {
	list := part(spellings[:], kinds[k].spellings)
	i, found := slices.BinarySearchFunc(list, name, func(s spelling, name string) int { return cmp.Compare(s.name.text(), name) })
	if !found {
		return nil
	}
	return &entries[list[i].entry]
}

// NameOf returns the name of a member of an enumeration, or its number if it has none.
func (k Kind) NameOf(value uint32) string {
	if e := k.ByValue(value); e != nil {
		return e.Name()
	}
	return strconv.FormatUint(uint64(value), 10)
}

// KindNamed returns the kind that the grammar calls name.
func KindNamed(name string) (Kind, bool) {
	i := slices.IndexFunc(kinds[:], func(k kindRow) bool { return k.name.text() == name })
	return Kind(i), i >= 0
}

// Entry describes the instruction. It is nil if the grammar has no such opcode.
func (op Op) Entry() *Entry { return KindOp.ByValue(uint32(op)) }

// The names by which a module imports the extended instruction sets.
const (
	GLSLSet      = "GLSL.std.450"
	PrintfSet    = "NonSemantic.DebugPrintf"
	BreakSet     = "NonSemantic.DebugBreak"
	DebugInfoSet = "NonSemantic.Shader.DebugInfo.100"
)

// MaxNesting is the limit on constructs inside one another.
const MaxNesting = 1023

// IsVectorLength reports the counts of elements that a vector may have, and of columns that a matrix may.
func IsVectorLength(n int) bool { return n >= 2 && n <= 4 }
