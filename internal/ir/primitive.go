package ir

import (
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
)

// Primitive is an entry in the one table of run-time services that both CPU back ends provide.
type Primitive uint8

// The primitives. Sizes are int64 bytes, and a range of no bytes may start at null. Paths, names and
// messages end with a NUL. Failed allocation stops the program.
const (
	Allocate   Primitive = iota // (size) -> pointer, aligned for any type; null for size 0
	Reallocate                  // (pointer or null, size) -> pointer
	Deallocate                  // (pointer or null)
	// AllocateObject (size) -> pointer is a faster Allocate for small blocks. The size is above zero,
	// and the block is aligned for any type of that size.
	AllocateObject
	FreeObject // (pointer, size) frees what AllocateObject gave for the same size, on any thread
	// CountRetain and CountRelease () only add one to a figure of the program's statistics.
	CountRetain
	CountRelease

	MoveBytes    // (to, from, size); the ranges may overlap
	CompareBytes // (a, b, size) -> int: -1, 0 or 1, by the first unsigned bytes that differ
	FindByte     // (bytes, size, byte int) -> int64: the index of the first such byte, or -1
	// FormatInt, FormatUint and FormatFloat are (buffer, capacity, spec, x) -> int64: C's snprintf
	// for one NUL-terminated conversion such as "%08llx" and one int64, uint64 or double.
	FormatInt
	FormatUint
	FormatFloat
	// ParseFloat (bytes, size, result *double) -> int64 is strtod in the C locale. It gives the length
	// of the longest prefix that is a number; if that is zero, so is the result.
	ParseFloat

	// The atomic operations give the old value of an int. They acquire, and release if they write.
	AtomicAdd32             // (*int, amount) -> int
	AtomicLoad32            // (*int) -> int
	AtomicCompareExchange32 // (*int, expected, desired) -> int; never fails spuriously
	// AtomicApply (place, size int, Combiner int, x uint64, expected uint64) -> uint64 is the same for an
	// unsigned integer of any size. It has no CombineMul, CombineMin or CombineMax.
	AtomicApply
	AtomicFence    // () acquires and releases
	StartThread    // (function (*uint8) -> void, argument) -> thread int64, never zero
	JoinThread     // (thread) waits for it to end; at most once
	LockMutex      // (*int), which is zero while it is unlocked; not recursive
	UnlockMutex    // (*int)
	ProcessorCount // () -> int, at least one
	// Parallel (function (*uint8, first int64, limit int64) -> void, context, count int64, grain int64) calls the function on any
	// threads, for ranges that cover zero up to count, and waits for all. Only the last range may be shorter than the grain.
	Parallel

	Write // (stream int: 1 or 2, pointer, size), in order with Printf
	// A file is an int64; StandardInput and its two siblings are always open. A negative result is a FileError.
	OpenFile   // (path, FileMode int) -> file
	ReadFile   // (file, buffer, size) -> the count read, which is short only at the end of the file
	ReadLine   // (file, buffer, size) -> as ReadFile, but it also stops after a newline
	WriteFile  // (file, bytes, size) -> 0; it may be buffered
	SeekFile   // (file, offset, origin int: 0 start, 1 current, 2 end) -> the new position
	FlushFile  // (file) -> 0
	CloseFile  // (file) -> 0; the file is closed even on an error. A standard stream is only flushed
	RemoveFile // (path) -> 0; also of an empty directory

	ArgumentCount       // () -> int, counting the program's name
	Argument            // (index int) -> text that outlives main, or null if there is none
	EnvironmentVariable // (name) -> text that outlives main, or null if it is not set
	MonotonicClock      // () -> int64 nanoseconds from some fixed time
	Sleep               // (nanoseconds int64)
	Entropy             // () -> uint64 that differs from run to run
	Abort               // (message) stops the program like OpTrap, with text made at run time
	Exit                // (code int) flushes every file and ends the program, running no cleanup

	primitiveCount
)

// The files that every program has.
const (
	StandardInput = iota
	StandardOutput
	StandardError
)

// FileMode is how OpenFile opens a file.
type FileMode int32

// The modes, with those of C's fopen.
const (
	FileRead      FileMode = iota // "r"
	FileWrite                     // "w"
	FileAppend                    // "a"
	FileUpdate                    // "r+"
	FileCreateNew                 // "wx"
)

// FileError is why an operation on a file failed, in the same terms on every system.
type FileError int64

// The file errors.
const (
	FileFailed FileError = -1 - iota // for a reason that is not listed
	FileNotFound
	FileDenied
	FileExists
	FileIsDirectory
	FileNoSpace
	FileInvalid // a bad mode or position, or an operation that the file's mode or kind does not allow
	FileTooMany
)

// primitiveType is a type in the table of primitives, which belongs to no module.
type primitiveType uint8

const (
	noResult   primitiveType = iota
	bytesType                // *uint8
	bufferType               // *uint8 to memory that the primitive may change or free
	wordType                 // *int
	doubleOutType
	threadType
	rangeWorkType
	int32Type
	int64Type
	uint64Type
	doubleType
)

type primitiveTypes []primitiveType

type primitiveEntry struct {
	name   string
	params primitiveTypes
	result primitiveType
}

var primitives = [primitiveCount]primitiveEntry{
	Allocate:       {"allocate", primitiveTypes{int64Type}, bytesType},
	Reallocate:     {"reallocate", primitiveTypes{bufferType, int64Type}, bytesType},
	Deallocate:     {"deallocate", primitiveTypes{bufferType}, noResult},
	AllocateObject: {"allocateObject", primitiveTypes{int64Type}, bytesType},
	FreeObject:     {"freeObject", primitiveTypes{bufferType, int64Type}, noResult},
	CountRetain:    {"countRetain", nil, noResult},
	CountRelease:   {"countRelease", nil, noResult},

	MoveBytes:    {"moveBytes", primitiveTypes{bufferType, bytesType, int64Type}, noResult},
	CompareBytes: {"compareBytes", primitiveTypes{bytesType, bytesType, int64Type}, int32Type},
	FindByte:     {"findByte", primitiveTypes{bytesType, int64Type, int32Type}, int64Type},
	FormatInt:    {"formatInt", primitiveTypes{bufferType, int64Type, bytesType, int64Type}, int64Type},
	FormatUint:   {"formatUint", primitiveTypes{bufferType, int64Type, bytesType, uint64Type}, int64Type},
	FormatFloat:  {"formatFloat", primitiveTypes{bufferType, int64Type, bytesType, doubleType}, int64Type},
	ParseFloat:   {"parseFloat", primitiveTypes{bytesType, int64Type, doubleOutType}, int64Type},

	AtomicAdd32:             {"atomicAdd32", primitiveTypes{wordType, int32Type}, int32Type},
	AtomicLoad32:            {"atomicLoad32", primitiveTypes{wordType}, int32Type},
	AtomicCompareExchange32: {"atomicCompareExchange32", primitiveTypes{wordType, int32Type, int32Type}, int32Type},
	AtomicApply:             {"atomicApply", primitiveTypes{bufferType, int32Type, int32Type, uint64Type, uint64Type}, uint64Type},
	AtomicFence:             {"atomicFence", nil, noResult},
	StartThread:             {"startThread", primitiveTypes{threadType, bufferType}, int64Type},
	JoinThread:              {"joinThread", primitiveTypes{int64Type}, noResult},
	LockMutex:               {"lockMutex", primitiveTypes{wordType}, noResult},
	UnlockMutex:             {"unlockMutex", primitiveTypes{wordType}, noResult},
	ProcessorCount:          {"processorCount", nil, int32Type},
	Parallel:                {"parallel", primitiveTypes{rangeWorkType, bufferType, int64Type, int64Type}, noResult},

	Write:      {"write", primitiveTypes{int32Type, bytesType, int64Type}, noResult},
	OpenFile:   {"openFile", primitiveTypes{bytesType, int32Type}, int64Type},
	ReadFile:   {"readFile", primitiveTypes{int64Type, bufferType, int64Type}, int64Type},
	ReadLine:   {"readLine", primitiveTypes{int64Type, bufferType, int64Type}, int64Type},
	WriteFile:  {"writeFile", primitiveTypes{int64Type, bytesType, int64Type}, int64Type},
	SeekFile:   {"seekFile", primitiveTypes{int64Type, int64Type, int32Type}, int64Type},
	FlushFile:  {"flushFile", primitiveTypes{int64Type}, int64Type},
	CloseFile:  {"closeFile", primitiveTypes{int64Type}, int64Type},
	RemoveFile: {"removeFile", primitiveTypes{bytesType}, int64Type},

	ArgumentCount:       {"argumentCount", nil, int32Type},
	Argument:            {"argument", primitiveTypes{int32Type}, bytesType},
	EnvironmentVariable: {"environmentVariable", primitiveTypes{bytesType}, bytesType},
	MonotonicClock:      {"monotonicClock", nil, int64Type},
	Sleep:               {"sleep", primitiveTypes{int64Type}, noResult},
	Entropy:             {"entropy", nil, uint64Type},
	Abort:               {"abort", primitiveTypes{bytesType}, noResult},
	Exit:                {"exit", primitiveTypes{int32Type}, noResult},
}

// PrimitiveByName finds the primitive that String names.
func PrimitiveByName(name string) (Primitive, bool) {
	i := slices.IndexFunc(primitives[:], func(e primitiveEntry) bool { return e.name == name })
	return Primitive(max(i, 0)), i >= 0
}

// String returns the primitive's name in the core module and in the text form.
func (p Primitive) String() string { return primitives[p].name }

// UsesHeap reports the primitives that allocate or free.
func (p Primitive) UsesHeap() bool { return p <= FreeObject }

// Signature returns the primitive's type.
func (p Primitive) Signature(ts *Types) *Signature {
	sig := &Signature{Result: primitives[p].result.in(ts)}
	for _, t := range primitives[p].params {
		sig.Params = append(sig.Params, Param{Type: t.in(ts)})
	}
	return sig
}

// Changes reports whether the primitive may change or free what its given argument points to.
func (p Primitive) Changes(argument int) bool {
	t := primitives[p].params[argument]
	return t == bufferType || t == doubleOutType || t == wordType && p != AtomicLoad32
}

func (t primitiveType) in(ts *Types) *Type {
	switch t {
	case bytesType, bufferType:
		return ts.Bytes()
	case wordType:
		return ts.Pointer(ts.Scalar(scalar.Int32))
	case doubleOutType:
		return ts.Pointer(ts.Scalar(scalar.Double))
	case threadType:
		return ts.Function(&Signature{Params: []Param{{Type: ts.Bytes()}}, Result: ts.Void()})
	case rangeWorkType:
		index := Param{Type: int64Type.in(ts)}
		return ts.Function(&Signature{Params: []Param{{Type: ts.Bytes()}, index, index}, Result: ts.Void()})
	case int32Type:
		return ts.Scalar(scalar.Int32)
	case int64Type:
		return ts.Scalar(scalar.Int64)
	case uint64Type:
		return ts.Scalar(scalar.Uint64)
	case doubleType:
		return ts.Scalar(scalar.Double)
	}
	return ts.Void()
}

// MayUseThreads reports whether the module's code can run on two threads at once: it starts one,
// exports a function other than main, or both calls C and takes a function's address, and so may give C a callback.
func (m *Module) MayUseThreads() bool {
	var callsC, takesAddress bool
	for _, f := range m.Funcs {
		if f.Body == nil {
			callsC = true
			continue
		}
		if f.Symbol != "" && f.Symbol != "main" {
			return true
		}
		for inst := range f.Each(OpRuntime, OpFunc) {
			if inst.Op == OpRuntime && (Primitive(inst.Imm) == StartThread || Primitive(inst.Imm) == Parallel) {
				return true
			}
			takesAddress = takesAddress || inst.Op == OpFunc
		}
	}
	return callsC && takesAddress
}
