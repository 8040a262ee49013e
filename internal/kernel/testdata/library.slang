import std;

RWStructuredBuffer<int> result;
uniform int table[];
uniform float2x3* matrix;
RWStructuredBuffer<int> buffers[];

__global export __extern_cpp int launches = 5;
static int calls = square(3) + int(sin(0.0f)) + launches;
static int perThread = 100;
groupshared int runningTotal;

int square(int x) { return x * x; }

export __extern_cpp int count() { return calls++; }

[shader("compute")]
[numthreads(4, 1, 1)]
void fill(uint id : SV_DispatchThreadID, uint inGroup : SV_GroupIndex, uniform int offset)
{
    if (inGroup == 0)
        runningTotal = 0;
    GroupMemoryBarrierWithGroupSync();
    int before;
    InterlockedAdd(runningTotal, table[inGroup], before);
    result[id] = offset + before + table[inGroup] + perThread++;
}

[shader("compute")]
[numthreads(1, 1, 1)]
void others()
{
    launches++;
    buffers[1][0] = int((*matrix)[0][1]);

    List<float2x3> matrices;
    matrices.push(*matrix);
    matrices[0][1][2] += 10;
    *matrix = matrices[0];

    // With zero-index bounds, these reach the first elements.
    int local[2] = { 7, 8 };
    buffers[1][1] = local[table[3]];
    buffers[0][table[3]] = 9;
}
