// spirv: OpCapability RayTracingOpacityMicromap
RaytracingAccelerationStructure scene;

[numthreads(1, 1, 1)]
void main()
{
    RayQuery<RAY_FLAG_FORCE_OMM_2_STATE> query;
    query.TraceRayInline(scene, RAY_FLAG_NONE, 0xFF, { float3(0), 0, float3(0, 0, 1), 1 });
    query.Proceed();
}
