// NVIDIA's kinds of ray-tracing geometry: spheres, linear swept spheres, and clusters of triangles.
// A sphere is a float4 of its centre and radius, and a swept one is the sphere at each end.

typealias __SweptCentres = float3[2];
typealias __SweptRadii = float[2];

float2x4 __sweptSphere(__SweptCentres centres, __SweptRadii radii)
{
    return float2x4(float4(centres[0], radii[0]), float4(centres[1], radii[1]));
}

[require(spirv, raytracing_anyhit_closesthit)]
bool IsSphereHit() { return spirv_asm { result:$$bool = OpLoad builtin(HitIsSphereNV:bool) }; }

[require(spirv, raytracing_anyhit_closesthit)]
bool IsLssHit() { return spirv_asm { result:$$bool = OpLoad builtin(HitIsLSSNV:bool) }; }

[require(spirv, raytracing_anyhit_closesthit)]
int GetClusterID() { return spirv_asm { result:$$int = OpLoad builtin(ClusterIDNV:int) }; }

[require(spirv, raytracing_anyhit_closesthit)]
float4 GetSpherePositionAndRadius()
{
    return float4(
        spirv_asm { result:$$float3 = OpLoad builtin(HitSpherePositionNV:float3) },
        spirv_asm { result:$$float = OpLoad builtin(HitSphereRadiusNV:float) });
}

[require(spirv, raytracing_anyhit_closesthit)]
float2x4 GetLssPositionsAndRadii()
{
    return __sweptSphere(
        spirv_asm { result:$$__SweptCentres = OpLoad builtin(HitLSSPositionsNV:__SweptCentres) },
        spirv_asm { result:$$__SweptRadii = OpLoad builtin(HitLSSRadiiNV:__SweptRadii) });
}

extension<let F : uint, let Q : uint> RayQuery<F, Q>
{
    bool CandidateIsNonOpaqueSphereNV() { return spirv_asm { result:$$bool = OpRayQueryIsSphereHitNV &this 0 }; }
    bool CandidateIsNonOpaqueLssNV() { return spirv_asm { result:$$bool = OpRayQueryIsLSSHitNV &this 0 }; }
    float CandidateLssHitParameterNV() { return spirv_asm { result:$$float = OpRayQueryGetIntersectionLSSHitValueNV &this 0 }; }
    int CandidateClusterID() { return spirv_asm { result:$$int = OpRayQueryGetIntersectionClusterIdNV &this 0 }; }

    float4 CandidateSphereObjectPositionAndRadiusNV()
    {
        return float4(
            spirv_asm { result:$$float3 = OpRayQueryGetIntersectionSpherePositionNV &this 0 },
            spirv_asm { result:$$float = OpRayQueryGetIntersectionSphereRadiusNV &this 0 });
    }

    float2x4 CandidateLssObjectPositionsAndRadiiNV()
    {
        return __sweptSphere(
            spirv_asm { result:$$__SweptCentres = OpRayQueryGetIntersectionLSSPositionsNV &this 0 },
            spirv_asm { result:$$__SweptRadii = OpRayQueryGetIntersectionLSSRadiiNV &this 0 });
    }
}

extension<let F : uint, let Q : uint> RayQuery<F, Q>
{
    bool CommittedIsSphereNV() { return spirv_asm { result:$$bool = OpRayQueryIsSphereHitNV &this 1 }; }
    bool CommittedIsLssNV() { return spirv_asm { result:$$bool = OpRayQueryIsLSSHitNV &this 1 }; }
    float CommittedLssHitParameterNV() { return spirv_asm { result:$$float = OpRayQueryGetIntersectionLSSHitValueNV &this 1 }; }
    int CommittedClusterID() { return spirv_asm { result:$$int = OpRayQueryGetIntersectionClusterIdNV &this 1 }; }

    float4 CommittedSphereObjectPositionAndRadiusNV()
    {
        return float4(
            spirv_asm { result:$$float3 = OpRayQueryGetIntersectionSpherePositionNV &this 1 },
            spirv_asm { result:$$float = OpRayQueryGetIntersectionSphereRadiusNV &this 1 });
    }

    float2x4 CommittedLssObjectPositionsAndRadiiNV()
    {
        return __sweptSphere(
            spirv_asm { result:$$__SweptCentres = OpRayQueryGetIntersectionLSSPositionsNV &this 1 },
            spirv_asm { result:$$__SweptRadii = OpRayQueryGetIntersectionLSSRadiiNV &this 1 });
    }
}

extension HitObject
{
    bool IsSphereHit() { return spirv_asm { result:$$bool = OpHitObjectIsSphereHitNV &this }; }
    bool IsLssHit() { return spirv_asm { result:$$bool = OpHitObjectIsLSSHitNV &this }; }
    int GetClusterID() { return spirv_asm { result:$$int = OpHitObjectGetClusterIdNV &this }; }

    float4 GetSpherePositionAndRadius()
    {
        return float4(
            spirv_asm { result:$$float3 = OpHitObjectGetSpherePositionNV &this },
            spirv_asm { result:$$float = OpHitObjectGetSphereRadiusNV &this });
    }

    float2x4 GetLssPositionsAndRadii()
    {
        return __sweptSphere(
            spirv_asm { result:$$__SweptCentres = OpHitObjectGetLSSPositionsNV &this },
            spirv_asm { result:$$__SweptRadii = OpHitObjectGetLSSRadiiNV &this });
    }
}
