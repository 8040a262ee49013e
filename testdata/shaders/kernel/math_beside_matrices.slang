// Reordering a column-major matrix copies the kernel's functions, and must keep those of its math.
// buffer: turn float 1 2 3 4
// buffer: result float 0*2
// expect: result float 2 8
StructuredBuffer<float2x2> turn;
RWStructuredBuffer<float> result;

[shader("compute")] [numthreads(2, 1, 1)]
void run(uint id : SV_DispatchThreadID) { result[id] = exp2(turn[0][0][id]); }
