// only: vulkan

RWStructuredBuffer<float> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void run(uint id : SV_DispatchThreadID)
{
    [loop] for (uint i = 0; i < id; i++) results[i] = 1;
    [branch] if (id == 3) results[0] = 2;
    precise float x = results[1] * results[2] + results[3];
    results[4] = x;
}

// spirv: OpLoopMerge .* DontUnroll
// spirv: OpSelectionMerge .* DontFlatten
// spirv: NoContraction
