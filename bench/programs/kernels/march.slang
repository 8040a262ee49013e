// Rays that march through a distance field: divergent loops and calls over small vectors.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

float distanceTo(float3 p)
{
    let ball = length(p - float3(0.6, 0, 4)) - 1;
    let box = length(max(abs(p - float3(-1.2, -0.3, 4)) - 0.6, 0)) - 0.1;
    return min(min(ball, box), p.y + 1);
}

[shader("compute")] [numthreads(8, 8, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let direction = normalize(float3(float2(id.xy) / side - 0.5, 0.8));
    float travelled = 0, light = 0.1;
    for (int i = 0; i < 64 && travelled < 20; i++)
    {
        let p = direction * travelled;
        let d = distanceTo(p);
        if (d < 0.001)
        {
            light += saturate(distanceTo(p + float3(0.05, 0.08, -0.03)) * 10);
            break;
        }
        travelled += d;
    }
    output[id.y * side + id.x] = light;
}
