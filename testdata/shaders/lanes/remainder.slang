// only: cpu
// buffer: x float 5.5 -5.5 6 1e30 0.25 7 9 -1
// buffer: y float 2 2 3 16 1 -4 0.5 1e30
// expect: x float 1.5 -1.5 0 0 0.25 3 0 -1
RWStructuredBuffer<float> x;
StructuredBuffer<float> y;

[shader("compute")] [numthreads(8, 1, 1)]
void run(uint3 id : SV_DispatchThreadID) { x[id.x] %= y[id.x]; }
