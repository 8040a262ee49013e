/// A growable array that owns its elements. Copying a list copies them, first to last, so a list is
/// move-only if they are. Destroying it destroys them, last to first.
[__ListLiteral]
public struct List<T> : ISequence, IRWArray<T>
{
    public typealias Element = T;

    // The first `used` of the `capacity` places in `elements` hold values.
    private Ptr<T> elements = nullptr;
    private int64_t used = 0;
    private int64_t capacity = 0;

    /// Makes an empty list, which allocates nothing.
    public __init() {}

    public __copy(This other)
    {
        elements = allocate<T>(other.used);
        used = other.used;
        capacity = other.used;
        for (int64_t i = 0; i < other.used; i++) initializeAt(elements + i, other.elements[i]);
    }

    __deinit()
    {
        truncate(0);
        deallocate(elements);
    }

    /// The number of elements.
    public property int64_t count
    {
        [ForceInline] get { return used; }
    }

    /// The address of the first element. It stays valid when the list is moved, but not when it grows.
    public property Ptr<T> data
    {
        [ForceInline] get { return elements; }
    }

    /// The element at `index`, in place. An index out of range stops the program.
    public __subscript(int64_t index) -> T
    {
        [ForceInline]
        ref
        {
            if (uint64_t(index) >= uint64_t(used)) __trap("list index out of range");
            return elements[index];
        }
    }

    public int getCount() { return int(used); }

    /// Views the elements, read-only.
    [ForceInline]
    public Span<T> span() { return Span<T>(elements, used); }

    /// Views the elements, to change them.
    [ForceInline] [mutating]
    public MutableSpan<T> mutableSpan() { return MutableSpan<T>(elements, used); }

    /// Adds `value` at the end, in amortized constant time.
    [ForceInline] [mutating]
    public void push(__consuming T value)
    {
        if (used == capacity) setCapacity(used == 0 ? 4 : used * 2);
        initializeAt(elements + used++, __move(value));
    }

    /// Removes the last element and returns it. An empty list stops the program.
    [ForceInline] [mutating]
    public T pop()
    {
        if (used == 0) __trap("pop from an empty list");
        return moveFrom(elements + --used);
    }

    /// Destroys elements at the end, or adds default-initialized ones, until there are `newCount`.
    [ForceInline] [mutating]
    public void resize(int64_t newCount)
    {
        if (newCount < 0) __trap("the number of elements is negative");
        if (newCount > capacity) setCapacity(newCount > used * 2 ? newCount : used * 2);
        truncate(newCount);
        for (var i = used; i < newCount; i++) initializeAt(elements + i, __default<T>());
        used = newCount;
    }

    /// Destroys all elements, and keeps their storage for new ones.
    [mutating]
    public void clear() { truncate(0); }

    /// Makes room for `total` elements in all, so that growing to that many allocates nothing more.
    [ForceInline] [mutating]
    public void reserve(int64_t total)
    {
        if (total > capacity) setCapacity(total);
    }

    [mutating]
    private void truncate(int64_t newCount)
    {
        if (__isOwned<T>())
            while (used > newCount) destroyAt(elements + --used);
        else if (used > newCount)
            used = newCount;
    }

    [ForceInline] [mutating]
    private void setCapacity(int64_t newCapacity)
    {
        elements = reallocate(elements, newCapacity);
        capacity = newCapacity;
    }
}
