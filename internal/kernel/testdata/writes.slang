// Writes each of some values to a texel. T is float, int or uint.

StructuredBuffer<vector<T, 4>> values;
RWTexture2D<vector<T, 4>> to;

[shader("compute")] [numthreads(8, 1, 1)]
void fill(uint id : SV_DispatchThreadID) { to[uint2(id, 0)] = values[id]; }
