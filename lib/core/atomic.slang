// Memory that threads change without tearing. Lowering builds each instruction from the names of
// the parameters: see internal/lower/atomic.go.

interface IAtomicable {}
interface IArithmeticAtomicable : IAtomicable, IArithmetic {}
interface IBitAtomicable : IArithmeticAtomicable, IInteger {}

[__LoadedWith(IAtomicable, IArithmeticAtomicable)]
extension<T : __BuiltinArithmeticType> T : IArithmeticAtomicable {}
[__LoadedWith(IBitAtomicable)]
extension<T : __BuiltinIntegerType> T : IBitAtomicable {}

/// How an atomic operation is ordered with the other accesses of its thread.
enum MemoryOrder
{
    Relaxed,
    Acquire,
    Release,
    AcquireRelease,
    SeqCst,
}

/// A T in a buffer or in groupshared memory, which is laid out as a T and reached only by atomic operations.
/// Those that give a T give the one that was there before.
struct Atomic<T : IAtomicable>
{
    __implicit_conversion(150) __intrinsic_op(bitcast) __init(T value);

    [__ref] __intrinsic_op(atomicLoad) T load(MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicStore) void store(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicExchange) T exchange(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicCompareExchange) T compareExchange(
        T compareValue, T value, MemoryOrder order = MemoryOrder.Relaxed, MemoryOrder failOrder = MemoryOrder.Relaxed);
}

extension<T : IArithmeticAtomicable> Atomic<T>
{
    [__ref] __intrinsic_op(atomicAdd) T add(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicSub) T sub(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicMax) T max(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicMin) T min(T value, MemoryOrder order = MemoryOrder.Relaxed);
}

extension<T : IArithmeticAtomicable> Atomic<T>
{
    [__ref] __intrinsic_op(atomicAdd) void reduceAdd(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicSub) void reduceSub(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicMax) void reduceMax(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicMin) void reduceMin(T value, MemoryOrder order = MemoryOrder.Relaxed);
}

extension<T : IBitAtomicable> Atomic<T>
{
    [__ref] __intrinsic_op(atomicAnd) T and(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicOr) T or(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicXor) T xor(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicIncrement) T increment(MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicDecrement) T decrement(MemoryOrder order = MemoryOrder.Relaxed);
}

extension<T : IBitAtomicable> Atomic<T>
{
    [__ref] __intrinsic_op(atomicAnd) void reduceAnd(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicOr) void reduceOr(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicXor) void reduceXor(T value, MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicIncrement) void reduceInc(MemoryOrder order = MemoryOrder.Relaxed);
    [__ref] __intrinsic_op(atomicDecrement) void reduceDec(MemoryOrder order = MemoryOrder.Relaxed);
}

// The operators give the new value. V keeps other types from being taken for an Atomic.

T operator+=<T : IArithmeticAtomicable, V : __BuiltinType>(__ref Atomic<T> dest, V value)
{
    return dest.add(__convert<T>(value)) + __convert<T>(value);
}

T operator-=<T : IArithmeticAtomicable, V : __BuiltinType>(__ref Atomic<T> dest, V value)
{
    return dest.sub(__convert<T>(value)) - __convert<T>(value);
}

T operator&=<T : IBitAtomicable, V : __BuiltinType>(__ref Atomic<T> dest, V value)
{
    return dest.and(__convert<T>(value)) & __convert<T>(value);
}

T operator|=<T : IBitAtomicable, V : __BuiltinType>(__ref Atomic<T> dest, V value)
{
    return dest.or(__convert<T>(value)) | __convert<T>(value);
}

T operator^=<T : IBitAtomicable, V : __BuiltinType>(__ref Atomic<T> dest, V value)
{
    return dest.xor(__convert<T>(value)) ^ __convert<T>(value);
}

__prefix T operator++<T : IBitAtomicable>(__ref Atomic<T> dest) { return dest.increment() + T(1); }
__prefix T operator--<T : IBitAtomicable>(__ref Atomic<T> dest) { return dest.decrement() - T(1); }
__postfix T operator++<T : IBitAtomicable>(__ref Atomic<T> dest) { return dest.increment(); }
__postfix T operator--<T : IBitAtomicable>(__ref Atomic<T> dest) { return dest.decrement(); }

// HLSL's functions, on any number in a buffer, in groupshared memory or in a texture.

__intrinsic_op(atomicAdd) void InterlockedAdd<T : IArithmeticAtomicable>(__ref T dest, T value);
__intrinsic_op(atomicAdd)
void InterlockedAdd<T : IArithmeticAtomicable, U : IAtomicable>(__ref T dest, T value, out U original);

__intrinsic_op(atomicMax) void InterlockedMax<T : IArithmeticAtomicable>(__ref T dest, T value);
__intrinsic_op(atomicMax)
void InterlockedMax<T : IArithmeticAtomicable, U : IAtomicable>(__ref T dest, T value, out U original);

__intrinsic_op(atomicMin) void InterlockedMin<T : IArithmeticAtomicable>(__ref T dest, T value);
__intrinsic_op(atomicMin)
void InterlockedMin<T : IArithmeticAtomicable, U : IAtomicable>(__ref T dest, T value, out U original);

__intrinsic_op(atomicAnd) void InterlockedAnd<T : IArithmeticAtomicable>(__ref T dest, T value);
__intrinsic_op(atomicAnd)
void InterlockedAnd<T : IArithmeticAtomicable, U : IAtomicable>(__ref T dest, T value, out U original);

__intrinsic_op(atomicOr) void InterlockedOr<T : IArithmeticAtomicable>(__ref T dest, T value);
__intrinsic_op(atomicOr)
void InterlockedOr<T : IArithmeticAtomicable, U : IAtomicable>(__ref T dest, T value, out U original);

__intrinsic_op(atomicXor) void InterlockedXor<T : IArithmeticAtomicable>(__ref T dest, T value);
__intrinsic_op(atomicXor)
void InterlockedXor<T : IArithmeticAtomicable, U : IAtomicable>(__ref T dest, T value, out U original);

__intrinsic_op(atomicExchange) void InterlockedExchange<T : IAtomicable>(__ref T dest, T value);
__intrinsic_op(atomicExchange)
void InterlockedExchange<T : IAtomicable, U : IAtomicable>(__ref T dest, T value, out U original);

__intrinsic_op(atomicCompareExchange)
void InterlockedCompareExchange<T : IAtomicable, U : IAtomicable>(__ref T dest, T compareValue, T value, out U original);

__intrinsic_op(atomicCompareExchange)
void InterlockedCompareStore<T : IAtomicable>(__ref T dest, T compareValue, T value);

__intrinsic_op(atomicCompareExchange)
void InterlockedCompareExchangeFloatBitwise(__ref float dest, float compareValue, float value);

__intrinsic_op(atomicCompareExchange)
void InterlockedCompareExchangeFloatBitwise(__ref float dest, float compareValue, float value, out float original);

__intrinsic_op(atomicCompareExchange)
void InterlockedCompareStoreFloatBitwise<T : IAtomicable>(__ref T dest, T compareValue, T value);

void InterlockedAddF16Emulated(Ptr<half> dest, half value, out half original)
{
    InterlockedAdd(*dest, value, original);
}

__intrinsic_op(atomicAdd) half2 __addHalves(__ref half2 dest, half2 value);
void InterlockedAddF16x2(Ptr<half2> dest, half2 value, out half2 original) { original = __addHalves(*dest, value); }

// The methods of Atomic, on any number. slangc does not document these, but programs call them.

__intrinsic_op(atomicExchange) T __atomic_exchange<T : IAtomicable>(__ref T dest, T value, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicAdd) T __atomic_add<T : IAtomicable>(__ref T dest, T value, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicSub) T __atomic_sub<T : IAtomicable>(__ref T dest, T value, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicMax) T __atomic_max<T : IAtomicable>(__ref T dest, T value, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicMin) T __atomic_min<T : IAtomicable>(__ref T dest, T value, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicAnd) T __atomic_and<T : IAtomicable>(__ref T dest, T value, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicOr) T __atomic_or<T : IAtomicable>(__ref T dest, T value, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicXor) T __atomic_xor<T : IAtomicable>(__ref T dest, T value, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicIncrement) T __atomic_increment<T : IBitAtomicable>(__ref T dest, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicDecrement) T __atomic_decrement<T : IBitAtomicable>(__ref T dest, MemoryOrder order = MemoryOrder.Relaxed);
__intrinsic_op(atomicCompareExchange) T __atomic_compare_exchange<T : IAtomicable>(
    __ref T dest, T compareValue, T value, MemoryOrder order = MemoryOrder.Relaxed, MemoryOrder failOrder = MemoryOrder.Relaxed);
