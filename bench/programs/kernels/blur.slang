// A stencil of five by five, which leaves out the border.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

static const float weights[5] = { 0.0625, 0.25, 0.375, 0.25, 0.0625 };

[shader("compute")] [numthreads(8, 8, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let p = int2(id.xy);
    if (any(p < 2) || any(p >= side - 2))
        return;
    float sum = 0;
    for (int dy = -2; dy <= 2; dy++)
        for (int dx = -2; dx <= 2; dx++)
            sum += weights[dy + 2] * weights[dx + 2] * input[(p.y + dy) * side + p.x + dx];
    output[p.y * side + p.x] = sum;
}
