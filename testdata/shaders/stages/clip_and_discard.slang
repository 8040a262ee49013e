// A clip distance takes the first pixel, and discard the last.
// draw: 3 1 3
// expect: target float 0*4  1 7 1 1  0*4
// spirv: OpKill
struct Corner
{
    float4 position : SV_Position;
    float far : SV_ClipDistance1;
    float near : SV_ClipDistance0;
}

[shader("vertex")]
Corner place(uint index : SV_VertexID)
{
    let at = float2(index & 1, index >> 1) * 4 - 1;
    return { float4(at, 0, 1), 7, at.x + 0.5 };
}

[shader("fragment")]
float4 shade(float2 position : SV_Position, float far : SV_ClipDistance1) : SV_Target
{
    if (position.x > 2) discard;
    return float4(1, far, 1, 1);
}
