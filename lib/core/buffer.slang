// Buffers of typed data. A buffer is a handle: its copies all reach the same memory.

/// A T that the host supplies.
[__PointerLike]
struct ConstantBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __IHeapResource
{
    static const DescriptorKind kind = DescriptorKind.ConstantBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
    property T __pointee { [constref] __intrinsic_op(contents) ref; }
}

/// A T, with a descriptor set of its own for its data and resources.
[__PointerLike]
struct ParameterBlock<T>
{
    property T __pointee { [constref] __intrinsic_op(contents) ref; }
}

/// A T in a read-only storage buffer.
[__PointerLike]
struct TextureBuffer<T> : __IHeapResource
{
    static const DescriptorKind kind = DescriptorKind.UniformTexelBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
    property T __pointee { [constref] __intrinsic_op(contents) ref; }
}

/// A T in a writable storage buffer. Its last field may be an array of no stated length.
[__PointerLike]
struct GLSLShaderStorageBuffer<T, L : IBufferDataLayout = Std430DataLayout> : __IHeapResource
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
    property T __pointee { [nonmutating] __intrinsic_op(contents) ref; }
}

/// An array of T whose length the host chooses.
struct StructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __IStructuredBuffer
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [constref] __intrinsic_op(element) ref; }
    T Load<I : __BuiltinIntegerType>(I location) { return this[location]; }
    [require(hlsl)] __intrinsic_op(direct3DOnly) T Load<I : __BuiltinIntegerType>(I location, out uint status);
}

struct RWStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __ICountedBuffer
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [nonmutating] __intrinsic_op(element) ref; }
    T Load<I : __BuiltinIntegerType>(I location) { return this[location]; }
    [require(hlsl)] __intrinsic_op(direct3DOnly) T Load<I : __BuiltinIntegerType>(I location, out uint status);
}

struct RasterizerOrderedStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __ICountedBuffer
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [nonmutating] __intrinsic_op(element) ref; }
    T Load<I : __BuiltinIntegerType>(I location) { return this[location]; }
    [require(hlsl)] __intrinsic_op(direct3DOnly) T Load<I : __BuiltinIntegerType>(I location, out uint status);
}

/// An array and a counter, to which threads add elements.
struct AppendStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __IStructuredBuffer
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
    private __subscript(int index) -> T { [nonmutating] __intrinsic_op(element) ref; }

    void Append(T value)
    {
        int index;
        InterlockedAdd(*__counter(this), 1, index);
        this[index] = value;
    }
}

/// An array and a counter, from which threads take elements.
struct ConsumeStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : __IStructuredBuffer
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
    private __subscript(int index) -> T { [constref] __intrinsic_op(element) ref; }

    T Consume()
    {
        int count;
        InterlockedAdd(*__counter(this), -1, count);
        return this[count - 1];
    }
}

interface __IStructuredBuffer : __IHeapResource {}
interface __ICountedBuffer : __IStructuredBuffer {}

/// How many elements a structured buffer has, or how many bytes a byte-address buffer has.
__intrinsic_op(length) uint __length<B>(B buffer);

/// The distance in bytes between a structured buffer's elements.
__intrinsic_op(stride) uint __stride<B>(B buffer);

/// The counter of an append or consume buffer. It is for use with `*`.
__intrinsic_op(counter) Ptr<int> __counter<B>(B buffer);

extension<B : __IStructuredBuffer> B
{
    void GetDimensions(out uint numStructs, out uint stride)
    {
        numStructs = __length(this);
        stride = __stride(this);
    }
}

extension<T, L : IBufferDataLayout> StructuredBuffer<T, L> : IArray<T>
{
    int getCount() { return int(__length(this)); }
}

extension<T, L : IBufferDataLayout> RWStructuredBuffer<T, L> : IRWArray<T>
{
    int getCount() { return int(__length(this)); }
}

extension<T, L : IBufferDataLayout> RasterizerOrderedStructuredBuffer<T, L> : IRWArray<T>
{
    int getCount() { return int(__length(this)); }
}

extension<B : __ICountedBuffer> B
{
    [require(hlsl)] __intrinsic_op(direct3DOnly) uint IncrementCounter();
    [require(hlsl)] __intrinsic_op(direct3DOnly) uint DecrementCounter();
}

/// An older spelling of a pointer to data that is only read, at a multiple of `alignment`.
struct ConstBufferPointer<T, int alignment = 16>
{
    Ptr<T> _ptr;

    __init(Ptr<T> pointer) { _ptr = pointer; }
    __init(uint64_t address) { _ptr = Ptr<T>(address); }
    static This fromUInt(uint64_t address) { return This(address); }
    uint64_t toUInt() { return uint64_t(_ptr); }
    bool isValid() { return _ptr != nullptr; }
    T get() { return loadAligned<alignment>(_ptr); }
    __subscript(int index) -> T { [constref] ref { return _ptr[index]; } }
}
