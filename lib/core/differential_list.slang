// What derivatives need of std's containers, which the compiler reaches through these names.

/// Whether this code is being run by a derivative, which can follow elements only if they are moved one by one.
__intrinsic_op(isDifferentiated) bool __isDifferentiated();

/// A container whose differential may have any length, since a missing element counts as zero.
interface __IDifferentiableList : IDifferentiable
{
    /// Cuts a differential short, or pads it with zeros.
    static void __setCount(inout Differential list, int64_t count);

    /// Is `sum = dadd(sum, term)` in place, in time that depends only on the length of `term`.
    static void __accumulate(inout Differential sum, Differential term);
}

void __setCount<L : __IDifferentiableList>(inout L.Differential list, int64_t count) { L.__setCount(list, count); }
void __accumulate<L : __IDifferentiableList>(inout L.Differential sum, L.Differential term) { L.__accumulate(sum, term); }
