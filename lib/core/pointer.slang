// Pointers. The checker knows their dereferencing, indexing, arithmetic and casts.

/// What may be done through a pointer.
enum Access
{
    ReadWrite,
    Read,
    /// Read only, and nothing else changes the memory either.
    Immutable,
}

/// The memory that a pointer points into. On the CPU these are all the same memory.
enum AddressSpace
{
    Device,
    GroupShared,
    VaryingInput,
    VaryingOutput,
    UserPointer = Device,
}

/// A pointer of any type.
interface __IPointer
{
    uint64_t __address();
}

/// The type that `T*` spells.
struct Ptr<T, let access : Access = Access.ReadWrite, let addrSpace : AddressSpace = AddressSpace.Device,
    L : IBufferDataLayout = DefaultDataLayout> : IComparable, __IPointer
{
    uint64_t __address() { return uint64_t(uintptr_t(this)); }
    bool equals(This other) { return uintptr_t(this) == uintptr_t(other); }
    bool lessThan(This other) { return uintptr_t(this) < uintptr_t(other); }
    bool lessThanOrEquals(This other) { return uintptr_t(this) <= uintptr_t(other); }
}

/// As the result of a function, a place of type T, which the caller may read and assign.
struct Ref<T> {}

/// A pointer to memory that never changes.
typealias ImmutablePtr<T, let addrSpace : AddressSpace = AddressSpace.Device, L : IBufferDataLayout = DefaultDataLayout> =
    Ptr<T, Access.Immutable, addrSpace, L>;

/// A pointer to memory that is laid out by the rules L.
typealias LayoutPtr<T, L : IBufferDataLayout = DefaultDataLayout> = Ptr<T, Access.ReadWrite, AddressSpace.Device, L>;

/// Returns `*ptr`, whose address the caller promises to be a multiple of `alignment`.
T loadAligned<let alignment : int, T>(Ptr<T> ptr) { return *ptr; }

/// Assigns `*ptr`, whose address the caller promises to be a multiple of `alignment`.
void storeAligned<let alignment : int, T>(Ptr<T> ptr, __consuming T value) { *ptr = __move(value); }
