// Inlining leaves a negative constant index in code that never runs.
// buffer: results int 7 0
// expect: results int 7 7
RWStructuredBuffer<int> results;
int before(int i, bool isFirst) { return isFirst ? results[i] : results[i - 1]; }

[numthreads(1, 1, 1)]
void compute(uint thread : SV_DispatchThreadID) { results[1] = before(0, thread == 0); }
