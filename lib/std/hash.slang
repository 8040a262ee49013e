// Hashing. A hash is the same from run to run, and is no defence against keys chosen to collide.

/// A type that can be the key of a Map or the element of a Set.
public interface IHashable
{
    /// Equal values must give the same hash. It need not be well mixed: the containers do that.
    public uint64_t hash();
    public bool equals(This other);
}

/// Returns one hash of several values, such as the fields of a struct.
public uint64_t hashOf<each T : IHashable>(expand each T values)
{
    uint64_t state = 0;
    expand mixInto(state, (each values).hash());
    return state;
}

internal void mixInto(inout uint64_t state, uint64_t word)
{
    state = (state ^ word) * 0xFF51AFD7ED558CCDull;
    state ^= state >> 32;
}

/// Hashes bytes, eight at a time. The last word may overlap the one before it.
internal uint64_t hashBytes(Ptr<uint8_t> bytes, int64_t size)
{
    var state = uint64_t(size) * 0x9E3779B97F4A7C15ull;
    if (size >= 8)
    {
        mixInto(state, __loadWord<uint64_t>(bytes));
        for (int64_t i = 8; i < size - 8; i += 8) mixInto(state, __loadWord<uint64_t>(bytes + i));
        mixInto(state, __loadWord<uint64_t>(bytes + size - 8));
    }
    else if (size >= 4)
        mixInto(state, __loadWord<uint>(bytes) << 32 | __loadWord<uint>(bytes + size - 4));
    else if (size > 0)
        mixInto(state, uint64_t(bytes[0]) << 16 | uint64_t(bytes[size / 2]) << 8 | bytes[size - 1]);
    return state;
}

// The conformances stand apart from the methods, so that only a program that hashes reads those.
public extension<T : __BuiltinType> T : IHashable {}
public extension<T : __EnumType> T : IHashable {}
public extension<T : __BuiltinType, let N : int> vector<T, N> : IHashable {}
public extension<T, let access : Access, let space : AddressSpace, L : IBufferDataLayout> Ptr<T, access, space, L> : IHashable {}
public extension String : IHashable {}
public extension<T : IComparable & IHashable> List<T> : IHashable {}
public extension<each T : IComparable & IHashable> Tuple<expand each T> : IHashable {}

public extension<T : __BuiltinType> T
{
    public uint64_t hash()
    {
        // The two zeros are equal, though their bits differ.
        if (T is __BuiltinFloatingPointType) return double(this) == 0 ? 0 : bit_cast<uint64_t>(double(this));
        return uint64_t(this);
    }
}

public extension<T : __EnumType> T
{
    public uint64_t hash() { return uint64_t(__tagOf(this)); }
}

public extension<T : __BuiltinType, let N : int> vector<T, N>
{
    public uint64_t hash()
    {
        uint64_t state = 0;
        for (int i = 0; i < N; i++) mixInto(state, this[i].hash());
        return state;
    }
}

public extension<T, let access : Access, let space : AddressSpace, L : IBufferDataLayout> Ptr<T, access, space, L>
{
    public uint64_t hash() { return uint64_t(uintptr_t(this)); }
}

public extension<T : __IText> T
{
    public uint64_t hash() { return hashBytes(this.__bytes(), this.getLength()); }
}

public extension<T : IHashable> List<T>
{
    public uint64_t hash()
    {
        var state = uint64_t(count);
        for (let element in this) mixInto(state, element.hash());
        return state;
    }
}

public extension<each T : IHashable> Tuple<expand each T>
{
    public uint64_t hash() { return hashOf(expand each this); }
}
