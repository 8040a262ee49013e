// Each thread checks wave operations against the same over the data, in a branch and in a last wave that is not full.
// buffer: wrong uint 0
// expect: wrong uint 0

#ifndef LANES
#define LANES 8
#define SIZE
#else
#define SIZE [WaveSize(LANES)]
#endif

RWStructuredBuffer<uint> wrong;
static const uint threads = 7 * 11;

int valueOf(uint thread) { return int(thread * 37 % 11) - 4; }
bool takesPart(uint thread) { return thread < threads && thread % 5 != 0; }

[shader("compute")] [numthreads(7, 11, 1)] SIZE
void run(uint index : SV_GroupIndex)
{
    let lane = WaveGetLaneIndex();
    let first = index - lane;
    let x = valueOf(index);
    uint faults = 0;
    if (WaveGetLaneCount() != LANES || lane != index % LANES || WaveGetWaveIndex() != index / LANES) faults |= 1;
    if (WaveGetNumWaves() != (threads + LANES - 1) / LANES) faults |= 1;
    if (first + LANES <= threads)
    {
        if (WaveReadLaneAt(x, int(LANES - 1 - lane)) != valueOf(first + LANES - 1 - lane)) faults |= 2;
        if (any(QuadReadAcrossY(float2(x, 1)) != float2(valueOf(index ^ 2), 1)) || QuadReadLaneAt(x < 0, 3) != valueOf(index | 3) < 0) faults |= 4;
        if (WaveReadLaneAt(int64_t(x) << 40, 2) != int64_t(valueOf(first + 2)) << 40) faults |= 8;
    }
    if (takesPart(index))
    {
        int sum = 0, before = 0, least = 99, leader = -1, odd = 0;
        uint product = 1, negatives = 0, negativesBefore = 0;
        uint2 mask = 0;
        for (uint other = 0; other < LANES; other++)
        {
            if (!takesPart(first + other)) continue;
            let y = valueOf(first + other);
            if (leader < 0) leader = int(other);
            sum += y;
            odd ^= y;
            least = min(least, y);
            negatives += uint(y < 0);
            mask[other / 32] |= uint(y < 0) << other % 32;
            if (other >= lane) continue;
            before += y;
            product *= uint(y | 1);
            negativesBefore += uint(y < 0);
        }
        if (any(WaveActiveSum(float2(x, 2 * x)) != float2(sum, 2 * sum)) || WavePrefixSum(x) != before) faults |= 16;
        if (WaveActiveMin(x) != least || WaveActiveMax(double(-x)) != -least || WaveActiveBitXor(x) != odd) faults |= 32;
        if (WavePrefixProduct(uint(x | 1)) != product) faults |= 64;
        if (WaveActiveCountBits(x < 0) != negatives || WavePrefixCountBits(x < 0) != negativesBefore) faults |= 128;
        if (any(WaveActiveBallot(x < 0) != uint4(mask, 0, 0)) || WaveActiveAnyTrue(x < 0) != negatives > 0) faults |= 256;
        if (WaveIsFirstLane() != (lane == leader) || WaveReadLaneFirst(x) != valueOf(first + leader)) faults |= 512;
        if (!WaveActiveAllEqual(first) || !WaveActiveAllTrue(x >= least) || WaveActiveBitAnd(x < 0) != (WaveActiveMax(x) < 0)) faults |= 1024;
    }
    InterlockedOr(wrong[0], faults);
}
