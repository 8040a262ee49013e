// The entry points of one stage share the functions that read built-ins, and each stage has its own.
// only: vulkan
// spirv: %lane\w*_in_compute = OpFunction
// spirv: %lane\w*_in_fragment = OpFunction
// no-spirv: in_compute_\d
RWStructuredBuffer<uint> results;

[noinline]
uint lane()
{
    __stage_switch
    {
    case fragment: return WaveGetLaneIndex() + uint(ddx(float(results[0])));
    default: return WaveGetLaneIndex();
    }
}

[shader("compute")] [numthreads(4, 1, 1)] void first(uint id : SV_GroupIndex) { results[id] = lane(); }
[shader("compute")] [numthreads(8, 1, 1)] void second(uint id : SV_GroupIndex) { results[id] = lane() + WorkgroupSize().x; }
[shader("fragment")] uint third(float4 at : SV_Position) : SV_Target { return lane() + uint(at.x); }
[shader("fragment")] uint fourth() : SV_Target { return lane(); }
