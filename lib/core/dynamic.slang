// Interface-typed values that are made from data.

struct __Boxed<U>
{
    uint2 typeInfo;
    uint2 id;
    U value;
}

/// Returns the value of interface type T that holds the type linked under `typeId`, made of the scalars of `value`.
T createDynamicObject<T, U>(uint typeId, U value)
{
    __Boxed<U> boxed = { uint2(0), uint2(typeId, 0), value };
    return reinterpret<T>(boxed);
}

/// Returns the value of interface type T that holds the type linked under `typeId`, made of zeros.
T createDynamicObject<T>(uint typeId) { return createDynamicObject<T>(typeId, 0u); }
