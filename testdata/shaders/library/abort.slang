// flags: -capability abort
// spirv: OpAbortKHR
// spirv: Aligned 16
uniform float4* data;

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex)
{
    let v = loadAligned<16>(data);
    if (v.x < 0) abort("bad %u %f %f %f %d %f", i, v.xyz, i > 1, double(v.w));
    if (v.y < 0) abort();
    storeAligned<16>(data + 1, v);
}
