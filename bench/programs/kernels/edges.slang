// Sobel's operator, with coordinates clamped at the border.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

float at(int2 p)
{
    let inside = clamp(p, 0, side - 1);
    return input[inside.y * side + inside.x];
}

[shader("compute")] [numthreads(16, 16, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let p = int2(id.xy);
    float2 slope = 0;
    for (int i = -1; i <= 1; i++)
        slope += (i == 0 ? 2 : 1) * float2(at(p + int2(1, i)) - at(p + int2(-1, i)), at(p + int2(i, 1)) - at(p + int2(i, -1)));
    output[p.y * side + p.x] = length(slope);
}
