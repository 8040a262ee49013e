/// A reference to an object of the class C that does not keep it alive, for breaking cycles.
/// The object's `__deinit` runs and its fields are destroyed as usual; its memory is freed with the last `Weak`.
public struct Weak<C>
{
    private Ptr<__ObjectHeader> header = nullptr;

    /// Makes a weak reference to nothing.
    public __init() {}

    /// Makes a weak reference to `object`.
    public __init(C object)
    {
        header = __watchObject(object);
        __increment(&header->weak);
    }

    public __copy(This other)
    {
        header = other.header;
        if (header != nullptr) __increment(&header->weak);
    }

    __deinit()
    {
        if (header != nullptr) __releaseStorage(header, __objectSize<C>());
    }

    /// Returns the object, or `none` from the moment that its last reference is released.
    public Optional<C> get()
    {
        if (header == nullptr || !__tryRetain(header)) return none;
        return __adoptObject<C>(header);
    }
}
