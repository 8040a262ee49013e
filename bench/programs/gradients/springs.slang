// A chain of masses on stiffening springs, stepped through time, and the gradient of where it ends up by the springs.
static const int masses = 8;
static const int steps = 256;

StructuredBuffer<float> input;
RWStructuredBuffer<float> result;

[Differentiable]
float simulate(float stiffness[masses], float damping)
{
    float x[masses], v[masses];
    for (int i = 0; i < masses; i++)
    {
        x[i] = 0.1 * float(i % 3);
        v[i] = 0;
    }
    for (int t = 0; t < steps; t++)
    {
        for (int i = 1; i < masses; i++)
        {
            let stretch = x[i] - x[i - 1];
            let force = stiffness[i] * stretch * (1 + stretch * stretch);
            v[i] -= 0.02 * force;
            v[i - 1] += 0.02 * force;
        }
        for (int i = 0; i < masses; i++)
        {
            v[i] *= 1 - damping;
            x[i] += 0.02 * v[i];
            if (x[i] < -0.05)
                v[i] = abs(v[i]);
        }
    }
    return x[masses - 1] - x[0];
}

float[masses] load(uint first)
{
    float stiffness[masses];
    for (int i = 0; i < masses; i++)
        stiffness[i] = 1 + input[first + i];
    return stiffness;
}

[shader("compute")] [numthreads(64, 1, 1)]
void value(uint3 id : SV_DispatchThreadID) { result[id.x] = simulate(load(id.x), 0.002); }

[shader("compute")] [numthreads(64, 1, 1)]
void gradient(uint3 id : SV_DispatchThreadID)
{
    var stiffness = diffPair(load(id.x));
    var damping = diffPair(0.002);
    bwd_diff(simulate)(stiffness, damping, 1);
    result[id.x] = stiffness.d[id.x % masses] + damping.d;
}
