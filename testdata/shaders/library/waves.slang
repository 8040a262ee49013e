// Four lanes fit in any wave. Each writes one row of every group of results.
// only: vulkan
// buffer: results int 0*80
RWStructuredBuffer<int4> results;

[numthreads(4, 1, 1)]
void main(int i : SV_GroupIndex)
{
    results[i] = int4(WaveActiveSum(i), WavePrefixSum(i), int(WaveActiveProduct(i + 0.5) * 16), WavePrefixProduct(i + 1));
    // expect: results int 6 0 105 1  6 0 105 1  6 1 105 2  6 3 105 6

    results[4 + i] = int4(WaveActiveMin(i - 1), WaveActiveMin(uint(i - 1)), WaveActiveBitOr(1 << i), int(WaveActiveBitXor(i == 1)));
    // expect: results int -1 0 15 1  -1 0 15 1  -1 0 15 1  -1 0 15 1

    results[8 + i] = int4(WaveActiveBallot(i != 1).x, WaveActiveCountBits(i > 0), WavePrefixCountBits(i != 1), int(WaveIsFirstLane()));
    // expect: results int 13 3 0 1  13 3 1 0  13 3 1 0  13 3 2 0

    results[12 + i] = int4(WaveReadLaneAt(i * 10, 3 - i), WaveReadLaneFirst(i + 7), QuadReadAcrossX(i), QuadReadAcrossDiagonal(i));
    // expect: results int 30 7 1 3  20 7 0 2  10 7 3 1  0 7 2 0

    let rows = WaveActiveSum(int2x2(i, 1, 2, -i));
    results[16 + i] = int4(rows[0][0], rows[1][1], int(WaveActiveAllEqual(float2x2(1, 1, 1, i))), WaveGetLaneIndex());
    // expect: results int 6 -6 0 0  6 -6 0 1  6 -6 0 2  6 -6 0 3
}
