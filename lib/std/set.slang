/// A hash table of distinct values, which it owns. They are ordered, copied and destroyed as a Map's keys are.
[__ListLiteral]
public struct Set<T : IHashable> : ISequence
{
    public typealias Element = T;

    private Map<T, Nothing> table;

    /// Makes an empty set, which allocates nothing.
    public __init() {}

    /// The number of elements.
    public property int64_t count { get { return table.count; } }

    public bool contains(T value) { return table.contains(value); }

    /// Adds `value` unless the set has its equal, and returns whether it did.
    [mutating]
    public bool insert(__consuming T value) { return table.insert(__move(value), Nothing()); }

    /// As `insert`. A list in braces is built with this.
    [mutating]
    public void push(__consuming T value) { insert(__move(value)); }

    /// Destroys the element that equals `value`, and returns whether there was one.
    [mutating]
    public bool remove(T value) { return table.remove(value).hasValue; }

    /// Destroys all elements, and keeps their storage for new ones.
    [mutating]
    public void clear() { table.clear(); }

    /// Makes room for `total` elements in all.
    [mutating]
    public void reserve(int64_t total) { table.reserve(total); }

    /// The element at a position in the set's order, in place and read-only.
    public __subscript(int64_t position) -> T
    {
        [constref] ref { return table.__entries[position].storedKey; }
    }
}

/// A value of no size, for a Set's table and for a Mutex that guards no value of its own.
public struct Nothing {}
