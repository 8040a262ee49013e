// Bilinear look-ups at places that the data chooses: gathers.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

[shader("compute")] [numthreads(64, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let at = float2(input[id.x], input[side * side + id.x]) * (side - 1);
    let corner = int2(at);
    let part = at - corner;
    let i = corner.y * side + corner.x;
    output[id.x] = lerp(lerp(input[i], input[i + 1], part.x), lerp(input[i + side], input[i + side + 1], part.x), part.y);
}
