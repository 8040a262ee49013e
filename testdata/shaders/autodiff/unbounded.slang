// A GPU has no heap for a tape.
RWStructuredBuffer<float> result;

[Differentiable]
float power(float x, int n)
{
    float r = 1;
    for (int i = 0; i < n; i++) r *= x; // error: E30510 how many times this loop runs
    return r;
}

[Differentiable]
float nested(float x, int n)
{
    return n == 0 ? x : sin(nested(x, n - 1)); // error: E55201 'nested' is called recursively
}

[shader("compute")] [numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID)
{
    var x = diffPair(result[0]);
    bwd_diff(power)(x, int(id.x), 1.0);
    bwd_diff(nested)(x, int(id.x), x.d);
    result[0] = x.d;
}
