// only: vulkan
// buffer: results int 5 0*5
RWStructuredBuffer<int> results;

void twice(inout int x)
{
    spirv_asm
    {
        OpLoad $$int %x &x;
        %sum = OpIAdd $$int %x %x;
        OpStore &x %sum
    };
}

T first<T>(vector<T, 4> v) { return spirv_asm { __truncate $$T result $$vector<T, 4> $v }; }
int pick<int index>(int3 v) { return spirv_asm { result : $$int = OpCompositeExtract $v !index }; }

[numthreads(1, 1, 1)]
void main()
{
    let n = results[0];
    twice(results[0]); // expect: results int 10
    results[1] = spirv_asm { %c : $$int = OpConstant -3; result : $$int = OpIMul $(n + 1) %c }; // expect: results int -18
    results[2] = spirv_asm { result : $$int = OpExtInst glsl450 SAbs $results[1] }; // expect: results int 18
    results[3] = first(int4(n, 1, 2, 3)) + pick<2>(int3(1, 2, 30)); // expect: results int 35
    results[4] = spirv_asm { result : $$int = OpLoad builtin(LocalInvocationIndex : int) } + 1; // expect: results int 1
    results[5] = int(spirv_asm { result : $$double = OpConstant 2.5 } * 2); // expect: results int 5
    spirv_asm { OpMemoryBarrier Device AcquireRelease | 64 | MemorySemanticsImageMemory };
}
