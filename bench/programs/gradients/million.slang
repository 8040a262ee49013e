// The roughness of a list of a million numbers, by way of a second list, and its gradient by each of them.
import std;

static const int count = 1000000;

StructuredBuffer<float> input;
RWStructuredBuffer<float> result;

[Differentiable]
float roughness(List<float> heights)
{
    List<float> slopes;
    for (int i = 1; i < heights.count; i++)
        slopes.push(heights[i] - heights[i - 1]);
    float total = 0;
    for (let slope in slopes)
        total += sqrt(1 + slope * slope);
    return total;
}

List<float> load()
{
    List<float> heights;
    heights.reserve(count);
    for (int i = 0; i < count; i++)
        heights.push(input[i % 4096]);
    return heights;
}

[shader("compute")] [numthreads(1, 1, 1)]
void value(uint3 id : SV_DispatchThreadID) { result[id.x] = roughness(load()); }

[shader("compute")] [numthreads(1, 1, 1)]
void gradient(uint3 id : SV_DispatchThreadID)
{
    var heights = diffPair(load());
    bwd_diff(roughness)(heights, 1);
    result[id.x] = heights.d[int(input[id.x] * count)];
}
