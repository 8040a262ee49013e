// flags: -profile spirv_1_6
// spirv: OpDemoteToHelperInvocation
// no-spirv: OpKill
[shader("fragment")]
float4 shade(float alpha) : SV_Target
{
    if (alpha < 0.5) discard;
    return ddx(alpha);
}
