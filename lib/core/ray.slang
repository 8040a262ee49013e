// The ray-tracing pipeline, and what it shares with ray queries.

typealias RAY_FLAG = uint;
static const RAY_FLAG RAY_FLAG_NONE = 0x00;
static const RAY_FLAG RAY_FLAG_FORCE_OPAQUE = 0x01;
static const RAY_FLAG RAY_FLAG_FORCE_NON_OPAQUE = 0x02;
static const RAY_FLAG RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH = 0x04;
static const RAY_FLAG RAY_FLAG_SKIP_CLOSEST_HIT_SHADER = 0x08;
static const RAY_FLAG RAY_FLAG_CULL_BACK_FACING_TRIANGLES = 0x10;
static const RAY_FLAG RAY_FLAG_CULL_FRONT_FACING_TRIANGLES = 0x20;
static const RAY_FLAG RAY_FLAG_CULL_OPAQUE = 0x40;
static const RAY_FLAG RAY_FLAG_CULL_NON_OPAQUE = 0x80;
static const RAY_FLAG RAY_FLAG_SKIP_TRIANGLES = 0x100;
static const RAY_FLAG RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES = 0x200;
static const RAY_FLAG RAY_FLAG_FORCE_OMM_2_STATE = 0x400;

static const uint HIT_KIND_TRIANGLE_FRONT_FACE = 254;
static const uint HIT_KIND_TRIANGLE_BACK_FACE = 255;

/// The points `Origin + t * Direction`, for t from TMin to TMax.
struct RayDesc
{
    float3 Origin;
    float TMin;
    float3 Direction;
    float TMax;
}

/// Where a ray met a triangle: the weights of its second and third vertices.
struct BuiltInTriangleIntersectionAttributes
{
    float2 barycentrics;
}

/// The variables through which a shader hands a T to those that it calls.
struct __Outgoing<T>
{
    static property T rayPayload { __intrinsic_op(rayPayload) ref; }
    static property T callableData { __intrinsic_op(callableData) ref; }
    static property T hitAttributes { __intrinsic_op(hitAttributes) ref; }
    static property T hitObjectAttributes { __intrinsic_op(hitObjectAttributes) ref; }
}

/// Follows a ray, and runs the hit or miss shaders that it selects, which may change `Payload`.
[require(spirv, raytracing_raygen_closesthit_miss)]
void TraceRay<payload_t>(
    RaytracingAccelerationStructure AccelerationStructure, uint RayFlags, uint InstanceInclusionMask,
    uint RayContributionToHitGroupIndex, uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex,
    RayDesc Ray, inout payload_t Payload)
{
    __Outgoing<payload_t>.rayPayload = Payload;
    spirv_asm
    {
        OpTraceRayKHR $AccelerationStructure $RayFlags $InstanceInclusionMask
            $RayContributionToHitGroupIndex $MultiplierForGeometryContributionToHitGroupIndex $MissShaderIndex
            $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) &(__Outgoing<payload_t>.rayPayload)
    };
    Payload = __Outgoing<payload_t>.rayPayload;
}

/// TraceRay through a scene that moves, at a time from 0 to 1.
[require(spirv, raytracing_raygen_closesthit_miss)]
void TraceMotionRay<payload_t>(
    RaytracingAccelerationStructure AccelerationStructure, uint RayFlags, uint InstanceInclusionMask,
    uint RayContributionToHitGroupIndex, uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex,
    RayDesc Ray, float CurrentTime, inout payload_t Payload)
{
    __Outgoing<payload_t>.rayPayload = Payload;
    spirv_asm
    {
        OpTraceRayMotionNV $AccelerationStructure $RayFlags $InstanceInclusionMask
            $RayContributionToHitGroupIndex $MultiplierForGeometryContributionToHitGroupIndex $MissShaderIndex
            $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) $CurrentTime &(__Outgoing<payload_t>.rayPayload)
    };
    Payload = __Outgoing<payload_t>.rayPayload;
}

/// Runs a callable shader of the binding table, which may change `payload`.
[require(spirv, raytracing_raygen_closesthit_miss_callable)]
void CallShader<Payload>(uint shaderIndex, inout Payload payload)
{
    __Outgoing<Payload>.callableData = payload;
    spirv_asm { OpExecuteCallableKHR $shaderIndex &(__Outgoing<Payload>.callableData) };
    payload = __Outgoing<Payload>.callableData;
}

/// Offers a hit, and returns whether it was accepted.
[require(spirv, intersection)]
bool ReportHit<A>(float tHit, uint hitKind, A attributes)
{
    __Outgoing<A>.hitAttributes = attributes;
    return spirv_asm { result:$$bool = OpReportIntersectionKHR $tHit $hitKind };
}

/// Rejects the hit, and ends the shader.
[require(spirv, anyhit)]
void IgnoreHit()
{
    __endsInvocation();
    spirv_asm { OpIgnoreIntersectionKHR };
}

/// Accepts the hit as the closest, and ends the shader.
[require(spirv, anyhit)]
void AcceptHitAndEndSearch()
{
    __endsInvocation();
    spirv_asm { OpTerminateRayKHR };
}

// The dispatch.

[require(spirv, raytracing_allstages)]
uint3 DispatchRaysIndex() { return spirv_asm { result:$$uint3 = OpLoad builtin(LaunchIdKHR:uint3) }; }

[require(spirv, raytracing_allstages)]
uint3 DispatchRaysDimensions() { return spirv_asm { result:$$uint3 = OpLoad builtin(LaunchSizeKHR:uint3) }; }

// The ray.

[require(spirv, raytracing_anyhit_closesthit_intersection_miss)]
float3 WorldRayOrigin() { return spirv_asm { result:$$float3 = OpLoad builtin(WorldRayOriginKHR:float3) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection_miss)]
float3 WorldRayDirection() { return spirv_asm { result:$$float3 = OpLoad builtin(WorldRayDirectionKHR:float3) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection_miss)]
float RayTMin() { return spirv_asm { result:$$float = OpLoad builtin(RayTminKHR:float) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection_miss)]
float RayTCurrent() { return spirv_asm { result:$$float = OpLoad builtin(RayTmaxKHR:float) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection_miss)]
uint RayFlags() { return spirv_asm { result:$$uint = OpLoad builtin(IncomingRayFlagsKHR:uint) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection_miss)]
float RayCurrentTime() { return spirv_asm { result:$$float = OpLoad builtin(CurrentRayTimeNV:float) }; }

// What it has reached.

[require(spirv, raytracing_anyhit_closesthit_intersection)]
uint InstanceIndex() { return spirv_asm { result:$$uint = OpLoad builtin(InstanceId:uint) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection)]
uint InstanceID() { return spirv_asm { result:$$uint = OpLoad builtin(InstanceCustomIndexKHR:uint) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection)]
uint GeometryIndex() { return spirv_asm { result:$$uint = OpLoad builtin(RayGeometryIndexKHR:uint) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection)]
uint PrimitiveIndex() { return spirv_asm { result:$$uint = OpLoad builtin(PrimitiveId:uint) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection)]
float3 ObjectRayOrigin() { return spirv_asm { result:$$float3 = OpLoad builtin(ObjectRayOriginKHR:float3) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection)]
float3 ObjectRayDirection() { return spirv_asm { result:$$float3 = OpLoad builtin(ObjectRayDirectionKHR:float3) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection)]
float4x3 ObjectToWorld4x3() { return spirv_asm { result:$$float4x3 = OpLoad builtin(ObjectToWorldKHR:float4x3) }; }

[require(spirv, raytracing_anyhit_closesthit_intersection)]
float4x3 WorldToObject4x3() { return spirv_asm { result:$$float4x3 = OpLoad builtin(WorldToObjectKHR:float4x3) }; }

float3x4 ObjectToWorld3x4() { return transpose(ObjectToWorld4x3()); }
float3x4 WorldToObject3x4() { return transpose(WorldToObject4x3()); }
float3x4 ObjectToWorld() { return ObjectToWorld3x4(); }
float3x4 WorldToObject() { return WorldToObject3x4(); }

// The hit.

[require(spirv, raytracing_anyhit_closesthit)]
uint HitKind() { return spirv_asm { result:$$uint = OpLoad builtin(HitKindKHR:uint) }; }

typealias __Corners = float3[3];

/// A vertex of the triangle, in the object's space.
[require(spirv, raytracing_anyhit_closesthit)]
float3 HitTriangleVertexPosition(uint index)
{
    let corners = spirv_asm { result:$$__Corners = OpLoad builtin(HitTriangleVertexPositionsKHR:__Corners) };
    return corners[index];
}
