// flags: -g
// only: vulkan
// spirv: OpString "doubled"
// spirv: OpString "range"
// spirv: OpString "step"
// spirv: OpString "factor"
// spirv: = OpExtInst %void %\w+ DebugValue
// buffer: data int 2 0
// expect: data int 2 18

struct Range { int low, high; }

RWStructuredBuffer<int> data;

void scale(inout Range r, int factor) { r.high *= factor; }

[numthreads(1, 1, 1)]
void main()
{
    let doubled = 2 * data[0];
    Range range = { 0, doubled };
    for (int step = 1; step <= data[0]; step++) scale(range, step);
    data[1] = range.high + 10;
}
