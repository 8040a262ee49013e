// A `continue` inside a switch is a branch to the loop's continue block, with no flag.
// no-spirv: OpULessThanEqual|OpSwitch %uint_0
// buffer: results int 0*4
// expect: results int 0 0 11 12
RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(4, 1, 1)]
void compute(int x : SV_GroupIndex)
{
    int sum = 0;
    for (int i = 0; i < x; i++)
    {
        switch (i)
        {
        case 0: continue;
        case 1: sum += 10; break;
        }
        sum++;
    }
    results[x] = sum;
}
