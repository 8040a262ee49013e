// The payload is changed in place, so its caller sees what was written before IgnoreHit.
// spirv: (?s)OpStore[^\n]*\n\s*OpIgnoreIntersectionKHR
// spirv: OpTerminateRayKHR
// spirv: OpTraceRayKHR
// spirv: OpExecuteCallableKHR
// spirv: OpReportIntersectionKHR
// spirv: IncomingCallableDataKHR
// spirv: ShaderRecordBufferKHR
RaytracingAccelerationStructure scene;
RWStructuredBuffer<float3> colors;

struct Payload { float3 color; bool isShadowed; }

[shader("raygeneration")]
void generate()
{
    Payload payload = {};
    TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, { float3(DispatchRaysIndex()), 0, float3(0, 0, 1), 100 }, payload);
    colors[DispatchRaysDimensions().x] = payload.color;
}

[shader("intersection")]
void intersect() { ReportHit(RayTMin(), 0, ObjectRayOrigin().xy); }

[shader("anyhit")]
void sift(inout Payload payload, float2 uv)
{
    if (uv.x > 0.5) AcceptHitAndEndSearch();
    payload.isShadowed = true;
    IgnoreHit();
}

[shader("closesthit")]
void hit(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes, uniform float3 tint)
{
    payload.color = mul(ObjectToWorld(), float4(attributes.barycentrics, RayTCurrent(), 1)) * tint;
    CallShader(InstanceID() + PrimitiveIndex(), payload.color);
}

[shader("miss")]
void miss(inout float3 color, inout bool isShadowed) { color = WorldRayDirection(); }

[shader("callable")]
void darken(inout float3 color) { color *= 0.5; }
