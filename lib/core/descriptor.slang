// Descriptors: what all resources have in common, and handles to them that are plain data.

enum DescriptorKind
{
    Unknown,
    Texture,
    CombinedTextureSampler,
    ConstantBuffer,
    StorageBuffer,
    Buffer = StorageBuffer,
    Sampler,
    AccelerationStructure,
    UniformTexelBuffer,
    StorageTexelBuffer,
}

enum DescriptorAccess
{
    Unknown = -1,
    Read = 0,
    ReadWrite = 1,
    Write = 2,
    RasterizerOrdered = 3,
    Feedback = 4,
}

/// A resource: a texture, sampler, buffer or acceleration structure.
interface IOpaqueDescriptor
{
    static const DescriptorKind kind;
    static const DescriptorAccess descriptorAccess;
}

// The two families of descriptor, each of which has a heap.
interface __IHeapResource : IOpaqueDescriptor {}
interface __IHeapSampler : IOpaqueDescriptor {}

extension<T : IOpaqueDescriptor> T
{
    typealias Handle = DescriptorHandle<T>;
}

/// The scene that rays are traced through.
struct RaytracingAccelerationStructure : __IHeapResource
{
    static const DescriptorKind kind = DescriptorKind.AccelerationStructure;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

extension RaytracingAccelerationStructure
{
    /// Takes the structure's address on the device.
    __intrinsic_op(accelerationStructureAt) __init(uint64_t address);
}

/// Plain data that stands for a T. On a GPU it is a uint2 whose x indexes a heap, and on the CPU the T itself.
[__PointerLike]
struct DescriptorHandle<T : IOpaqueDescriptor> : IComparable
{
    __intrinsic_op(bitcast) __init(uint2 handleValue);
    __intrinsic_op(bitcast) __init(uint64_t handleValue);

    property T __pointee { [ForceInline] get { return getDescriptorFromHandle(this); } }

    bool equals(This other) { return all(uint2(this) == uint2(other)); }
    bool lessThan(This other) { return uint2(this).x < uint2(other).x; }
    bool lessThanOrEquals(This other) { return uint2(this).x <= uint2(other).x; }
}

[__LoadedWith(DescriptorHandle)]
extension vector<uint, 2>
{
    __intrinsic_op(bitcast) __init<T : IOpaqueDescriptor>(DescriptorHandle<T> handle);
}

[__LoadedWith(DescriptorHandle)]
extension uint64_t
{
    __intrinsic_op(bitcast) __init<T : IOpaqueDescriptor>(DescriptorHandle<T> handle);
}

/// Gives the resource of a handle wherever one is used. A program may export its own.
[ForceInline] extern T getDescriptorFromHandle<T : IOpaqueDescriptor>(DescriptorHandle<T> handleValue)
{
    return defaultGetDescriptorFromHandle(handleValue);
}

/// How the kinds of descriptor share the bindings of the heap's descriptor set.
enum BindlessDescriptorOptions
{
    /// Each has its own: see DefaultVkBindlessBindings.
    None,
    /// All but samplers share one, of VK_EXT_mutable_descriptor_type: see VkMutableBindlessBindings.
    VkMutable,
}

enum DefaultVkBindlessBindings : uint
{
    Sampler,
    CombinedTextureSampler,
    SampledImage,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    ConstantBuffer_Read,
    StorageBuffer_Read,
    StorageBuffer_ReadWrite = StorageBuffer_Read,
    Unknown,
}

enum VkMutableBindlessBindings : uint
{
    Sampler,
    CombinedTextureSampler,
    SampledImage,
    StorageImage = SampledImage,
    UniformTexelBuffer = SampledImage,
    StorageTexelBuffer = SampledImage,
    ConstantBuffer_Read = SampledImage,
    StorageBuffer_Read = SampledImage,
    StorageBuffer_ReadWrite = SampledImage,
    Unknown,
}

/// Gives the resource of a handle from the heap. `bindlessOptions` is a constant.
__intrinsic_op(fromHeap) T defaultGetDescriptorFromHandle<T : IOpaqueDescriptor>(
    DescriptorHandle<T> handleValue,
    constexpr BindlessDescriptorOptions bindlessOptions = BindlessDescriptorOptions.VkMutable);

/// Returns `index`, and says that it may differ between the threads that use it to choose a resource.
__intrinsic_op(nonUniform) T NonUniformResourceIndex<T>(T index);

/// Says the same of a handle.
__intrinsic_op(nonUniform) DescriptorHandle<T> nonuniform<T : IOpaqueDescriptor>(DescriptorHandle<T> ptr);

/// Tells slangc's uniformity analysis that all threads have the same value.
T asDynamicUniform<T>(T v) { return v; }
