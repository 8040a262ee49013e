// spirv: DescriptorSet 9
// no-spirv: descriptorHeap
[vk::binding(0, 9)] __DynamicResource resources[];
uniform RWStructuredBuffer<float>.Handle results;

export T getDescriptorFromHandle<T : IOpaqueDescriptor>(DescriptorHandle<T> handle)
{
    return resources[uint2(handle).x].asOpaqueDescriptor<T>();
}

[numthreads(1, 1, 1)]
void main() { results[0] = 1; }
