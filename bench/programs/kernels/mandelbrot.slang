// A loop that each thread leaves at its own time.
StructuredBuffer<float> input;
RWStructuredBuffer<int> output;
uniform int side;

[shader("compute")] [numthreads(8, 8, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let c = float2(id.xy) * (2.5 / side) - float2(2, 1.25);
    var z = c;
    int steps = 0;
    for (; steps < 128; steps++)
    {
        if (dot(z, z) > 4)
            break;
        z = float2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
    }
    output[id.y * side + id.x] = steps;
}
