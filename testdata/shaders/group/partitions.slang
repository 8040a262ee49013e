// The wave operations that lavapipe lacks.
// only: cpu
// buffer: results uint 0*56
// expect: results uint 73 146 36 73 146 36 73 146
// expect: results uint 9 12 7 9 12 7 9 12
// expect: results uint 0 0 0 0 1 2 3 5
// expect: results uint 0 1 2 3 4 5 6 7
// expect: results uint 3 4 5 6 7 0 1 2
// expect: results uint 1 2 3 0 5 6 7 4
// expect: results uint 254 252 248 240 225 193 129 1

RWStructuredBuffer<uint> results;

[shader("compute")] [numthreads(8, 1, 1)]
void run(uint index : SV_GroupIndex)
{
    let equals = WaveMatch(float2(index % 3, 1));
    results[index] = equals.x;
    results[8 + index] = WaveMultiSum(index, equals);
    results[16 + index] = WaveMultiPrefixSum(index, equals);
    results[24 + index] = WaveMultiPrefixInclusiveMax(index, equals);
    results[32 + index] = WaveRotate(index, 3);
    results[40 + index] = WaveClusteredRotate(index, 1, 4);
    results[48 + index] = WaveGetLaneGtMask().x | uint(QuadAny(index == 5));
}
