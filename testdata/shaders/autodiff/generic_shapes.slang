// A vector or matrix is differentiable wherever its element is known to be.
// buffer: data float 2 0 0 0
// expect: data float 2 4 5 3
RWStructuredBuffer<float> data;

[Differentiable]
void fill<T : IDifferentiable, let N : int>(T x, out vector<T, N> v, out matrix<T, 2, 2> m)
{
    [ForceUnroll] for (int i = 0; i < N; i++) v[i] = x;
    m = {};
    m[1][0] = x;
}

[Differentiable]
float weigh(float x, no_diff float extra)
{
    float2 v;
    float2x2 m;
    fill<float, 2>(x, v, m);
    return 3 * v.x + v.y + extra * m[1][0];
}

D.Differential twice<D : IDifferentiable>(D.Differential d) { return D.dadd(d, D.dadd(d, D.dzero())); }
vector<T.Differential, 2> doubled<T : IDifferentiable>(vector<T.Differential, 2> d) { return twice<vector<T, 2>>(d); }

[numthreads(1, 1, 1)]
void run()
{
    data[1] = fwd_diff(weigh)(diffPair(data[0], 1.0), 0).d;
    var x = diffPair(data[0]);
    bwd_diff(weigh)(x, 1, 1.0);
    data[2] = x.d;
    data[3] = doubled<float>(float2(0, 1.5)).y;
}
