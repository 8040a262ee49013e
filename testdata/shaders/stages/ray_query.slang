// A ray query may lie in a struct or an array, and be passed and returned.
// only: vulkan
// spirv: OpRayQueryInitializeKHR
RaytracingAccelerationStructure scene;
RWStructuredBuffer<float> results;

typealias Query = RayQuery<RAY_FLAG_FORCE_NON_OPAQUE>;

void start(inout Query query) { query.TraceRayInline(scene, RAY_FLAG_NONE, 0xFF, { float3(0), 0, float3(0, 0, 1), results[0] }); }

Query closest(bool isLazy)
{
    Query query;
    start(query);
    if (isLazy) return query;
    while (query.Proceed())
        if (query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE) query.CommitNonOpaqueTriangleHit();
    return query;
}

struct Probe { int uses = 1; Query query; }

float distanceOf(Query query) { return query.CommittedStatus() == COMMITTED_NOTHING ? 0 : query.CommittedRayT(); }

[numthreads(1, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    let returned = closest(thread == 0);
    Probe probe;
    start(probe.query);
    Query several[2];
    start(several[thread]);
    results[thread] = distanceOf(returned) + distanceOf(probe.query) * float(probe.uses) + several[thread].CommittedObjectToWorld3x4()[0].w;
}
