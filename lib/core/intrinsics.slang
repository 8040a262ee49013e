// The operations that core and std are built on. Lowering expands each at its call. The intrinsics
// that programs call by name, such as `sin` and `printf`, stand with their topics.

/// Converts between numbers, enums and pointers, element by element.
__intrinsic_op(convert) To __convert<To, From>(From value);

/// Picks each element from `ifTrue` or `ifFalse`.
__intrinsic_op(select) T __select<T : __Shape>(T.Bool condition, T ifTrue, T ifFalse);

/// Stops the program with a literal message, reported at the user's call where that is known.
__intrinsic_op(trap) void __trap(NativeString message);

/// Stops the program with a message that was made at run time.
__intrinsic_op(abort) void __abort(NativeString message);

/// The distance in bytes between the elements of an array of T.
__intrinsic_op(strideOf) int64_t __strideOf<T>();

/// Whether copying or destroying a T does more than copy or drop its bytes.
__intrinsic_op(isOwned) bool __isOwned<T>();

/// The value that `T x;` gives. It is an error where that would leave `x` empty.
__intrinsic_op(defaultOf) T __default<T>();

/// A T of unspecified bytes, which the caller must fill by __initializeAt.
__intrinsic_op(uninitialized) T __uninitialized<T>();

/// Stores `value` in raw storage, destroying nothing.
__intrinsic_op(initializeAt) void __initializeAt<T>(Ptr<T> storage, __consuming T value);

// The heap. Failure to allocate stops the program. Null is a valid block of no bytes.
__intrinsic_op(allocate) Ptr<uint8_t> __allocate(int64_t size);
__intrinsic_op(reallocate) Ptr<uint8_t> __reallocate(Ptr<uint8_t> block, int64_t size);
__intrinsic_op(deallocate) void __deallocate(Ptr<uint8_t> block);

/// Copies bytes between ranges that may overlap.
__intrinsic_op(moveBytes) void __moveBytes(Ptr<uint8_t> to, Ptr<uint8_t> from, int64_t size);

/// Gives -1, 0 or 1, by the first bytes that differ.
__intrinsic_op(compareBytes) int __compareBytes(Ptr<uint8_t> a, Ptr<uint8_t> b, int64_t size);

/// Writes bytes to stream 1 (standard output) or 2 (standard error).
__intrinsic_op(write) void __write(int stream, Ptr<uint8_t> bytes, int64_t size);

// C's snprintf for one conversion. Each returns the length of the whole text, whatever part fitted.
__intrinsic_op(formatInt) int64_t __formatInt(Ptr<uint8_t> buffer, int64_t capacity, NativeString spec, int64_t x);
__intrinsic_op(formatUint) int64_t __formatUint(Ptr<uint8_t> buffer, int64_t capacity, NativeString spec, uint64_t x);
__intrinsic_op(formatFloat) int64_t __formatFloat(Ptr<uint8_t> buffer, int64_t capacity, NativeString spec, double x);

/// The address of a place that need not be mutable.
__intrinsic_op(convert) Ptr<T> __addressOf<T>(__constref T place);
