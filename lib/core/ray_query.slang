// Ray queries: traversal of a scene within one shader of any stage.

typealias RAYQUERY_FLAG = uint;
static const RAYQUERY_FLAG RAYQUERY_FLAG_NONE = 0;
static const RAYQUERY_FLAG RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS = 1;

typealias COMMITTED_STATUS = uint;
static const COMMITTED_STATUS COMMITTED_NOTHING = 0;
static const COMMITTED_STATUS COMMITTED_TRIANGLE_HIT = 1;
static const COMMITTED_STATUS COMMITTED_PROCEDURAL_PRIMITIVE_HIT = 2;

typealias CANDIDATE_TYPE = uint;
static const CANDIDATE_TYPE CANDIDATE_NON_OPAQUE_TRIANGLE = 0;
static const CANDIDATE_TYPE CANDIDATE_PROCEDURAL_PRIMITIVE = 1;

/// The state of a traversal. Its rays have the flags `rayFlagsGeneric` besides their own.
[__NonCopyableType]
struct RayQuery<let rayFlagsGeneric : RAY_FLAG = RAY_FLAG_NONE, let queryFlags : RAYQUERY_FLAG = RAYQUERY_FLAG_NONE>
{
    __init() {}

    [mutating]
    void TraceRayInline(RaytracingAccelerationStructure accelerationStructure, RAY_FLAG rayFlags, uint instanceInclusionMask, RayDesc ray)
    {
        let flags = rayFlags | rayFlagsGeneric;
        spirv_asm
        {
            OpRayQueryInitializeKHR &this $accelerationStructure $flags $instanceInclusionMask
                $(ray.Origin) $(ray.TMin) $(ray.Direction) $(ray.TMax)
        };
    }

    /// Goes on to the next candidate that the shader must decide on, and returns whether there is one.
    [mutating] bool Proceed() { return spirv_asm { result:$$bool = OpRayQueryProceedKHR &this }; }

    [mutating] void Abort() { spirv_asm { OpRayQueryTerminateKHR &this }; }
    [mutating] void CommitNonOpaqueTriangleHit() { spirv_asm { OpRayQueryConfirmIntersectionKHR &this }; }
    [mutating] void CommitProceduralPrimitiveHit(float t) { spirv_asm { OpRayQueryGenerateIntersectionKHR &this $t }; }
}

extension<let F : uint, let Q : uint> RayQuery<F, Q>
{
    uint RayFlags() { return spirv_asm { result:$$uint = OpRayQueryGetRayFlagsKHR &this }; }
    float RayTMin() { return spirv_asm { result:$$float = OpRayQueryGetRayTMinKHR &this }; }
    float3 WorldRayOrigin() { return spirv_asm { result:$$float3 = OpRayQueryGetWorldRayOriginKHR &this }; }
    float3 WorldRayDirection() { return spirv_asm { result:$$float3 = OpRayQueryGetWorldRayDirectionKHR &this }; }

    bool CandidateProceduralPrimitiveNonOpaque()
    {
        return !spirv_asm { result:$$bool = OpRayQueryGetIntersectionCandidateAABBOpaqueKHR &this };
    }
}

// The hit that Proceed stopped at.
extension<let F : uint, let Q : uint> RayQuery<F, Q>
{
    uint CandidateType() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionTypeKHR &this 0 }; }
    float CandidateTriangleRayT() { return spirv_asm { result:$$float = OpRayQueryGetIntersectionTKHR &this 0 }; }
    uint CandidateInstanceID() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionInstanceCustomIndexKHR &this 0 }; }
    uint CandidateInstanceIndex() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionInstanceIdKHR &this 0 }; }
    uint CandidateInstanceContributionToHitGroupIndex()
    {
        return spirv_asm { result:$$uint = OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR &this 0 };
    }
    uint CandidateGeometryIndex() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionGeometryIndexKHR &this 0 }; }
    uint CandidatePrimitiveIndex() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionPrimitiveIndexKHR &this 0 }; }
    float2 CandidateTriangleBarycentrics() { return spirv_asm { result:$$float2 = OpRayQueryGetIntersectionBarycentricsKHR &this 0 }; }
    bool CandidateTriangleFrontFace() { return spirv_asm { result:$$bool = OpRayQueryGetIntersectionFrontFaceKHR &this 0 }; }
    float3 CandidateObjectRayOrigin() { return spirv_asm { result:$$float3 = OpRayQueryGetIntersectionObjectRayOriginKHR &this 0 }; }
    float3 CandidateObjectRayDirection() { return spirv_asm { result:$$float3 = OpRayQueryGetIntersectionObjectRayDirectionKHR &this 0 }; }
    float4x3 CandidateObjectToWorld4x3() { return spirv_asm { result:$$float4x3 = OpRayQueryGetIntersectionObjectToWorldKHR &this 0 }; }
    float4x3 CandidateWorldToObject4x3() { return spirv_asm { result:$$float4x3 = OpRayQueryGetIntersectionWorldToObjectKHR &this 0 }; }
    __Corners CandidateGetIntersectionTriangleVertexPositions()
    {
        return spirv_asm { result:$$__Corners = OpRayQueryGetIntersectionTriangleVertexPositionsKHR &this 0 };
    }
    float3x4 CandidateObjectToWorld3x4() { return transpose(CandidateObjectToWorld4x3()); }
    float3x4 CandidateWorldToObject3x4() { return transpose(CandidateWorldToObject4x3()); }
}

// The same by their names in GLSL.
extension<let F : uint, let Q : uint> RayQuery<F, Q>
{
    int CandidateRayInstanceCustomIndex() { return int(CandidateInstanceID()); }
    int CandidateRayInstanceId() { return int(CandidateInstanceIndex()); }
    uint CandidateRayInstanceShaderBindingTableRecordOffset() { return CandidateInstanceContributionToHitGroupIndex(); }
    int CandidateRayGeometryIndex() { return int(CandidateGeometryIndex()); }
    int CandidateRayPrimitiveIndex() { return int(CandidatePrimitiveIndex()); }
    float2 CandidateRayBarycentrics() { return CandidateTriangleBarycentrics(); }
    bool CandidateRayFrontFace() { return CandidateTriangleFrontFace(); }
    float3 CandidateRayObjectRayOrigin() { return CandidateObjectRayOrigin(); }
    float3 CandidateRayObjectRayDirection() { return CandidateObjectRayDirection(); }
    float4x3 CandidateRayObjectToWorld() { return CandidateObjectToWorld4x3(); }
    float4x3 CandidateRayWorldToObject() { return CandidateWorldToObject4x3(); }
}

// The closest hit so far.
extension<let F : uint, let Q : uint> RayQuery<F, Q>
{
    uint CommittedStatus() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionTypeKHR &this 1 }; }
    float CommittedRayT() { return spirv_asm { result:$$float = OpRayQueryGetIntersectionTKHR &this 1 }; }
    uint CommittedInstanceID() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionInstanceCustomIndexKHR &this 1 }; }
    uint CommittedInstanceIndex() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionInstanceIdKHR &this 1 }; }
    uint CommittedInstanceContributionToHitGroupIndex()
    {
        return spirv_asm { result:$$uint = OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR &this 1 };
    }
    uint CommittedGeometryIndex() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionGeometryIndexKHR &this 1 }; }
    uint CommittedPrimitiveIndex() { return spirv_asm { result:$$uint = OpRayQueryGetIntersectionPrimitiveIndexKHR &this 1 }; }
    float2 CommittedTriangleBarycentrics() { return spirv_asm { result:$$float2 = OpRayQueryGetIntersectionBarycentricsKHR &this 1 }; }
    bool CommittedTriangleFrontFace() { return spirv_asm { result:$$bool = OpRayQueryGetIntersectionFrontFaceKHR &this 1 }; }
    float3 CommittedObjectRayOrigin() { return spirv_asm { result:$$float3 = OpRayQueryGetIntersectionObjectRayOriginKHR &this 1 }; }
    float3 CommittedObjectRayDirection() { return spirv_asm { result:$$float3 = OpRayQueryGetIntersectionObjectRayDirectionKHR &this 1 }; }
    float4x3 CommittedObjectToWorld4x3() { return spirv_asm { result:$$float4x3 = OpRayQueryGetIntersectionObjectToWorldKHR &this 1 }; }
    float4x3 CommittedWorldToObject4x3() { return spirv_asm { result:$$float4x3 = OpRayQueryGetIntersectionWorldToObjectKHR &this 1 }; }
    __Corners CommittedGetIntersectionTriangleVertexPositions()
    {
        return spirv_asm { result:$$__Corners = OpRayQueryGetIntersectionTriangleVertexPositionsKHR &this 1 };
    }
    float3x4 CommittedObjectToWorld3x4() { return transpose(CommittedObjectToWorld4x3()); }
    float3x4 CommittedWorldToObject3x4() { return transpose(CommittedWorldToObject4x3()); }
}

// The same by their names in GLSL.
extension<let F : uint, let Q : uint> RayQuery<F, Q>
{
    int CommittedRayInstanceCustomIndex() { return int(CommittedInstanceID()); }
    int CommittedRayInstanceId() { return int(CommittedInstanceIndex()); }
    uint CommittedRayInstanceShaderBindingTableRecordOffset() { return CommittedInstanceContributionToHitGroupIndex(); }
    int CommittedRayGeometryIndex() { return int(CommittedGeometryIndex()); }
    int CommittedRayPrimitiveIndex() { return int(CommittedPrimitiveIndex()); }
    float2 CommittedRayBarycentrics() { return CommittedTriangleBarycentrics(); }
    bool CommittedRayFrontFace() { return CommittedTriangleFrontFace(); }
    float3 CommittedRayObjectRayOrigin() { return CommittedObjectRayOrigin(); }
    float3 CommittedRayObjectRayDirection() { return CommittedObjectRayDirection(); }
    float4x3 CommittedRayObjectToWorld() { return CommittedObjectToWorld4x3(); }
    float4x3 CommittedRayWorldToObject() { return CommittedWorldToObject4x3(); }
}
