// NVIDIA's extension takes the other's place, and has more.
// flags: -profile spirv_1_6 -capability spvShaderInvocationReorderNV
// spirv: OpTypeHitObjectNV
// spirv: OpHitObjectRecordHitNV %\w+ %\w+ %uint_1 %uint_3 %uint_2 %uint_4 %uint_5 %uint_6
// no-spirv: EXT\b
#include "imported/hit_objects.slang"

[shader("raygeneration")]
void invent()
{
    Payload payload = {};
    let corner = BuiltInTriangleIntersectionAttributes(float2(0, 1));
    var hit = HitObject.MakeHit(scene, 1, 2, 3, 4, 5, 6, ray(0), corner);
    HitObject.Invoke(scene, hit, payload);
    hit = HitObject.MakeHit(7, scene, 1, 2, 3, 4, ray(0), corner);
    results[0] = hit.IsSphereHit() ? hit.GetSpherePositionAndRadius() : hit.GetLssPositionsAndRadii()[uint(hit.IsLssHit())];
    hit = HitObject.MakeMotionHit(scene, 1, 2, 3, 4, 5, 6, ray(0), 0.5, corner);
    hit = HitObject.MakeMotionHit(7, scene, 1, 2, 3, 4, ray(0), hit.GetCurrentTime(), corner);
    hit = HitObject.MakeMotionMiss(hit.GetClusterID(), ray(0), 0.5);
    hit = HitObject.TraceMotionRay(scene, 0, 0xFF, 0, 0, 0, hit.GetRayDesc(), 0.5, payload);
}
