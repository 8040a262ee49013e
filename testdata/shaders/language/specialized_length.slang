// Specialization constants may decide the length of an array that the host does not lay out.
// only: vulkan

[vk::constant_id(0)] const uint width = 4;
[vk::constant_id(1)] const bool wide = true;
static const int cells = wide ? int(width) * 2 : 1;

groupshared float cache[width];
RWStructuredBuffer<float> results;

struct Row<let N : int> { float3 items[N + width]; }

float sum<let N : int>(float values[N])
{
    float total = 0;
    for (int i = 0; i < N; i++) total += values[i];
    return total;
}

[shader("compute")]
[numthreads(width, 1, 1)]
void run(uint id : SV_GroupIndex)
{
    cache[id] = id + 1;
    GroupMemoryBarrierWithGroupSync();
    if (id != 0) return;

    float twice[cells];
    for (int i = 0; i < cells; i++) twice[i] = cache[i / 2];
    Row<1> row = {};
    row.items[4].y = 3;
    results[0] = sum(twice);
    results[1] = row.items.getCount() + row.items[4].y + row.items[0].x;
}

// spirv: OpTypeArray %float %width|OpSpecConstantOp %uint IAdd
// buffer: results float 0 0
// expect: results float 20 8
