// Buffers of raw bytes, from which any plain type may be loaded at an offset.

struct ByteAddressBuffer : __IByteBuffer
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

struct RWByteAddressBuffer : __IRWByteBuffer
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
}

struct RasterizerOrderedByteAddressBuffer : __IRWByteBuffer
{
    static const DescriptorKind kind = DescriptorKind.StorageBuffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
}

interface __IByteBuffer : __IHeapResource {}
interface __IRWByteBuffer : __IByteBuffer {}

/// The T at a byte offset. It is for use with `*`.
__intrinsic_op(bytesAt) Ptr<T> __bytesAt<T, B>(B buffer, uint offset);

extension<B : __IByteBuffer> B
{
    void GetDimensions(out uint dim) { dim = __length(this); }
}

extension<B : __IByteBuffer> B
{
    uint Load(int location) { return *__bytesAt<uint>(this, uint(location)); }
    T Load<T>(uint location) { return *__bytesAt<T>(this, location); }
    uint2 Load2(uint location) { return *__bytesAt<uint2>(this, location); }
    uint3 Load3(uint location) { return *__bytesAt<uint3>(this, location); }
    uint4 Load4(uint location) { return *__bytesAt<uint4>(this, location); }
}

extension<B : __IRWByteBuffer> B
{
    void Store(uint address, uint value) { *__bytesAt<uint>(this, address) = value; }
    void Store<T>(uint address, T value) { *__bytesAt<T>(this, address) = value; }
    void Store2(uint address, uint2 value) { *__bytesAt<uint2>(this, address) = value; }
    void Store3(uint address, uint3 value) { *__bytesAt<uint3>(this, address) = value; }
    void Store4(uint address, uint4 value) { *__bytesAt<uint4>(this, address) = value; }
}
