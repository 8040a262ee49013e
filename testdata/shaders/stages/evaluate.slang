// An input can be evaluated elsewhere in the pixel after it has been passed around and swizzled.
// draw: 1 1 3
// expect: target float 0.25 0.3125 0.25 0.25
struct Corner
{
    float4 position : SV_Position;
    float3 uv;
}

[shader("vertex")]
Corner place(uint index : SV_VertexID)
{
    let uv = float2(index & 1, index >> 1);
    return { float4(uv * 4 - 1, 0, 1), float3(uv, 0) };
}

[noinline]
float2 nearby(float2 uv) { return EvaluateAttributeSnapped(uv.yx, int2(2, 0)); }

[shader("fragment")]
float4 shade(Corner corner) : SV_Target { return float4(nearby(corner.uv.xy), EvaluateAttributeAtCentroid(corner.uv).xy); }
