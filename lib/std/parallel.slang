// Loops that use all cores.

/// Calls `body` with each index from zero up to `count`, in no order and on several threads, and waits for all of them.
public void parallelFor<I : __BuiltinIntegerType, F : IFunc<void, I>>(int64_t count, F body)
{
    if (count <= 0) return;
    if (__convert<int64_t>(__convert<I>(count - 1)) != count - 1) __trap("the indices of 'parallelFor' do not fit in the parameter of its body");
    shareRange(runIndices<I, F>, __convert<Ptr<uint8_t>>(__addressOf(body)), count, 1);
}

/// Spreads whole gangs over lanes. The rest run alone, which is faster if they are few.
internal void runIndices<I : __BuiltinIntegerType, F : IFunc<void, I>>(Ptr<uint8_t> context, int64_t first, int64_t limit)
{
    const int64_t gang = 16, most = 1 << 30;
    let body = __convert<Ptr<F>>(context);
    while (limit - first >= gang)
    {
        let count = min(limit - first, most) / gang * gang;
        spread(runIndex<I, F>, uint(count), __convert<I>(first), body);
        first += count;
    }
    for (; first < limit; first++) (*body)(__convert<I>(first));
}

internal void runIndex<I : __BuiltinIntegerType, F : IFunc<void, I>>(uint offset, I first, Ptr<F> body) { (*body)(first + __convert<I>(offset)); }

__intrinsic_op(parallel) internal void shareRange(functype(Ptr<uint8_t>, int64_t, int64_t) -> void run, Ptr<uint8_t> context, int64_t count, int64_t grain);

/// Calls a function that it is given by name with each offset below `count`, perhaps in vector lanes.
__intrinsic_op(spread) internal void spread<A, B>(functype(uint, A, B) -> void run, uint count, A a, B b);
