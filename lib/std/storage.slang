// Raw storage: memory in which the programmer begins and ends the life of each value.
// Containers are built from these functions, and other code rarely needs them.

/// Returns uninitialized storage for `count` values. Failure stops the program.
public Ptr<T> allocate<T>(int64_t count)
{
    return __convert<Ptr<T>>(__allocate(storageSize<T>(count)));
}

/// Frees storage that came from `allocate`, destroying nothing. A null pointer is ignored.
public void deallocate<T>(Ptr<T> storage)
{
    __deallocate(__convert<Ptr<uint8_t>>(storage));
}

/// Stores `value` in uninitialized storage. Unlike `*storage = value`, it destroys no old value.
__intrinsic_op(initializeAt) public void initializeAt<T>(Ptr<T> storage, __consuming T value);

/// Returns the value in `storage`, which is left uninitialized.
__intrinsic_op(moveFrom) public T moveFrom<T>(Ptr<T> storage);

/// Destroys the value in `storage`, which is left uninitialized.
__intrinsic_op(destroyAt) public void destroyAt<T>(Ptr<T> storage);

/// Moves the values in `storage` to storage for `count` of them, as bytes, and frees the old.
internal Ptr<T> reallocate<T>(Ptr<T> storage, int64_t count)
{
    return __convert<Ptr<T>>(__reallocate(__convert<Ptr<uint8_t>>(storage), storageSize<T>(count)));
}

/// Moves `count` values, as bytes, between ranges that may overlap.
internal void relocate<T>(Ptr<T> to, Ptr<T> from, int64_t count)
{
    if (!__isDifferentiated())
        __moveBytes(__convert<Ptr<uint8_t>>(to), __convert<Ptr<uint8_t>>(from), count * __strideOf<T>());
    else if (to < from)
        for (int64_t i = 0; i < count; i++) initializeAt(to + i, moveFrom(from + i));
    else
        for (var i = count - 1; i >= 0; i--) initializeAt(to + i, moveFrom(from + i));
}

/// Returns the bytes that `count` values need. Each gets at least one, so that it has an address.
internal int64_t storageSize<T>(int64_t count)
{
    let stride = __heapStrideOf<T>() > 0 ? __strideOf<T>() : 1;
    checkCount(count);
    if (count > int64_t.maxValue / stride) __trap("the number of elements is too large");
    return count * stride;
}
