// Barriers. Each orders the memory accesses before it with those after it: of groupshared memory (Group), of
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

// Clocks that count in units of the device's choosing: that of the whole device, and that of the wave.
uint2 getRealtimeClock() { return spirv_asm { OpReadClockKHR $$uint2 result Device }; }
uint getRealtimeClockLow() { return getRealtimeClock().x; }
uint2 clock2x32ARB() { return spirv_asm { OpReadClockKHR $$uint2 result Subgroup }; }
uint64_t clockARB() { return spirv_asm { OpReadClockKHR $$uint64_t result Subgroup }; }

/// Stops in a debugger, if one is attached.
void debugBreak()
{
    spirv_asm
    {
        OpExtension "SPV_KHR_non_semantic_info";
        %set = OpExtInstImport "NonSemantic.DebugBreak";
        OpExtInst $$void %break %set 1
    };
}
