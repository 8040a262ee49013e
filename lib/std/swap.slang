// Taking a value out of a place that must not be left empty, such as an element or a global.

/// Exchanges the values of two places, which may be the same one. Nothing is copied or destroyed.
[ForceInline]
public void swap<T>(inout T a, inout T b)
{
    T first = moveFrom(&a);
    initializeAt(&a, moveFrom(&b));
    initializeAt(&b, __move(first));
}

/// Stores `newValue` in `place` and returns what was there.
[ForceInline]
public T exchange<T>(inout T place, __consuming T newValue)
{
    T old = __move(place);
    place = __move(newValue);
    return old;
}
