RaytracingAccelerationStructure scene;
RWStructuredBuffer<float4> results;

struct Payload { float4 colour; }

struct Path
{
    int bounces;
    HitObject last;

    [mutating] void extend(inout Payload payload) { last = trace(bounces++, payload); }
}

RayDesc ray(int i) { return { results[i].xyz, 0, float3(0, 0, 1), 100 }; }

HitObject trace(int i, inout Payload payload)
{
    if (i > 3) return HitObject.MakeNop();
    let found = HitObject.TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray(i), payload);
    if (found.IsMiss()) payload.colour = 1;
    return found;
}

float4 describe(HitObject hit)
{
    let indices = hit.GetInstanceID() + hit.GetInstanceIndex() + hit.GetGeometryIndex() + hit.GetPrimitiveIndex() + hit.GetHitKind();
    let at = hit.GetObjectRayOrigin() + hit.GetObjectRayDirection() * hit.GetRayDesc().TMax;
    let weights = hit.GetAttributes<BuiltInTriangleIntersectionAttributes>().barycentrics;
    return float4(at, indices + hit.GetShaderTableIndex()) + hit.GetObjectToWorld3x4()[0] + hit.GetWorldToObject3x4()[1] + weights.xyxy;
}

[shader("raygeneration")]
void generate()
{
    let i = DispatchRaysIndex().x;
    Payload payload = {};
    HitObject hit;
    if (i == 0)
        hit = HitObject.MakeMiss(1, ray(0));
    else
        hit = HitObject.TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray(i), payload);
    while (hit.IsHit())
    {
        ReorderThread(hit, i, 2);
        HitObject.Invoke(scene, hit, payload);
        results[i] += describe(hit);
        hit = i > 5 ? HitObject.MakeNop() : HitObject.MakeMiss(0, hit.GetRayDesc());
    }

    Path path;
    path.bounces = i;
    path.extend(payload);
    ReorderThread(path.last);

    HitObject pair[2];
    pair[i & 1] = trace(i, payload);
    let first = trace(0, payload);
    ReorderThread(uint(pair[i & 1].IsMiss() || first.IsNop()), 1);
    results[i] = payload.colour;
}
