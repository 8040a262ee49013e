// Ordering the memory accesses of threads.

// Each barrier orders the memory accesses before it with those after it: of groupshared memory (Group), of
// buffers and textures (Device), or of both (All). Those with Sync also wait for the thread group or the wave.

void GroupMemoryBarrier() { spirv_asm { OpMemoryBarrier Workgroup AcquireRelease | WorkgroupMemory }; }
void DeviceMemoryBarrier() { spirv_asm { OpMemoryBarrier Device AcquireRelease | UniformMemory | ImageMemory }; }

void AllMemoryBarrier()
{
    spirv_asm { OpMemoryBarrier Device AcquireRelease | UniformMemory | ImageMemory | WorkgroupMemory };
}

void GroupMemoryBarrierWithGroupSync()
{
    spirv_asm { OpControlBarrier Workgroup Workgroup AcquireRelease | WorkgroupMemory };
}

void DeviceMemoryBarrierWithGroupSync()
{
    spirv_asm { OpControlBarrier Workgroup Device AcquireRelease | UniformMemory | ImageMemory };
}

void AllMemoryBarrierWithGroupSync()
{
    spirv_asm { OpControlBarrier Workgroup Device AcquireRelease | UniformMemory | ImageMemory | WorkgroupMemory };
}

void GroupMemoryBarrierWithWaveSync()
{
    spirv_asm { OpControlBarrier Subgroup Subgroup AcquireRelease | WorkgroupMemory };
}

void AllMemoryBarrierWithWaveSync()
{
    spirv_asm { OpControlBarrier Subgroup Subgroup AcquireRelease | UniformMemory | ImageMemory | WorkgroupMemory };
}

void GroupMemoryBarrierWithWaveMaskSync(WaveMask mask) { GroupMemoryBarrierWithWaveSync(); }
void AllMemoryBarrierWithWaveMaskSync(WaveMask mask) { AllMemoryBarrierWithWaveSync(); }

/// Reads groupshared memory between two barriers, so that all threads of the group get the same value.
T workgroupUniformLoad<T>(__ref T v)
{
    GroupMemoryBarrierWithGroupSync();
    let value = v;
    GroupMemoryBarrierWithGroupSync();
    return value;
}

/// The threads that see an access, with SPIR-V's numbers.
enum MemoryScope
{
    CrossDevice,
    Device,
    Workgroup,
    Subgroup,
    Invocation,
    QueueFamily,
    ShaderCall,
}

/// Returns `*ptr`, as the coherent stores of threads in `scope` left it.
[require(SPV_KHR_vulkan_memory_model)] __intrinsic_op(coherent)
T loadCoherent<int alignment, MemoryScope scope, T, Access access, AddressSpace space, L : IBufferDataLayout>(
    Ptr<T, access, space, L> ptr);

/// Assigns `*ptr`, for the coherent loads of threads in `scope`.
[require(SPV_KHR_vulkan_memory_model)] __intrinsic_op(coherent)
void storeCoherent<int alignment, MemoryScope scope, T, AddressSpace space, L : IBufferDataLayout>(
    Ptr<T, Access.ReadWrite, space, L> ptr, T value);
