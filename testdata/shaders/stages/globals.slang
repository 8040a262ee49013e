// Global varyings come after the entry point's own.
// spirv: OpDecorate %offset Location 0
// spirv: OpDecorate %normal Location 1
// spirv: OpDecorate %tint Location 5
in float3 normal;
layout(location = 5) out float4 tint;
out float4 position : SV_Position;

void dim() { tint *= 0.5; }

[shader("vertex")]
void place(float offset)
{
    tint = float4(normal, 1);
    dim();
    position = offset;
}
