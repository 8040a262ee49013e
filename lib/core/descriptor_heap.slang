// Descriptors whose type each use chooses: those of HLSL's two heaps, and those of a program's own arrays.

static const __ResourceDescriptorHeapType ResourceDescriptorHeap = {};
static const __SamplerDescriptorHeapType SamplerDescriptorHeap = {};

struct __ResourceDescriptorHeapType
{
    __subscript(uint index) -> UntypedResourceHandle { get { return UntypedResourceHandle(index); } }
}

struct __SamplerDescriptorHeapType
{
    __subscript(uint index) -> UntypedSamplerHandle { get { return UntypedSamplerHandle(index); } }
}

/// A place in the heap of resources, which converts to any of them or to its handle.
struct UntypedResourceHandle
{
    uint __index;
}

/// The same for samplers.
struct UntypedSamplerHandle
{
    uint __index;
}

extension<T : __IHeapResource> DescriptorHandle<T>
{
    __implicit_conversion(150) __init(UntypedResourceHandle h) { this = This(uint2(h.__index, 0)); }
}

extension<T : __IHeapSampler> DescriptorHandle<T>
{
    __implicit_conversion(150) __init(UntypedSamplerHandle h) { this = This(uint2(h.__index, 0)); }
}

enum __DynamicResourceKind
{
    General,
    Sampler,
}

/// A shader parameter that converts to any resource of its family.
struct __DynamicResource<let family : __DynamicResourceKind = __DynamicResourceKind.General>
{
    __intrinsic_op(castResource) T asOpaqueDescriptor<T : IOpaqueDescriptor>();
    __intrinsic_op(castResource) T as<T : IOpaqueDescriptor>();
}

[__LoadedWith(UntypedResourceHandle, __DynamicResource)]
extension<T : __IHeapResource> T
{
    __implicit_conversion(150) __init(UntypedResourceHandle h) { this = *DescriptorHandle<T>(h); }
    __implicit_conversion(150) __intrinsic_op(castResource) __init(__DynamicResource resource);
}

[__LoadedWith(UntypedSamplerHandle, __DynamicResource)]
extension<T : __IHeapSampler> T
{
    __implicit_conversion(150) __init(UntypedSamplerHandle h) { this = *DescriptorHandle<T>(h); }
    __implicit_conversion(150) __intrinsic_op(castResource)
    __init(__DynamicResource<__DynamicResourceKind.Sampler> resource);
}
