// Heat spreading along a rod, with a new list for each step, and the gradient by each temperature and by the rate.
import std;

static const int count = 10000;
static const int steps = 50;

StructuredBuffer<float> input;
RWStructuredBuffer<float> result;

[Differentiable]
float energy(List<float> start, float rate)
{
    var now = start;
    for (int step = 0; step < steps; step++)
    {
        List<float> next;
        next.resize(now.count);
        for (int i = 1; i < now.count - 1; i++)
            next[i] = now[i] + rate * (now[i - 1] - 2 * now[i] + now[i + 1]);
        now = __move(next);
    }
    float total = 0;
    for (let heat in now)
        total += heat * heat;
    return total;
}

List<float> load()
{
    List<float> heats;
    heats.reserve(count);
    for (int i = 0; i < count; i++)
        heats.push(input[i % 4096]);
    return heats;
}

[shader("compute")] [numthreads(1, 1, 1)]
void value(uint3 id : SV_DispatchThreadID) { result[id.x] = energy(load(), input[id.x] / 4); }

[shader("compute")] [numthreads(1, 1, 1)]
void gradient(uint3 id : SV_DispatchThreadID)
{
    var heats = diffPair(load());
    var rate = diffPair(input[id.x] / 4);
    bwd_diff(energy)(heats, rate, 1);
    result[id.x] = heats.d[int(input[id.x] * count)] + rate.d;
}
