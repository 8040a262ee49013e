// groups: 2 1 1
// buffer: result int 0 0
// expect: result int 1 11

in uint3 group : SV_GroupID;
static int scaled = group.x * 10 + WorkgroupSize().y;
RWStructuredBuffer<int> result;

[shader("compute")]
[numthreads(1, 1, 1)]
void run() { result[group.x] = scaled; }
