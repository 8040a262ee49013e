// Bilinear resizing of an image whose pixels are four bytes.
StructuredBuffer<uint> input;
RWStructuredBuffer<float> output;
uniform int side;

float3 pixel(int x, int y)
{
    let bits = input[min(y, side - 1) * side + min(x, side - 1)];
    return float3(bits & 255, (bits >> 8) & 255, (bits >> 16) & 255) * (1.0 / 255);
}

[shader("compute")] [numthreads(8, 8, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let p = float2(id.xy) * 0.6875;
    let cell = int2(p);
    let t = p - float2(cell);
    let top = lerp(pixel(cell.x, cell.y), pixel(cell.x + 1, cell.y), t.x);
    let bottom = lerp(pixel(cell.x, cell.y + 1), pixel(cell.x + 1, cell.y + 1), t.x);
    output[id.y * side + id.x] = dot(lerp(top, bottom, t.y), float3(0.3, 0.6, 0.1));
}
