// The triangle covers the top row before y is inverted, and w is 2.
// flags: -fvk-invert-y -fvk-use-dx-position-w
// draw: 1 2 3
// expect: target float 0*4  0.5 1.5 0 2
[shader("vertex")]
float4 place(int index : SV_VertexID) : SV_Position
{
    static const float2 corners[3] = { float2(-3, 0), float2(3, 0), float2(0, -3) };
    return float4(corners[index], 0, 1) * 2;
}

[shader("fragment")]
float4 shade(float4 position : SV_Position) : SV_Target { return position; }
