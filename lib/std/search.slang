// Searching, for any sequence: a list, a span, or a type of the program's own.

public extension<S : ISequence> S
{
    public property bool isEmpty { get { return this.count == 0; } }
}

public extension<S : ISequence> S
{
    /// Returns the index of the first element that passes `test`, or none.
    public Optional<int64_t> findIndex<F : IFunc<bool, S.Element>>(F test)
    {
        for (int64_t i = 0; i < this.count; i++)
            if (test(this[i])) return i;
        return none;
    }

    public bool anyOf<F : IFunc<bool, S.Element>>(F test) { return this.findIndex([&](S.Element x) => test(x)).hasValue; }
    public bool allOf<F : IFunc<bool, S.Element>>(F test) { return !this.anyOf([&](S.Element x) => !test(x)); }

    /// Returns the index of the first element that fails `test`, or `count`, in logarithmic time.
    /// All that pass must come before all that fail.
    public int64_t partitionPoint<F : IFunc<bool, S.Element>>(F test)
    {
        int64_t low = 0;
        for (var high = this.count; low < high;)
        {
            let middle = low + (high - low) / 2;
            if (test(this[middle])) low = middle + 1;
            else high = middle;
        }
        return low;
    }
}

public extension<S : ISequence> S where S.Element : IComparable
{
    /// Returns the index of the first element that equals `value`, or none.
    public Optional<int64_t> indexOf(S.Element value) { return this.findIndex([&](S.Element x) => x.equals(value)); }

    public bool contains(S.Element value) { return this.indexOf(value).hasValue; }
}

public extension<S : ISequence> S where S.Element : IComparable
{
    /// Whether no element is less than the one before it. The three searches below need that.
    public bool isSorted()
    {
        for (int64_t i = 1; i < this.count; i++)
            if (this[i].lessThan(this[i - 1])) return false;
        return true;
    }

    /// Returns the index of the first element that is not less than `value`, or `count`.
    public int64_t lowerBound(S.Element value) { return this.partitionPoint([&](S.Element x) => x.lessThan(value)); }

    /// Returns the index of the first element that is greater than `value`, or `count`.
    public int64_t upperBound(S.Element value) { return this.partitionPoint([&](S.Element x) => !value.lessThan(x)); }

    /// Returns the index of the first element that equals `value`, or none, in logarithmic time.
    public Optional<int64_t> binarySearch(S.Element value)
    {
        let i = this.lowerBound(value);
        if (i == this.count || !this[i].equals(value)) return none;
        return i;
    }
}
