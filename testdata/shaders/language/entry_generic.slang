// An entry point may be qualified and generic, and its attributes may use its parameters.
// flags: -entry kernels.Fill.run<int,3>

RWStructuredBuffer<int> results;

namespace kernels
{
    struct Fill
    {
        [shader("compute")]
        [numthreads(N, 1, 1)]
        static void run<T : __BuiltinIntegerType, let N : int>(uint id : SV_DispatchThreadID)
        {
            results[id] = N + sizeof(T);
        }
    }
}

// spirv: LocalSize 3 1 1
// buffer: results int 0*4
// expect: results int 7 7 7 0
