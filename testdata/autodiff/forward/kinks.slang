// The derivatives where a function has none, in both modes.

#define AT(x0, formula)                                                             \
    {                                                                               \
        struct Case { [Differentiable] static float f(float x) { return formula; } } \
        var pair = diffPair(x0, 1.0);                                               \
        let forward = fwd_diff(Case.f)(pair).d;                                     \
        bwd_diff(Case.f)(pair, 1.0);                                                \
        printf("%s at %g: %g %g\n", #formula, x0, forward + 0.0, pair.d + 0.0);     \
    }

void main()
{
    AT(0.0, abs(x))
    AT(1.0, max(x, 1.0))
    AT(1.0, min(x, x))
    AT(1.0, max(x, sqrt(-1.0)))
    AT(0.0, saturate(x))
    AT(1.0, saturate(x))
    AT(2.0, clamp(2.0, x, 3.0))
    AT(0.0, sqrt(x))
    AT(0.0, length(float2(x, x)))
    AT(0.0, pow(x, 0.5))
    AT(0.0, pow(x, 1.0))
    AT(0.0, pow(x, 3.0))
    AT(2.0, pow(0.0, x))
    AT(-2.0, pow(x, 3.0))
    AT(0.0, atan2(x, x))
    AT(-1.0, x > 0.0 ? sqrt(x) : x)
    AT(0.0, x != 0.0 ? 1.0 / x : x)
}
