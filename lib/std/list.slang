// The struct holds what most programs use. The rest is in extensions, which are read only when named.

/// A growable array that owns its elements. Copying a list copies them, first to last, so a list is
/// move-only if they are. Destroying it destroys them, last to first.
[__ListLiteral]
public struct List<T> : ISequence, IRWArray<T>
{
    public typealias Element = T;

    // The first `used` of the `room` places in `elements` hold values.
    private Ptr<T> elements = nullptr;
    private int64_t used = 0;
    private int64_t room = 0;

    /// Makes an empty list, which allocates nothing.
    public __init() {}

    public __copy(This other)
    {
        // A derivative follows a list only into storage that setRoom gives it.
        elements = __isDifferentiated() ? nullptr : allocate<T>(other.used);
        room = __isDifferentiated() ? 0 : other.used;
        used = 0;
        if (__isDifferentiated()) makeRoom(other.used);
        copyElements(elements, other.elements, other.used);
        used = other.used;
    }

    __deinit()
    {
        shorten(0);
        deallocate(elements);
    }

    /// The number of elements.
    public property int64_t count { get { return used; } }
    public int getCount() { return int(used); }

    /// The address of the first element. It stays valid when the list is moved, but not when it grows.
    public property Ptr<T> data { get { return elements; } }

    /// The element at `index`, in place. An index out of range stops the program.
    public __subscript(int64_t index) -> T
    {
        ref
        {
            if (uint64_t(index) >= uint64_t(used)) __trap("list index out of range");
            return elements[index];
        }
    }

    /// Adds `value` at the end, in amortized constant time.
    [mutating]
    public void push(__consuming T value)
    {
        if (used == room) setRoom(used == 0 ? 4 : used * 2);
        initializeAt(elements + used++, __move(value));
    }

    /// Removes the last element and returns it. An empty list stops the program.
    [mutating]
    public T pop()
    {
        if (used == 0) __trap("pop from an empty list");
        return moveFrom(elements + --used);
    }

    /// Destroys elements at the end, or adds default-initialized ones, until there are `newCount`.
    [mutating]
    public void resize(int64_t newCount)
    {
        checkCount(newCount);
        makeRoom(newCount);
        shorten(newCount);
        for (var i = used; i < newCount; i++) initializeAt(elements + i, __default<T>());
        used = newCount;
    }

    /// Destroys all elements, and keeps their storage for new ones.
    [mutating]
    public void clear() { shorten(0); }

    /// Each element is out of the list before it is destroyed, so its `__deinit` may use the list.
    [mutating]
    private void shorten(int64_t newCount)
    {
        if (__isOwned<T>())
            while (used > newCount) moveFrom(elements + --used);
        else if (used > newCount)
            used = newCount;
    }

    /// Grows at least twofold if at all, so that growing by steps takes linear time.
    [mutating]
    private void makeRoom(int64_t total)
    {
        if (total > room) setRoom(total > used * 2 ? total : used * 2);
    }

    [mutating]
    private void setRoom(int64_t total)
    {
        elements = reallocate(elements, total);
        room = total;
    }
}

/// Fills uninitialized storage with copies, first to last.
internal void copyElements<T>(Ptr<T> to, Ptr<T> from, int64_t count)
{
    if (__isOwned<T>() || __isDifferentiated())
        for (int64_t i = 0; i < count; i++) initializeAt(to + i, from[i]);
    else
        relocate(to, from, count);
}

public extension<T> List<T>
{
    /// Views the elements, read-only.
    public Span<T> span() { return Span<T>(elements, used); }

    /// Views the elements, to change them.
    [mutating]
    public MutableSpan<T> mutableSpan() { return MutableSpan<T>(elements, used); }
}

public extension<T> List<T>
{
    /// Views the elements from `start` up to, but without, `end`, read-only.
    public Span<T> slice(int64_t start, int64_t end) { return span().slice(start, end); }

    /// Views the elements from `start` on, read-only.
    public Span<T> slice(int64_t start) { return span().slice(start); }
}

public extension<T> List<T>
{
    /// Destroys elements at the end, or adds copies of `value`, until there are `newCount`.
    [mutating]
    public void resize(int64_t newCount, T value)
    {
        truncate(newCount);
        makeRoom(newCount);
        while (used < newCount) push(value);
    }
}

public extension<T> List<T>
{
    /// The elements at the ends, in place. An empty list stops the program.
    public property T first { ref { return this[0]; } }
    public property T last { ref { return this[used - 1]; } }
}

public extension<T> List<T>
{
    /// How many elements fit before the list allocates again.
    public property int64_t capacity { get { return room; } }

    /// Makes room for `total` elements in all, so that growing to that many allocates nothing more.
    [mutating]
    public void reserve(int64_t total)
    {
        checkCount(total);
        if (total > room) setRoom(total);
    }

    /// Gives back the storage that no element uses.
    [mutating]
    public void shrinkToFit()
    {
        if (used < room) setRoom(used);
    }
}

public extension<T> List<T>
{
    /// Puts `value` before the element at `index`, or at the end if that is `count`.
    [mutating]
    public void insert(int64_t index, __consuming T value)
    {
        if (uint64_t(index) > uint64_t(used)) __trap("list index out of range");
        makeRoom(used + 1);
        relocate(elements + index + 1, elements + index, used++ - index);
        initializeAt(elements + index, __move(value));
    }

    /// Takes out the element at `index`, and closes the gap.
    [mutating]
    public T remove(int64_t index)
    {
        T removed = moveFrom(&this[index]);
        relocate(elements + index, elements + index + 1, --used - index);
        return removed;
    }

    /// Takes out the element at `index` in constant time, by putting the last one in its place.
    [mutating]
    public T swapRemove(int64_t index)
    {
        T removed = moveFrom(&this[index]);
        initializeAt(elements + index, moveFrom(elements + --used));
        return removed;
    }
}

public extension<T> List<T>
{
    /// Destroys the elements from `newCount` on, last to first.
    [mutating]
    public void truncate(int64_t newCount)
    {
        checkCount(newCount);
        shorten(newCount);
    }

    /// Destroys the elements that pass `test`, last to first. The others keep their order.
    [mutating]
    public void removeIf<F : IFunc<bool, T>>(F test)
    {
        // The tests and the destructors may look at the list, so neither runs while it has gaps.
        List<bool> passed;
        passed.reserve(used);
        for (int64_t i = 0; i < used; i++) passed.push(test(elements[i]));
        List<T> doomed;
        let tested = exchange(used, 0);
        for (int64_t i = 0; i < tested; i++)
        {
            if (!passed[i]) initializeAt(elements + used++, moveFrom(elements + i));
            else if (__isOwned<T>()) doomed.push(moveFrom(elements + i));
        }
    }
}

public extension<T> List<T>
{
    /// Moves all of `other`'s elements to the end.
    [mutating]
    public void append(__consuming List<T> other)
    {
        makeRoom(used + other.used);
        relocate(elements + used, other.elements, other.used);
        used += exchange(other.used, 0);
    }

    /// Copies `other`'s elements to the end.
    [mutating]
    public void append(Span<T> other)
    {
        makeRoom(used + other.count);
        copyElements(elements + used, other.data, other.count);
        used += other.count;
    }
}

// Lists are ordered by the first elements in which they differ, and then by length.
public extension<T : IComparable> List<T> : IComparable {}

public extension<T : IComparable> List<T>
{
    public bool equals(This other) { return used == other.used && firstDifference(other) == used; }

    public bool lessThan(This other)
    {
        let i = firstDifference(other);
        return i < other.used && (i == used || elements[i].lessThan(other.elements[i]));
    }

    public bool lessThanOrEquals(This other) { return lessThan(other) || equals(other); }

    private int64_t firstDifference(This other)
    {
        int64_t i = 0;
        while (i < used && i < other.used && elements[i].equals(other.elements[i])) i++;
        return i;
    }
}
