// Early returns of inlined functions become plain branches, with no flag or one-case switch.
// no-spirv: OpSwitch|OpFunctionCall
// buffer: results int 0*6
// expect: results int -1 10 20 3 4 -2
RWStructuredBuffer<int> results;

int firstMultiple(int x)
{
    for (int i = 3; i < 5; i++)
    {
        if (i == 0) continue;
        if (x % i == 0) return i;
    }
    return -2;
}

int classify(int x)
{
    if (x == 0) return -1;
    if (x < 3)
    {
        if (x == 1) return 10;
        return 20;
    }
    return firstMultiple(x);
}

[shader("compute")]
[numthreads(6, 1, 1)]
void compute(int x : SV_GroupIndex) { results[x] = classify(x); }
