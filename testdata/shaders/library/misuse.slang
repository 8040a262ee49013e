TextureCube cube;
Texture3D volume;
RWTexture2D<uint2> pairs;
SamplerState s;
RWByteAddressBuffer bytes;
RWStructuredBuffer<float4> results;

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex)
{
    results[0] = cube.Load(0); // error: E60000 can only be sampled
    results[1] = volume.Gather(s, 0); // error: E60000 only 2D and cube
    InterlockedAdd(pairs[0].x, 1); // error: E41403 one number
    results[2] = bytes.LoadAligned<float4>(0, 12); // error: E41301 power of two
    results[3] = bytes.LoadAligned<float4>(0, 2); // error: E41300 at least 4
    results[4] = bytes.LoadAligned<float4>(4, 16); // error: E41303 no multiple
    results[6] = WaveActiveBitOr(results[0]); // error: E60000 does not apply
    InterlockedOr(results[7].x, 1); // error: E60000 no atomic
}
