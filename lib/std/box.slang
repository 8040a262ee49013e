/// One value on the heap, whose address never changes. Copying a box copies the value, so a box is
/// move-only if its value is. A type may contain boxes of itself.
public struct Box<T>
{
    private Ptr<T> payload;

    public __init(__consuming T value)
    {
        payload = __convert<Ptr<T>>(allocateCell(storageSize<T>(1)));
        initializeAt(payload, __move(value));
    }

    public __copy(This other)
    {
        payload = __convert<Ptr<T>>(allocateCell(storageSize<T>(1)));
        initializeAt(payload, *other.payload);
    }

    __deinit()
    {
        destroyAt(payload);
        free(payload);
    }

    /// The value, in place.
    public property T value { ref { return *payload; } }

    /// Frees the box and returns its value.
    [consuming]
    public T take()
    {
        let storage = payload;
        __forget(this);
        T taken = moveFrom(storage);
        free(storage);
        return taken;
    }

    private static void free(Ptr<T> storage) { __freeObject(__convert<Ptr<uint8_t>>(storage), storageSize<T>(1)); }
}

/// Allocates from the pools that class objects use, which are faster than the general heap.
__intrinsic_op(allocateObject) internal Ptr<uint8_t> allocateCell(int64_t size);
