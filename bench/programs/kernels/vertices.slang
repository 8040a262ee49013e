// A matrix and a normalization for each float3: strided loads and stores.
StructuredBuffer<float3> input;
RWStructuredBuffer<float3> output;
uniform int side;

[shader("compute")] [numthreads(64, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    if (id.x >= side * side)
        return;
    let turn = float3x3(input[0], input[1], input[2]);
    output[id.x] = normalize(mul(turn, input[id.x]) + 0.5);
}
