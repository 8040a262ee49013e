// A walk down a tree of decisions, which ends at different depths.
StructuredBuffer<float> input;
RWStructuredBuffer<int> output;
uniform int side;

[shader("compute")] [numthreads(128, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let x = input[side * side + id.x];
    int node = 1;
    while (node < 4096)
    {
        let threshold = input[node];
        if (abs(x - threshold) < 0.03)
            break;
        node = 2 * node + (x > threshold ? 1 : 0);
    }
    output[id.x] = node;
}
