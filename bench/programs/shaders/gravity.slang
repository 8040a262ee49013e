// One step of an n-body simulation, a tile of bodies at a time through shared memory.
static const uint tileSize = 64;

struct Body
{
    float3 position;
    float mass;
}

struct Step
{
    float duration;
    float softening;
    uint count;
}

StructuredBuffer<Body> bodies;
RWStructuredBuffer<float4> velocities;
ConstantBuffer<Step> step;
groupshared Body tile[tileSize];

float3 pull(Body on, Body by)
{
    let offset = by.position - on.position;
    let inverse = rsqrt(dot(offset, offset) + step.softening);
    return offset * (by.mass * inverse * inverse * inverse);
}

[shader("compute")]
[numthreads(tileSize, 1, 1)]
void accelerate(uint3 id : SV_DispatchThreadID, uint lane : SV_GroupIndex)
{
    let body = bodies[id.x];
    var total = float3(0);
    for (uint first = 0; first < step.count; first += tileSize)
    {
        tile[lane] = bodies[first + lane];
        GroupMemoryBarrierWithGroupSync();
        for (uint i = 0; i < tileSize; i++)
            total += pull(body, tile[i]);
        GroupMemoryBarrierWithGroupSync();
    }
    velocities[id.x].xyz += total * step.duration;
}
