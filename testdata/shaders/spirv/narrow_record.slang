// spirv: OpCapability Float16
struct Payload { float3 color; }

[shader("miss")]
void main(inout Payload payload, uniform half3 tint) { payload.color = tint; }
