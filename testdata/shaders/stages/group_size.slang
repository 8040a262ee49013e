// buffer: results int 0*6
// expect: results int 3 2 1 3 2 1
// spirv: LocalSizeId
[vk::constant_id(0)] const int width = 3;
RWStructuredBuffer<int> results;

[numthreads(width, 2, 1)]
void measure(uint16_t2 thread : SV_GroupThreadID, int index : SV_GroupIndex) { results[index] = WorkgroupSize()[thread.x]; }
