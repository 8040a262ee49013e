// Values that may be missing.

/// A T or `none`. The checker knows its construction, `hasValue`, `value` and `== none`.
struct Optional<T> : IDefaultInitializable
{
    __implicit_conversion(150)
    __init<let present : bool>(Conditional<T, present> conditional) { this = conditional.get(); }
}

/// A T if `hasValue`, and otherwise nothing, which takes no space.
struct Conditional<T, let hasValue : bool>
{
    private Array<T, int(hasValue)> storage;

    /// Keeps `value` if there is room for it.
    __implicit_conversion(150)
    __init(__consuming T value)
    {
        storage = __uninitialized<Array<T, int(hasValue)>>();
        $for (i in Range(0, int(hasValue))) __initializeAt(&storage[i], __move(value));
    }

    Optional<T> get()
    {
        $for (i in Range(0, int(hasValue))) return storage[i];
        return none;
    }

    [mutating] void set(__consuming T value) { this = This(__move(value)); }
}
