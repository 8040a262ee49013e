// Views of elements that lie side by side in memory. A span owns nothing, and the compiler keeps it
// from outliving what it was taken from.

/// A read-only view of consecutive elements.
[__NonEscapable]
public struct Span<T> : ISequence, IArray<T>
{
    public typealias Element = T;

    private Ptr<T> elements = nullptr;
    private int64_t size = 0;

    /// Makes an empty span.
    public __init() {}

    /// Views `count` values at `first`. The caller answers for how long they live.
    public __init(Ptr<T> first, int64_t count)
    {
        checkCount(count);
        elements = first;
        size = count;
    }

    __implicit_conversion(100)
    public __init(MutableSpan<T> view) { this = view.span(); }

    /// The number of elements.
    public property int64_t count { get { return size; } }

    /// The address of the first element.
    public property Ptr<T> data { get { return elements; } }

    /// The element at `index`, in place. An index out of range stops the program.
    public __subscript(int64_t index) -> T
    {
        [constref]
        ref
        {
            if (uint64_t(index) >= uint64_t(size)) __trap("span index out of range");
            return elements[index];
        }
    }

    public int getCount() { return int(size); }

    /// Views the elements from `start` up to, but without, `end`.
    public Span<T> slice(int64_t start, int64_t end)
    {
        checkSlice(start, end, size);
        return Span<T>(elements + start, end - start);
    }
}

/// A view of consecutive elements through which they can be changed.
[__NonEscapable]
public struct MutableSpan<T> : ISequence, IRWArray<T>, __IMutableView
{
    public typealias Element = T;

    private Ptr<T> elements = nullptr;
    private int64_t size = 0;

    /// Makes an empty span.
    public __init() {}

    /// Views `count` values at `first`. The caller answers for how long they live.
    public __init(Ptr<T> first, int64_t count)
    {
        checkCount(count);
        elements = first;
        size = count;
    }

    /// The number of elements.
    public property int64_t count { get { return size; } }

    /// The address of the first element.
    public property Ptr<T> data { get { return elements; } }

    /// The element at `index`, in place. An index out of range stops the program.
    public __subscript(int64_t index) -> T
    {
        [nonmutating]
        ref
        {
            if (uint64_t(index) >= uint64_t(size)) __trap("span index out of range");
            return elements[index];
        }
    }

    public int getCount() { return int(size); }

    /// Views the elements from `start` up to, but without, `end`.
    public MutableSpan<T> slice(int64_t start, int64_t end)
    {
        checkSlice(start, end, size);
        return MutableSpan<T>(elements + start, end - start);
    }

    /// Views the same elements, read-only.
    public Span<T> span() { return Span<T>(elements, size); }
}

public extension<T> Span<T>
{
    /// Views the elements from `start` on.
    public Span<T> slice(int64_t start) { return slice(start, size); }

    /// The elements at the ends, in place. An empty span stops the program.
    public property T first { [constref] ref { return this[0]; } }
    public property T last { [constref] ref { return this[size - 1]; } }
}

public extension<T> MutableSpan<T>
{
    /// Views the elements from `start` on.
    public MutableSpan<T> slice(int64_t start) { return slice(start, size); }

    /// The elements at the ends, in place. An empty span stops the program.
    public property T first { [nonmutating] ref { return this[0]; } }
    public property T last { [nonmutating] ref { return this[size - 1]; } }
}

public extension<T, let N : int> Array<T, N>
{
    /// Views the elements, read-only.
    [constref]
    public Span<T> span() { return Span<T>(__convert<Ptr<T>>(__addressOf(this)), N); }

    /// Views the elements, to change them.
    [mutating]
    public MutableSpan<T> mutableSpan() { return MutableSpan<T>(__convert<Ptr<T>>(&this), N); }
}

internal void checkSlice(int64_t start, int64_t end, int64_t count)
{
    if (uint64_t(end) > uint64_t(count) || uint64_t(start) > uint64_t(end)) __trap("slice out of range");
}

internal void checkCount(int64_t count)
{
    if (count < 0) __trap("the number of elements is negative");
}
