/// Owns a handle from a C library, such as a pointer or a descriptor, and passes it to a deleter when
/// it is destroyed. It is move-only.
public struct Handle<T>
{
    private T raw;
    private IFunc<void, T> deleter;

    /// Takes over `handle`. The deleter is a lambda, which may capture what it needs, or any other IFunc.
    public __init(__consuming T handle, __consuming IFunc<void, T> destroy)
    {
        raw = __move(handle);
        deleter = __move(destroy);
    }

    /// Takes over `handle`, with a function such as `fclose` as the deleter. Its result is ignored.
    [OverloadRank(-1)]
    public __init<R>(__consuming T handle, functype(T) -> R destroy)
    {
        raw = __move(handle);
        deleter = (T doomed) => { destroy(doomed); };
    }

    __deinit() { deleter(raw); }

    /// The handle, which this still owns.
    public property T value { [constref] ref { return raw; } }

    /// Gives up the handle without deleting it.
    [consuming]
    public T release()
    {
        T handle = moveFrom(&raw);
        destroyAt(&deleter);
        __forget(this);
        return handle;
    }
}
