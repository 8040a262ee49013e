// A loop needs no [MaxIters] if constants bound it, whatever else may end it sooner. Each result is a derivative of x to some power.
// buffer: result float 2*7
// expect: result float 12 12 12 12 32 4 12
RWStructuredBuffer<float> result;

[Differentiable] float both(float x) { float r = 1; for (int i = 0; i < 3 && r < 99; i++) r *= x; return r; }
[Differentiable] float swapped(float x) { float r = 1; for (int i = 0; r < 99 && x > 0 && i < 3; i++) r *= x; return r; }
[Differentiable] float either(float x) { float r = 1; for (int i = 3; !(r > 99 || i <= 0); i--) r *= x; return r; }
[Differentiable] float after(float x) { float r = 1; int i = 0; do r *= x; while (++i < 3 && r < 99); return r; }
[Differentiable] float sooner(float x) { float r = 1; for (int i = 0; i < 8 && r < 9; i++) r *= x; return r; }

[Differentiable]
float broken(float x)
{
    float r = 1;
    for (int i = 0; r < 99; i++)
    {
        r *= x;
        if (i == 1) break;
    }
    return r;
}

[Differentiable]
float returned(float x)
{
    float r = 1;
    for (int i = 0;; i++)
    {
        if (r > 99) break;
        if (i >= 3) return r;
        r *= x;
    }
    return 0;
}

#define SLOPE(i, f) { var x = diffPair(result[i]); bwd_diff(f)(x, 1.0); result[i] = x.d; }

[shader("compute")] [numthreads(1, 1, 1)]
void computeMain()
{
    SLOPE(0, both)
    SLOPE(1, swapped)
    SLOPE(2, either)
    SLOPE(3, after)
    SLOPE(4, sooner)
    SLOPE(5, broken)
    SLOPE(6, returned)
}
