// What fwd_diff, bwd_diff and value_and_bwd_diff can be applied to.

[Differentiable] float f(float x) { return x * x; }
[Differentiable] float f(float x, float y) { return x * y; }
float f(int n) { return n; }
[Differentiable] T cube<T : __BuiltinFloatingPointType>(T x) { return x * x * x; }
[Differentiable] float power<let N : int>(float x) { return pow(x, N); }
[Differentiable] void modes(float a, out float b, inout float c, int n, out int m, inout int k, no_diff float s) { b = a * s; c *= a * n; m = k++; }

namespace inner { [Differentiable] float half_(float x) { return x / 2; } }

struct Spring
{
    float stiffness;
    [Differentiable] [NoDiffThis] float energy(float x) { return stiffness * x * x; }
    [Differentiable] static float unit(float x) { return 4 * x; }
    [Differentiable] [NoDiffThis] float operator()(float x) { return stiffness * x; }
    float force(float x) { return -fwd_diff(energy)(diffPair(x, 1.0)).d; }
}

struct Point : IDifferentiable
{
    float x;
    [Differentiable] __init(float root) { x = root * root; }
    [Differentiable] float times(float k) { return x * k; }
    [Differentiable] [mutating] void scale(float k) { x *= k; }
    property float squared { [Differentiable] get { return x * x; } [Differentiable] set { x = sqrt(newValue); } }
    __subscript(int n) -> float { [Differentiable] get { return x * n; } }
}

[Differentiable] float throughMembers(float t)
{
    var p = Point(t);
    p.squared = p.squared * 4;
    return p[3];
}

interface ICurve { [Differentiable] float at(float t); }
struct Line : ICurve { [Differentiable] float at(float t) { return 5 * t; } }
struct Flat : ICurve { [TreatAsDifferentiable] float at(float t) { return t; } }
float slopeOf<C : ICurve>(C curve) { return fwd_diff(curve.at)(diffPair(1.0, 1.0)).d; }

[Differentiable] float product<each T : __BuiltinFloatingPointType>(expand each T factors)
{
    float all = 1;
    expand all *= (each factors).toFloat();
    return all;
}

float apply(functype(DifferentialPair<float>) -> DifferentialPair<float> derivative) { return derivative(diffPair(3.0, 1.0)).d; }

void main()
{
    let x = diffPair(3.0, 1.0);
    printf("%g %g %g\n", fwd_diff(f)(x).d, __fwd_diff(f)(x, diffPair(5.0)).d, fwd_diff(inner.half_)(x).d);
    printf("%g %g %g\n", fwd_diff(cube)(x).d, fwd_diff(cube<float>)(x).d, fwd_diff(power<2>)(x).d);
    printf("%g %g\n", fwd_diff(sqrt)(diffPair(4.0, 1.0)).d, fwd_diff(dot)(diffPair(float2(1, 2), float2(1, 0)), diffPair(float2(7, 8))).d);

    var a = diffPair(2.0);
    var c = diffPair(3.0, 10.0);
    bwd_diff(modes)(a, 100.0, c, 2, 0, 0.5);
    printf("%g %g %g\n", a.d, c.p, c.d);

    Spring spring = { 2 };
    printf("%g %g %g %g %g\n", fwd_diff(spring.energy)(x).d, fwd_diff(Spring.energy)(spring, x).d, fwd_diff(Spring.unit)(x).d, fwd_diff(spring)(x).d, spring.force(1));

    var point = fwd_diff(Point)(x);
    fwd_diff(Point.scale)(point, diffPair(2.0));
    printf("%g %g %g\n", point.d.x, fwd_diff(Point.times)(point, x).d, fwd_diff(throughMembers)(x).d);

    ICurve curve = Line();
    printf("%g %g %g\n", slopeOf(Line()), slopeOf(Flat()), fwd_diff(curve.at)(x).d);

    let k = 7.0;
    let scaled = (float t) => k * t * t;
    printf("%g %g\n", fwd_diff(scaled)(x).d, apply(fwd_diff(cube<float>)));

    var first = diffPair(2.0);
    var second = diffPair(5.0);
    bwd_diff(product)(first, second, 1.0);
    printf("%g %g %g\n", first.d, second.d, fwd_diff(product)(x, diffPair(4.0)).d);

    var twice = diffPair(x, diffPair(1.0, 0.0));
    printf("%g", fwd_diff(fwd_diff(cube))(twice).d.d);
    bwd_diff(fwd_diff(cube))(twice, diffPair(0.0, 1.0));
    printf(" %g\n", twice.d.p);

    var at = diffPair(2.0);
    let value = value_and_bwd_diff(cube)(at, 1.0);
    printf("%g %g\n", value, at.d);
}
