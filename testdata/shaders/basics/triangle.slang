// A triangle over the upper left half of the target, whose red and green grow to the right and downwards.
// image: tint 1 1 1 1 0.5 1
// sampler: smooth
// draw: 3 3 3
// expect: target float 0.15152 0.15152 0.5 1  0.45455 0.15152 0.5 1  0.75758 0.15152 0.5 1
// expect: target float 0.15152 0.45455 0.5 1  0.45455 0.45455 0.5 1  0*4
// expect: target float 0.15152 0.75758 0.5 1  0*4  0*4
Texture2D tint;
SamplerState smooth;

struct Corner
{
    float4 position : SV_Position;
    float2 uv : TEXCOORD;
}

[shader("vertex")]
Corner place(uint index : SV_VertexID)
{
    let uv = float2(index & 1, index >> 1);
    return { float4(uv * 2.2 - 1, 0, 1), uv };
}

[shader("fragment")]
float4 shade(Corner corner) : SV_Target
{
    return float4(corner.uv, 1, 1) * tint.Sample(smooth, corner.uv);
}
