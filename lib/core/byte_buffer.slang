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

extension<B : __IByteBuffer> B
{
    void GetDimensions(out uint dim) { dim = __length(this); }
}

extension<B : __IByteBuffer> B
{
    __intrinsic_op(loadBytes) uint Load(int offset);
    __intrinsic_op(loadBytes) T Load<T>(uint offset);
    [require(hlsl)] __intrinsic_op(direct3DOnly) uint Load(int offset, out uint status);
}

extension<B : __IByteBuffer> B
{
    __intrinsic_op(loadBytes) uint2 Load2(uint offset);
    [require(hlsl)] __intrinsic_op(direct3DOnly) uint2 Load2(uint offset, out uint status);
    __intrinsic_op(loadBytes) uint3 Load3(uint offset);
    [require(hlsl)] __intrinsic_op(direct3DOnly) uint3 Load3(uint offset, out uint status);
    __intrinsic_op(loadBytes) uint4 Load4(uint offset);
    [require(hlsl)] __intrinsic_op(direct3DOnly) uint4 Load4(uint offset, out uint status);
}

// The caller promises that `offset` is a multiple of `alignment`, or else of the alignment of the type.
extension<B : __IByteBuffer> B
{
    __intrinsic_op(loadBytes) T LoadAligned<T>(uint offset);
    __intrinsic_op(loadBytes) T LoadAligned<T>(uint offset, constexpr uint alignment);
    __intrinsic_op(loadBytes) uint2 Load2Aligned(uint offset);
    __intrinsic_op(loadBytes) uint2 Load2Aligned(uint offset, constexpr uint alignment);
    __intrinsic_op(loadBytes) uint3 Load3Aligned(uint offset);
    __intrinsic_op(loadBytes) uint3 Load3Aligned(uint offset, constexpr uint alignment);
    __intrinsic_op(loadBytes) uint4 Load4Aligned(uint offset);
    __intrinsic_op(loadBytes) uint4 Load4Aligned(uint offset, constexpr uint alignment);
    __intrinsic_op(loadBytes) T LoadByteOffset<T>(int offset);
}

extension<B : __IRWByteBuffer> B
{
    __intrinsic_op(storeBytes) void Store(uint offset, uint value);
    __intrinsic_op(storeBytes) void Store<T>(uint offset, T value);
    __intrinsic_op(storeBytes) void Store<T>(uint offset, T value, constexpr uint alignment);
}

extension<B : __IRWByteBuffer> B
{
    __intrinsic_op(storeBytes) void Store2(uint offset, uint2 value);
    __intrinsic_op(storeBytes) void Store2(uint offset, uint2 value, constexpr uint alignment);
    __intrinsic_op(storeBytes) void Store3(uint offset, uint3 value);
    __intrinsic_op(storeBytes) void Store3(uint offset, uint3 value, constexpr uint alignment);
    __intrinsic_op(storeBytes) void Store4(uint offset, uint4 value);
    __intrinsic_op(storeBytes) void Store4(uint offset, uint4 value, constexpr uint alignment);
}

extension<B : __IRWByteBuffer> B
{
    __intrinsic_op(storeBytes) void StoreAligned<T>(uint offset, T value);
    __intrinsic_op(storeBytes) void Store2Aligned(uint offset, uint2 value);
    __intrinsic_op(storeBytes) void Store3Aligned(uint offset, uint3 value);
    __intrinsic_op(storeBytes) void Store4Aligned(uint offset, uint4 value);
    __intrinsic_op(storeBytes) void StoreByteOffset<T>(int offset, T value);
}

extension<B : __IRWByteBuffer> B
{
    __intrinsic_op(atomicAdd) void InterlockedAdd(uint offset, uint value);
    __intrinsic_op(atomicAdd) void InterlockedAdd(uint offset, uint value, out uint original);
    __intrinsic_op(atomicMax) void InterlockedMax(uint offset, uint value);
    __intrinsic_op(atomicMax) void InterlockedMax(uint offset, uint value, out uint original);
    __intrinsic_op(atomicMin) void InterlockedMin(uint offset, uint value);
    __intrinsic_op(atomicMin) void InterlockedMin(uint offset, uint value, out uint original);
    __intrinsic_op(atomicAnd) void InterlockedAnd(uint offset, uint value);
    __intrinsic_op(atomicAnd) void InterlockedAnd(uint offset, uint value, out uint original);
    __intrinsic_op(atomicOr) void InterlockedOr(uint offset, uint value);
    __intrinsic_op(atomicOr) void InterlockedOr(uint offset, uint value, out uint original);
    __intrinsic_op(atomicXor) void InterlockedXor(uint offset, uint value);
    __intrinsic_op(atomicXor) void InterlockedXor(uint offset, uint value, out uint original);
    __intrinsic_op(atomicExchange) void InterlockedExchange(uint offset, uint value);
    __intrinsic_op(atomicExchange) void InterlockedExchange(uint offset, uint value, out uint original);
    __intrinsic_op(atomicCompareExchange)
    void InterlockedCompareExchange(uint offset, uint compareValue, uint value, out uint original);
    __intrinsic_op(atomicCompareExchange) void InterlockedCompareStore(uint offset, uint compareValue, uint value);
}

/// `int64_t` or `uint64_t`.
interface __BuiltinInt64Type : __BuiltinIntegerType {}

[__LoadedWith(__BuiltinInt64Type)] extension int64_t : __BuiltinInt64Type {}
[__LoadedWith(__BuiltinInt64Type)] extension uint64_t : __BuiltinInt64Type {}

extension<B : __IRWByteBuffer> B
{
    __intrinsic_op(atomicAdd) void InterlockedAdd64(uint offset, int64_t value);
    __intrinsic_op(atomicAdd) void InterlockedAdd64<T : __BuiltinInt64Type>(uint offset, T value, out T original);
    __intrinsic_op(atomicMax) void InterlockedMax64(uint offset, int64_t value);
    __intrinsic_op(atomicMax) void InterlockedMax64<T : __BuiltinInt64Type>(uint offset, T value, out T original);
    __intrinsic_op(atomicMin) void InterlockedMin64(uint offset, int64_t value);
    __intrinsic_op(atomicMin) void InterlockedMin64<T : __BuiltinInt64Type>(uint offset, T value, out T original);
    __intrinsic_op(atomicAnd) void InterlockedAnd64(uint offset, int64_t value);
    __intrinsic_op(atomicAnd) void InterlockedAnd64<T : __BuiltinInt64Type>(uint offset, T value, out T original);
    __intrinsic_op(atomicOr) void InterlockedOr64(uint offset, int64_t value);
    __intrinsic_op(atomicOr) void InterlockedOr64<T : __BuiltinInt64Type>(uint offset, T value, out T original);
    __intrinsic_op(atomicXor) void InterlockedXor64(uint offset, int64_t value);
    __intrinsic_op(atomicXor) void InterlockedXor64<T : __BuiltinInt64Type>(uint offset, T value, out T original);
    __intrinsic_op(atomicExchange) void InterlockedExchange64(uint offset, int64_t value);
    __intrinsic_op(atomicExchange)
    void InterlockedExchange64<T : __BuiltinInt64Type>(uint offset, T value, out T original);
    __intrinsic_op(atomicCompareExchange)
    void InterlockedCompareExchange64<T : __BuiltinInt64Type>(uint offset, T compareValue, T value, out T original);
    __intrinsic_op(atomicCompareExchange)
    void InterlockedCompareStore64<T : __BuiltinInt64Type>(uint offset, T compareValue, T value);
}

extension<B : __IRWByteBuffer> B
{
    __intrinsic_op(atomicAdd) uint64_t InterlockedAddU64(uint offset, uint64_t value);
    __intrinsic_op(atomicMax) uint64_t InterlockedMaxU64(uint offset, uint64_t value);
    __intrinsic_op(atomicMin) uint64_t InterlockedMinU64(uint offset, uint64_t value);
    __intrinsic_op(atomicAnd) uint64_t InterlockedAndU64(uint offset, uint64_t value);
    __intrinsic_op(atomicOr) uint64_t InterlockedOrU64(uint offset, uint64_t value);
    __intrinsic_op(atomicXor) uint64_t InterlockedXorU64(uint offset, uint64_t value);
    __intrinsic_op(atomicExchange) uint64_t InterlockedExchangeU64(uint offset, uint64_t value);
    __intrinsic_op(atomicCompareExchange)
    void InterlockedCompareExchangeU64(uint offset, uint64_t compareValue, uint64_t value, out uint64_t original);
    __intrinsic_op(atomicAdd) void InterlockedAddI64(uint offset, int64_t value);
    __intrinsic_op(atomicAdd) void InterlockedAddI64(uint offset, int64_t value, out int64_t original);
}

extension<B : __IRWByteBuffer> B
{
    __intrinsic_op(atomicAdd) void InterlockedAddF16(uint offset, half value, out half original);
    __intrinsic_op(atomicAdd) void InterlockedAddF16Emulated(uint offset, half value, out half original);
    __intrinsic_op(atomicAdd) half2 __addHalves(uint offset, half2 value);
    uint _NvInterlockedAddFp16x2(uint offset, uint value) { return bit_cast<uint>(__addHalves(offset, bit_cast<half2>(value))); }
    __intrinsic_op(atomicAdd) void InterlockedAddF32(uint offset, float value);
    __intrinsic_op(atomicAdd) void InterlockedAddF32(uint offset, float value, out float original);
    __intrinsic_op(atomicAdd) void InterlockedAddF64(uint offset, double value, out double original);
    __intrinsic_op(atomicExchange) void InterlockedExchangeFloat(uint offset, float value, out float original);
    __intrinsic_op(atomicCompareExchange)
    void InterlockedCompareExchangeFloatBitwise(uint offset, float compareValue, float value, out float original);
    __intrinsic_op(atomicCompareExchange)
    void InterlockedCompareStoreFloatBitwise(uint offset, float compareValue, float value);
}
