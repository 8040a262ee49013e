// Arrays. The checker knows their indexing and initializer lists.

/// The type that `T[N]` spells.
struct Array<T, let N : int> : IRWArray<T>
{
    int getCount() { return N; }
}

/// Returns an array of N copies of `element`.
Array<T, N> makeArrayFromElement<T, let N : int>(T element)
{
    var result = __uninitialized<Array<T, N>>();
    for (int i = 0; i < N; i++) __initializeAt(&result[i], element);
    return result;
}
