// Doubles and 64-bit integers: Newton's method on a cubic whose coefficients come from a 64-bit generator.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

double next(inout uint64_t state)
{
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    return double(int((state ^ (state >> 29)) >> 40)) / 16777216.0l;
}

[shader("compute")] [numthreads(64, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    uint64_t state = id.x;
    let a = 1 + next(state);
    let b = 1 + next(state);
    let c = 100 * next(state);
    double x = input[id.x];
    for (int i = 0; i < 40; i++)
    {
        let step = ((a * x * x + b) * x - c) / (3 * a * x * x + b);
        x -= step;
        if (abs(step) < 1e-10l) break;
    }
    output[id.x] = float(x);
}
