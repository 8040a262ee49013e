// What needs more than lavapipe has is only validated.
// flags: -capability vk_mem_model
RWStructuredBuffer<uint> words;
RWStructuredBuffer<Atomic<float>> floats;
RWByteAddressBuffer bytes;
AppendStructuredBuffer<float2> appended;
ConsumeStructuredBuffer<float2> consumed;
uniform float2x2* matrices;

[shader("compute")] [numthreads(2, 2, 1)]
void partitions(uint i : SV_GroupIndex)
{
    let mask = WaveMatch(float2x2(i));
    words[0] = WaveMultiSum(i, mask) + WaveMultiPrefixBitAnd(i, mask) + WaveMultiPrefixInclusiveMax(i, mask);
    words[1] = WaveMultiPrefixCountBits(i > 1, mask) + WaveMaskProduct(WaveGetActiveMask(), i);
    words[2] = WaveRotate(i, i) + WaveClusteredRotate(i, 1, 4) + WaveBroadcastLaneAt(i, 2) + uint(QuadAny(i == 0));
    words[3] = getRealtimeClockLow() + uint(clockARB()) + WaveGetNumWaves() + uint(ddx(float(i)));
    debugBreak();
}

[shader("compute")] [numthreads(1, 1, 1)]
void memory()
{
    floats[0].sub(floats[1].max(2));
    int64_t before;
    bytes.InterlockedMin64(8, -1ll, before);
    bytes.InterlockedAddF32(0, float(bytes.InterlockedXorU64(16, 1)));
    appended.Append(consumed.Consume());
    storeCoherent<4, MemoryScope.Device>(matrices, loadCoherent<4, MemoryScope.Workgroup>(matrices + 1));
}

[shader("fragment")]
float4 fragment(float4 p : P) : SV_Target
{
    clip(p.xy);
    beginInvocationInterlock();
    words[0]++;
    endInvocationInterlock();
    return IsHelperLane() ? 0 : ddx_fine(p) + ddy_coarse(half4(p)) + fwidth(float2x4(p, p))[1];
}
