// Derivatives through prototypes, inherited structs, lambdas as arguments and opened interface values.

[Differentiable] float square(float x);
[ForwardDerivative(seven)] float same(float x);
float square(float x) { return x * x; }
float same(float x) { return x; }
DifferentialPair<float> seven(DifferentialPair<float> x) { return diffPair(x.p, 7.0); }

[Differentiable] float cube(float x) { return x * x * x; }
typealias Pair = DifferentialPair<float>;
[ForwardDerivativeOf(fwd_diff(cube))] DifferentialPair<Pair> second(DifferentialPair<Pair> x) { return diffPair(x.p, Pair(8, 9)); }

struct Base : IDifferentiable { float a; int n; }
struct Derived : Base { float b; } // warning: E30816
[Differentiable] float product(Derived d) { return d.a * d.b; }

[Differentiable] float twice<F : IDifferentiableFunc<float, float>>(F f, float x) { return f(f(x)); }
[Differentiable] float scaledTwice(float k) { return twice((float x) => k * x, 2.0); }

interface IModel
{
    associatedtype State : IDifferentiable;
    [Differentiable] State make(float x);
    [Differentiable] float use(State s);
}

struct Planar : IModel
{
    typealias State = float2;
    [Differentiable] float2 make(float x) { return float2(x, 3 * x); }
    [Differentiable] float use(float2 s) { return s.x * s.y; }
}

// Neither an unmarked requirement of the core nor a custom derivative has anywhere to say that it is differentiable.
float tripled(float x) { return 3 * x; }
struct Tripler : IFunc<float, float> { float operator()(float x) { return tripled(x); } }
[Differentiable] float call<F : IFunc<float, float>>(F f, float x) { return f(x); }
[ForwardDerivative(tripledSlope)] [Differentiable] float custom(float x) { return x; }
Pair tripledSlope(Pair x) { return Pair(x.p, tripled(x.p * x.d)); }

void main()
{
    let x = diffPair(3.0, 1.0);
    printf("%g %g %g\n", fwd_diff(square)(x).d, fwd_diff(same)(x).d, fwd_diff(fwd_diff(cube))(diffPair(x)).d.d);

    var d = diffPair(Derived(2, 0, 5));
    bwd_diff(product)(d, 1);
    printf("%g %g %g\n", d.d.a, d.d.b, fwd_diff(scaledTwice)(x).d);

    IModel model = Planar();
    let state = fwd_diff(model.make)(x);
    printf("%g\n", fwd_diff(model.use)(state).d);
    printf("%g %g\n", fwd_diff(call)(Tripler(), x).d, fwd_diff(fwd_diff(custom))(diffPair(x, Pair(1, 0))).d.d);
}
