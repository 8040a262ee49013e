// Tuples. The checker knows their construction, their members `_0`, `_1`, ... and swizzles of those.

/// A fixed number of values, each of its own type.
struct Tuple<each T> {}

/// Returns a tuple of the arguments.
Tuple<expand each T> makeTuple<each T>(__consuming expand each T values)
{
    return Tuple<expand each T>(expand __move(each values));
}

/// Returns a tuple of the elements of `t`, then those of `u`.
Tuple<expand each T, expand each U> concat<each T, each U>(
    __consuming Tuple<expand each T> t, __consuming Tuple<expand each U> u)
{
    return Tuple<expand each T, expand each U>(expand __move(each t), expand __move(each u));
}

// Tuples are ordered by the first elements in which they differ.
extension<each T : IComparable> Tuple<expand each T> : IComparable
{
    bool equals(This other) { return __compare(other) == __Order.Same; }
    bool lessThan(This other) { return __compare(other) == __Order.Less; }
    bool lessThanOrEquals(This other) { return __compare(other) != __Order.NotLess; }

    __Order __compare(This other)
    {
        var order = __Order.Same;
        expand __breakTie(order, each this, each other);
        return order;
    }
}

/// How one value stands to another. NotLess covers greater and unordered.
enum __Order { Less, Same, NotLess }

void __breakTie<T : IComparable>(inout __Order order, T left, T right)
{
    if (order == __Order.Same && !left.equals(right))
        order = left.lessThan(right) ? __Order.Less : __Order.NotLess;
}
