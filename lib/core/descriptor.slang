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

/// Plain data that stands for a T. On a GPU it is a uint2 whose x indexes a heap, and on the CPU the T itself.
struct DescriptorHandle<T : IOpaqueDescriptor> {}

enum __DynamicResourceKind
{
    General,
    Sampler,
}

/// A descriptor whose type each use chooses.
struct __DynamicResource<let family : __DynamicResourceKind = __DynamicResourceKind.General>
{
    __intrinsic_op(castResource) T asOpaqueDescriptor<T : IOpaqueDescriptor>();
}

/// Returns `index`, and says that it may differ between the threads that use it to choose a resource.
__intrinsic_op(nonUniform) T NonUniformResourceIndex<T>(T index);
