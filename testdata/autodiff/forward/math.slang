// Every function of the core library has first and second derivatives that agree with central differences.
// Only disagreements are printed.

void compare(NativeString what, NativeString how, double got, double above, double below)
{
    let estimate = (above - below) / 2e-6l;
    if (!(abs(got - estimate) < 1e-6 * (1 + abs(got)))) printf("%s, %s: %g, not %g\n", what, how, got, estimate);
}

#define CHECK(name, formula)                                                                        \
    struct name                                                                                     \
    {                                                                                               \
        [Differentiable] static double f(double x)                                                  \
        {                                                                                           \
            let y = 1.25l + x * x;                                                                  \
            let v = double3(x, y, x * y);                                                           \
            let m = double3x3(v, v.yzx * v, sin(v));                                                \
            double s, c;                                                                            \
            sincos(x, s, c);                                                                        \
            int e = 0;                                                                              \
            return formula;                                                                         \
        }                                                                                           \
        [Differentiable] static double slope(double x) { return fwd_diff(f)(diffPair(x, 1.0l)).d; } \
        static void check()                                                                         \
        {                                                                                           \
            let x = 0.37l;                                                                          \
            compare(#name, "forward", slope(x), f(x + 1e-6l), f(x - 1e-6l));                        \
            var pair = diffPair(x);                                                                 \
            bwd_diff(f)(pair, 1.0l);                                                                \
            compare(#name, "reverse", pair.d, f(x + 1e-6l), f(x - 1e-6l));                          \
            let twice = fwd_diff(slope)(diffPair(x, 1.0l)).d;                                       \
            compare(#name, "forward twice", twice, slope(x + 1e-6l), slope(x - 1e-6l));             \
            bwd_diff(slope)(pair, 1.0l);                                                            \
            compare(#name, "reverse of forward", pair.d, slope(x + 1e-6l), slope(x - 1e-6l));       \
        }                                                                                           \
    }                                                                                               \
    name.check();

void main()
{
    CHECK(Operators, -x / y + (y * 7) % (x + 1) - fmod(y, x))
    CHECK(Products, fma(x, y, x) + mad(y, x, y) + rcp(y) + divide(x, y))
    CHECK(Roots, sqrt(x) + rsqrt(y))
    CHECK(Powers, pow(x, y) + pow(-y, 3.0l) + pow(x, 2.0l) + powr(2.0l, x))
    CHECK(Exponentials, exp(x) + exp2(y) + exp10(x))
    CHECK(Logarithms, log(x) + log2(y) + log10(x * y))
    CHECK(Circular, sin(x) + cos(y) + tan(x * y) + sinpi(x) + cospi(y) + tanpi(x))
    CHECK(Angles, s + 2 * c + degrees(x) + radians(y))
    CHECK(Arcs, asin(x) + acos(x * y) + atan(y) + atan2(x, -y))
    CHECK(Hyperbolic, sinh(x) + cosh(y) + tanh(x * y) + asinh(y) + acosh(y) + atanh(x))
    CHECK(Rounding, x * (floor(y) + ceil(y) + trunc(y) + round(y) + rint(y)) + frac(y) + modf(y, s))
    CHECK(Extremes, abs(-x) * min(x, y) + max(x, y) + median3(x, y, x * y) + fdim(y, x))
    CHECK(Ranges, clamp(x, x * x, y) + clamp(y, 0.0l, x) + clamp(x, y, 2 * y) + saturate(x) + saturate(y))
    CHECK(Blends, lerp(x, y, x) + smoothstep(-x, y, x) + x * step(x, y))
    CHECK(Bits, copysign(y, -x) + ldexp(x, y) + ldexp(x, 3) + frexp(9 * y, e) + nextafter(y, x))
    CHECK(Lengths, length(v) + distance(v, v.zxy) + normalize(v).y + dot(v, cross(v.yxz, m[1])))
    CHECK(Rays, reflect(v, normalize(m[1])).x + refract(normalize(v), normalize(m[2]), x).z + faceforward(v, m[1], v).y)
    CHECK(Matrices, determinant(m) + mul(m, v).x + mul(v, m).y + mul(m, transpose(m))[1][2] + (m * m / y)[2][1])
    CHECK(Legacy, dst(v.xyzx, v.zyxy).y + select(v > 0.5l, v, -v).x)
    printf("done\n");
}
