// Rounds of an integer hash, with shifts that differ between threads.
StructuredBuffer<uint> input;
RWStructuredBuffer<uint> output;
uniform int side;

uint permute(uint x)
{
    let state = x * 747796405u + 2891336453u;
    let word = ((state >> ((state >> 28) + 4)) ^ state) * 277803737u;
    return (word >> 22) ^ word;
}

[shader("compute")] [numthreads(256, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    var h = input[id.x];
    for (uint round = 0; round < 16; round++)
        h = permute(h + round) ^ id.x;
    output[id.x] = h % 1000003;
}
