// An image of bytes: a sharpening filter with saturation.
StructuredBuffer<uint8_t> input;
RWStructuredBuffer<uint8_t> output;
uniform int side;

[shader("compute")] [numthreads(16, 16, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let pitch = side + 2;
    let at = (int(id.y) + 1) * pitch + int(id.x) + 1;
    let around = int(input[at - 1]) + int(input[at + 1]) + int(input[at - pitch]) + int(input[at + pitch]);
    output[id.y * side + id.x] = uint8_t(clamp((8 * int(input[at]) - around + 2) >> 2, 0, 255));
}
