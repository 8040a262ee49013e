// A hit object is made in the variable that it is assigned to, since SPIR-V cannot copy one.
// flags: -profile spirv_1_6
// spirv: OpTypeHitObjectEXT
// spirv: OpReorderThreadWithHitObjectEXT
// no-spirv: NV\b
#include "imported/hit_objects.slang"

[shader("closesthit")]
void relay(inout Payload payload)
{
    var hit = HitObject.MakeMiss(RAY_FLAG_FORCE_OPAQUE, 0, ray(0));
    hit.SetShaderTableIndex(hit.GetRayFlags());
    HitObject.Invoke(hit, payload);
}
