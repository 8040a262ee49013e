// Derivatives flow through the elements of lists, and through spans of them.

// In the differential of a list, a missing element counts as zero.
public extension<T : IDifferentiable> List<T> : __IDifferentiableList
{
    public typealias Differential = List<T.Differential>;

    [Differentiable]
    public static Differential dzero() { return Differential(); }

    [Differentiable]
    public static Differential dadd(Differential a, Differential b)
    {
        Differential sum;
        sum.reserve(max(a.count, b.count));
        for (int64_t i = 0; i < a.count || i < b.count; i++)
        {
            if (i >= a.count) sum.push(T.dadd(T.dzero(), b[i]));
            else if (i >= b.count) sum.push(T.dadd(a[i], T.dzero()));
            else sum.push(T.dadd(a[i], b[i]));
        }
        return sum;
    }

    [Differentiable]
    public static void __setCount(inout Differential list, int64_t count)
    {
        list.shorten(count);
        list.makeRoom(count);
        let elements = list.elements;
        for (var i = list.used; i < count; i++) initializeAt(elements + i, T.dzero());
        list.used = count;
    }

    public static void __accumulate(inout Differential sum, Differential term)
    {
        if (sum.count < term.count) __setCount(sum, term.count);
        for (int64_t i = 0; i < term.count; i++) sum[i] = T.dadd(sum[i], term[i]);
    }
}

// A span's differential says where the derivatives of its elements are.
public extension<T : IDifferentiable> Span<T> : IDifferentiablePtrType
{
    public typealias Differential = MutableSpan<T.Differential>;
}

public extension<T : IDifferentiable> MutableSpan<T> : IDifferentiablePtrType
{
    public typealias Differential = MutableSpan<T.Differential>;
}
