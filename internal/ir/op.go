package ir

// Op is an instruction's operation.
type Op uint8

// The operations. "Numeric" means a scalar, vector or matrix; operations on those work
// element by element on operands of one type, with package scalar's meaning.
const (
	OpInvalid Op = iota

	OpParam  // a Region's parameter
	OpResult // one of an instruction's Results

	OpConst  // the scalar with scalar.Bits Imm
	OpZero   // all-zero bytes of any plain type (or of an owned one whose Zeroable is set)
	OpString // *uint8 to the static bytes of Text and a NUL
	OpGlobal // the place of Global
	OpFunc   // Func as a value

	OpUnary   // (x) with scalar.Op Imm
	OpBinary  // (x, y) with scalar.Op Imm; comparisons also take two pointers or functions
	OpMath    // (x...) with scalar.Math Imm
	OpSelect  // (cond, x, y) of a plain type; cond is a bool, or bools in the shape of x
	OpConvert // (x) to another element type in the same shape; between pointers or handles; pointer to and from a 64-bit integer
	OpBitcast // (x) as a plain type of the same size

	OpMake    // (parts...) a struct, array, vector (of scalars) or matrix (of rows)
	OpSplat   // (x) in every element of a vector or matrix
	OpExtract // (x) part Imm of a plain struct, array, vector or matrix

	OpVar     // a new place. One of plain type is stored to before it is read; one of owned type starts empty
	OpField   // (place) the place of field Imm of a struct
	OpElement // (place, index) the place of an element of an array or vector, or of a row; any integer index, in range unless it is in a shader
	OpOffset  // (pointer, count) the pointer moved by a count of pointees: an int64, or on a GPU any integer
	OpLoad    // (place); here and in a Store, Imm is the alignment of a device address, or zero
	OpStore   // (place, x)

	OpPack    // (x) as case Imm of a union
	OpTag     // (place) of a union: its uint32 tag, which is the case plus one, or zero if it holds nothing
	OpPayload // (place) of a union: the place of case Imm

	OpInit    // (place, x) fills an empty place
	OpTake    // (place) empties a full place and gives its value
	OpCopy    // (place) a new value, from the type's Copy
	OpDestroy // (x) ends a value with the type's Destroy; with a pointer operand, takes from that place first
	OpDrop    // (place) destroys what a tracked place holds, if anything, last part first, and leaves it empty
	OpForget  // (x) ends a value with no cleanup
	// OpNew (storage?) is the first reference to an object whose fields are empty. The object is on the heap, or
	// in the given place of its type's Storage, which must outlast every reference and is not freed by the last.
	OpNew
	// OpObject (place) of a reference: the place of its object's fields, which lasts as long as the object.
	OpObject
	// OpBorrow (place) gives the same place a name. Until its last use, no tracked place that it
	// depends on may be emptied; nor replaced or passed ByInOut, if it depends through a Lends call.
	OpBorrow

	// OpCall (args...) calls Func, and OpCallValue (f, args...) a function value. If the callee throws,
	// Regions[0] is the handler: its one Param is the error, and it cannot fall back into the code after the call.
	OpCall
	OpCallValue
	// OpSpread (first, limit, args...) calls Func (index, args...), which gives and throws nothing, for each uint index in
	// [first, limit), in no order and perhaps in vector lanes. Imm, if not zero, is the count of lanes that a gang must
	// have: it takes consecutive indices from first, and is a wave.
	OpSpread
	OpRuntime // (args...) calls Primitive Imm
	// OpPrintf (args...) prints by the format Text and gives nothing. In Legal code each conversion is one of C's,
	// with an operand of exactly its type: int, uint, int64 or uint64 (with ll), double, or a pointer.
	OpPrintf

	// OpContents (handle) is the place of a buffer's contents: its element, or an array of no stated length. With Imm 1
	// it is the place of an append or consume buffer's counter. (handle, offset) is the place of any type at a uint byte offset.
	OpContents
	OpLength     // (handle) the uint count of a buffer's elements, or of a byte-address buffer's bytes; (place) of a Block's last field
	OpNonUniform // (x) the same value, which may differ between threads when it selects a resource
	// OpInterpolate (x, where?) is the input that x was read from, evaluated at Interpolation Imm.
	OpInterpolate
	OpAsm  // (args...) runs Asm, which may read and write the places among its arguments, and any global or buffer
	OpHash // (text) the int hash of a string that a GPU program knows when compiling
	// OpRepack (to, from) fills the place to with the scalars of the place from, as words: see package anyvalue.
	OpRepack

	// The operations of threads on the CPU that work together. Package kernel leaves none of them.
	OpBarrier // waits for the other threads of the group
	// OpAtomic (place, x?, expected?) changes a number by Combiner Imm, and gives the old one. It acquires and releases.
	OpAtomic
	OpWave // (args...) as WaveForm describes

	// The operations on Lanes. A lane that is off in the mask of an access touches no memory, and reads as zero.
	OpAny      // (mask) whether a lane is on
	OpMaskBits // (mask) a uint64 with bit i set if lane i is on
	OpLane     // (x, index) one lane; any integer index, modulo the count of lanes
	OpWithLane // (x, index, scalar) x with that lane replaced
	OpShuffle  // (x, y, indices) for each int index, that lane of x followed by y, modulo their count
	// OpWorthLanes (mask) is the condition of an If whose arms do the same, the first in as many lanes as the mask has.
	// It may give either answer. Package simd gives one for each level.
	OpWorthLanes
	OpLoadLanes  // (pointer, mask) consecutive scalars, whatever the pointee
	OpStoreLanes // (pointer, x, mask)
	// OpGather (pointer, offsets, mask) reads each lane Imm times its offset in bytes past the pointer. Offsets are
	// integers of 32 or 64 bits. With a null pointer and Imm 1, uint64 offsets are addresses.
	OpGather
	OpScatter // (pointer, offsets, x, mask) writes likewise, in the order of the lanes
	// OpMachine (args...) is the C in Text, where $0 is the first operand. If $r stands for the result it is a
	// statement, else an expression. Only the last step of package simd makes it, and only the C back end takes it.
	OpMachine

	OpBlock  // runs Regions[0]
	OpIf     // (cond) runs Regions[0] or Regions[1]
	OpLoop   // (initial...) runs Regions[0], whose Params take the arguments and those of each Continue
	OpSwitch // (x) runs the region whose Cases hold the integer x, else the last region
	// OpDefer runs Regions[0] whenever control leaves the enclosing region after passing this point, after
	// the terminator's operands are computed. The body ends with an Exit that targets the Defer, and leaves no other way.
	OpDefer

	OpExit        // (results...) leaves Target
	OpContinue    // (params...) starts the Loop Target again
	OpReturn      // (x?)
	OpThrow       // (error)
	OpTrap        // stops the program with the message Text and this source line; runs no cleanup
	OpKill        // ends a fragment without output; runs no cleanup
	OpUnreachable // control never gets here

	opCount
)

// IsTerminator reports whether op ends a region.
func (op Op) IsTerminator() bool { return op >= OpExit }
