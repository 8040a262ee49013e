// Sorting. Elements only ever change places: none is copied or destroyed. No loop relies on the
// comparator to stay in range, so one that is no strict order gives some permutation in the usual time.

public extension<T> MutableSpan<T>
{
    /// Sorts by `less`, in O(n log n) time and with no allocation. Equal elements may change order.
    public void sort<F : IFunc<bool, T, T>>(F less)
    {
        if (__isDifferentiated()) return sortByIndices(this, less, false);
        var depth = 0;
        for (var rest = count; rest > 1; rest /= 2) depth += 2;
        quickSort(data, count, depth, less);
    }

    /// Sorts by `less`, and keeps equal elements in order. It allocates room for half of them.
    public void stableSort<F : IFunc<bool, T, T>>(F less)
    {
        if (__isDifferentiated()) return sortByIndices(this, less, true);
        let scratch = allocate<T>(count > shortRun ? count / 2 : 0);
        mergeSort(data, count, scratch, less);
        deallocate(scratch);
    }
}

public extension<T : IComparable> MutableSpan<T>
{
    public void sort() { sort(Ascending<T>()); }
    public void stableSort() { stableSort(Ascending<T>()); }
}

public extension<T> List<T>
{
    [mutating] public void sort<F : IFunc<bool, T, T>>(F less) { mutableSpan().sort(less); }
    [mutating] public void stableSort<F : IFunc<bool, T, T>>(F less) { mutableSpan().stableSort(less); }
}

public extension<T : IComparable> List<T>
{
    [mutating] public void sort() { mutableSpan().sort(); }
    [mutating] public void stableSort() { mutableSpan().stableSort(); }
}

public extension<T> MutableSpan<T>
{
    /// Puts the elements in the opposite order.
    public void reverse()
    {
        for (int64_t i = 0; i < count / 2; i++) swap(data[i], data[count - 1 - i]);
    }
}

public extension<T> List<T>
{
    [mutating] public void reverse() { mutableSpan().reverse(); }
}

/// Sorts as a derivative does: it follows one swap for each element, and none of the search for the order.
internal void sortByIndices<T, F : IFunc<bool, T, T>>(MutableSpan<T> elements, F less, bool isStable)
{
    var sources = no_diff sortedIndices(elements.span(), less, isStable);
    for (int64_t start = 0; start < sources.count; start++)
        for (var at = start; sources[at] != at;)
        {
            let from = exchange(sources[at], at);
            if (from != start) swap(elements[at], elements[from]);
            at = from;
        }
}

internal List<int64_t> sortedIndices<T, F : IFunc<bool, T, T>>(Span<T> elements, F less, bool isStable)
{
    List<int64_t> indices;
    for (int64_t i = 0; i < elements.count; i++) indices.push(i);
    let byElement = [&](int64_t a, int64_t b) => less(elements[a], elements[b]);
    if (isStable) indices.stableSort(byElement);
    else indices.sort(byElement);
    return indices;
}

internal struct Ascending<T : IComparable> : IFunc<bool, T, T>
{
    bool operator()(T a, T b) { return a.lessThan(b); }
}

/// The most elements for which insertion is the fastest sort.
internal static const int64_t shortRun = 16;

internal void insertionSort<T, F : IFunc<bool, T, T>>(Ptr<T> first, int64_t count, F less)
{
    for (int64_t i = 1; i < count; i++)
    {
        T held = moveFrom(first + i);
        var hole = i;
        for (; hole > 0 && less(held, first[hole - 1]); hole--) initializeAt(first + hole, moveFrom(first + hole - 1));
        initializeAt(first + hole, __move(held));
    }
}

/// Hands over to heapSort once it has split `depth` times, which only bad pivots lead to.
internal void quickSort<T, F : IFunc<bool, T, T>>(Ptr<T> first, int64_t count, int depth, F less)
{
    // Whether first[-1] is an earlier pivot, and so no greater than any element here.
    var followsPivot = false;
    while (count > shortRun)
    {
        if (depth-- == 0)
        {
            heapSort(first, count, less);
            return;
        }
        swap(first[0], first[pivotIndex(first, count, less)]);
        // A pivot that equals the last one is the least element, and its equals need no more sorting.
        let isLeast = followsPivot && !less(first[-1], first[0]);
        let split = isLeast ? partition<true>(first, count, less) : partition<false>(first, count, less);
        if (!isLeast) quickSort(first, split, depth, less);
        first += split + 1;
        count -= split + 1;
        followsPivot = true;
    }
    insertionSort(first, count, less);
}

internal int64_t pivotIndex<T, F : IFunc<bool, T, T>>(Ptr<T> first, int64_t count, F less)
{
    let step = count / 9;
    if (count < 128) return medianIndex(first, count / 2, count / 4, less);
    let a = medianIndex(first, step, step, less);
    let b = medianIndex(first, step * 4, step, less);
    let c = medianIndex(first, step * 7, step, less);
    return medianOfThree(first, a, b, c, less);
}

internal int64_t medianIndex<T, F : IFunc<bool, T, T>>(Ptr<T> first, int64_t middle, int64_t step, F less)
{
    return medianOfThree(first, middle - step, middle, middle + step, less);
}

internal int64_t medianOfThree<T, F : IFunc<bool, T, T>>(Ptr<T> first, int64_t a, int64_t b, int64_t c, F less)
{
    let rises = less(first[a], first[b]);
    if (rises == less(first[b], first[c])) return b;
    return rises == less(first[a], first[c]) ? c : a;
}

/// Moves the elements that are less than the first, or also equal to it, before it, and returns its new index.
/// Every step swaps, so that no branch depends on a comparison.
internal int64_t partition<let withEquals : bool, T, F : IFunc<bool, T, T>>(Ptr<T> first, int64_t count, F less)
{
    T pivot = moveFrom(first);
    int64_t split = 0;
    for (int64_t i = 1; i < count; i++)
    {
        let goesLeft = withEquals ? !less(pivot, first[i]) : less(first[i], pivot);
        swap(first[split + 1], first[i]);
        split += int64_t(goesLeft);
    }
    initializeAt(first, __move(pivot));
    swap(first[0], first[split]);
    return split;
}

internal void heapSort<T, F : IFunc<bool, T, T>>(Ptr<T> first, int64_t count, F less)
{
    for (var root = count / 2 - 1; root >= 0; root--) siftDown(first, root, count, less);
    for (var last = count - 1; last > 0; last--)
    {
        swap(first[0], first[last]);
        siftDown(first, 0, last, less);
    }
}

internal void siftDown<T, F : IFunc<bool, T, T>>(Ptr<T> heap, int64_t parent, int64_t count, F less)
{
    for (var child = parent * 2 + 1; child < count; child = parent * 2 + 1)
    {
        if (child + 1 < count && less(heap[child], heap[child + 1])) child++;
        if (!less(heap[parent], heap[child])) return;
        swap(heap[parent], heap[child]);
        parent = child;
    }
}

internal void mergeSort<T, F : IFunc<bool, T, T>>(Ptr<T> first, int64_t count, Ptr<T> scratch, F less)
{
    if (count <= shortRun)
    {
        insertionSort(first, count, less);
        return;
    }
    let middle = count / 2;
    mergeSort(first, middle, scratch, less);
    mergeSort(first + middle, count - middle, scratch, less);
    if (!less(first[middle], first[middle - 1])) return;

    relocate(scratch, first, middle);
    int64_t left = 0;
    var right = middle;
    var merged = first;
    while (left < middle && right < count)
        initializeAt(merged++, moveFrom(less(first[right], scratch[left]) ? first + right++ : scratch + left++));
    relocate(merged, scratch + left, middle - left);
}
