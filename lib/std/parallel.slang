// Loops that use all cores.

/// Calls `body` with each index from zero up to `count`, in no order and on several threads, and waits for all of them.
public void parallelFor<I : __BuiltinIntegerType, F : IFunc<void, I>>(int64_t count, F body)
{
    if (count <= 0) return;
    if (__convert<int64_t>(__convert<I>(count - 1)) != count - 1) __trap("the indices of 'parallelFor' do not fit in the parameter of its body");
    shareRange(runIndices<I, F>, __convert<Ptr<uint8_t>>(__addressOf(body)), count, 1);
}

internal void runIndices<I : __BuiltinIntegerType, F : IFunc<void, I>>(Ptr<uint8_t> body, int64_t first, int64_t limit)
{
    for (var index = first; index < limit; index++) (*__convert<Ptr<F>>(body))(__convert<I>(index));
}

__intrinsic_op(parallel) internal void shareRange(functype(Ptr<uint8_t>, int64_t, int64_t) -> void run, Ptr<uint8_t> context, int64_t count, int64_t grain);
