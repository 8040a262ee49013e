// spirv: OpCapability RayTracingLinearSweptSpheresGeometryNV
RaytracingAccelerationStructure scene;

[shader("closesthit")]
void hit(inout float4 sphere)
{
    if (IsSphereHit()) sphere = GetSpherePositionAndRadius();
    if (IsLssHit()) sphere = GetLssPositionsAndRadii()[GetClusterID()];

    RayQuery query;
    query.TraceRayInline(scene, RAY_FLAG_NONE, 1, { sphere.xyz, 0, WorldRayDirection(), 1 });
    if (query.Proceed() && query.CandidateIsNonOpaqueLssNV())
        sphere = query.CandidateLssObjectPositionsAndRadiiNV()[query.CandidateClusterID()] * query.CandidateLssHitParameterNV();
    if (query.CommittedIsSphereNV()) sphere = query.CommittedSphereObjectPositionAndRadiusNV();
}
