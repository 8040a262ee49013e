// The product is 1 + 2^-11 + 2^-24, whose last term only a fused sum keeps.
// flags: --lanes 16
// only: cpu
// buffer: x float 1.000244140625*8
// buffer: y float -1.00048828125*8
// expect: x float 0*8
// expect: y float 0*8
RWStructuredBuffer<float> x;
RWStructuredBuffer<float> y;

float residue(float a, float b)
{
    precise float sum = a * a + b;
    return sum;
}

float residueOfCall(float2 a, float2 b)
{
    precise float sum = dot(a, b);
    return sum;
}

[shader("compute")] [numthreads(8, 1, 1)]
void run(uint id : SV_DispatchThreadID)
{
    let a = x[id];
    let b = y[id];
    x[id] = residue(a, b) * 1e9;
    y[id] = residueOfCall(float2(-b, -a), float2(1, x[id] + a)) * 1e9;
}
