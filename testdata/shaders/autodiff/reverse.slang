// Reverse mode on a GPU records in arrays as long as each loop's bound. Each result counts disagreements with forward mode.
// buffer: weights float 0.5 -0.25 0.75 1.5
// buffer: gradients float 0*4
// buffer: result int 9*4
// expect: result int 0 0 0 0
// expect: gradients float 2 4 6 0
StructuredBuffer<float> weights;
RWStructuredBuffer<float> gradients;
RWStructuredBuffer<int> result;

[Differentiable]
float stated(float x, float y)
{
    float total = y;
    [MaxIters(6)]
    for (int i = 0; i < 3 + int(x); i++)
    {
        total = sin(total) + x * no_diff weights[i % 4];
        if (total > 2) break;
        if (i == 1) continue;
        [MaxIters(3)]
        do total *= 0.5 + 0.1 * cos(y); while (abs(total) > 1);
        if (total < -0.9) return total * x;
    }
    return total * total;
}

[Differentiable] [noinline]
float2 layer(float m[2][2], float2 v, inout float bias)
{
    float2 sum = bias;
    for (uint i = 2; i > 0; i--)
        for (int j = 0; j <= 1; j++) sum[i - 1] += m[i - 1][j] * v[j];
    bias = tanh(sum.x);
    return sin(sum);
}

[Differentiable]
float known(float x, float y)
{
    float m[2][2] = { { x, y }, { x * y, 1 } };
    var v = float2(y, 1);
    for (int i = 0; i != 6; i += 2)
    {
        v = layer(m, v, x);
        m[i / 4][1] *= v.x;
    }
    return v.x * v.y + x;
}

[Differentiable]
float unrolled(float x, float y)
{
    [ForceUnroll]
    for (int i = 0; i < 3; i++)
        [ForceUnroll]
        for (int j = 0; j < i; j++) x = sin(x * y) + float(j);
    return x;
}

[Differentiable]
float zero(float x, float y)
{
    for (int i = 0; i < 0; i++) x *= sin(x); // warning: E30514 never runs
    return x * y;
}

struct Tensor : IDifferentiablePtrType
{
    typealias Differential = Tensor;
    RWStructuredBuffer<float> data;
    int first;
}

[BackwardDerivative(loadBackward)]
float load(Tensor t, int i) { return float(t.first + i); }

void loadBackward(DifferentialPtrPair<Tensor> t, int i, float d) { t.d.data[t.d.first + i] += d; }

[Differentiable] [noinline]
float square(Tensor t, int i) { return load(t, i) * load(t, i); }

[Differentiable]
float squares(Tensor t, int n)
{
    float total = 0;
    [MaxIters(4)]
    for (int i = 0; i < n; i++) total += square(t, i);
    return total;
}

int differs(float a, float b) { return int(!(abs(a - b) <= 1e-3 * (1 + abs(b)))); }

#define COUNT(i, f)                                                                              \
    result[i] = 0;                                                                               \
    for (float x = -2.3; x < 3; x += 0.77)                                                       \
        for (float y = -1.6; y < 2; y += 0.91)                                                   \
        {                                                                                        \
            var px = diffPair(x);                                                                \
            var py = diffPair(y);                                                                \
            bwd_diff(f)(px, py, 1.0);                                                            \
            result[i] += differs(px.d + 2 * py.d, fwd_diff(f)(diffPair(x, 1.0), diffPair(y, 2.0)).d); \
        }

[shader("compute")] [numthreads(1, 1, 1)]
void compare(uint3 id : SV_DispatchThreadID)
{
    COUNT(0, stated)
    COUNT(1, known)
    COUNT(2, unrolled)
    COUNT(3, zero)
    bwd_diff(squares)(DifferentialPtrPair<Tensor>(Tensor(gradients, 1), Tensor(gradients, 0)), 3 + int(id.x), 1.0);
}
