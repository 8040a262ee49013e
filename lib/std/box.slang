/// One value on the heap, whose address never changes. Copying a box copies the value, so a box is
/// move-only if its value is. A type may contain boxes of itself.
public struct Box<T>
{
    private Ptr<T> payload;

    public __init(__consuming T value)
    {
        payload = allocate<T>(1);
        initializeAt(payload, __move(value));
    }

    public __copy(This other)
    {
        payload = allocate<T>(1);
        initializeAt(payload, *other.payload);
    }

    __deinit()
    {
        destroyAt(payload);
        deallocate(payload);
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
        deallocate(storage);
        return taken;
    }
}
