// flags: -g1 -debug-info-include-source
// only: vulkan
// spirv: OpSource Unknown 0 %\w+ "// flags
// spirv: OpLine %\w+ 13 \d+\n.*OpIMul
// no-spirv: OpExtInst[I]mport
// buffer: data int 6
// expect: data int 36

RWStructuredBuffer<int> data;

int square(int x)
{
    return x * x;
}

[numthreads(1, 1, 1)]
void main() { data[0] = square(data[0]); }
