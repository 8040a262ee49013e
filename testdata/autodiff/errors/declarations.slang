// The rules for differentiable types and functions.

struct Both : IDifferentiable, IDifferentiablePtrType {} // error: E30311

struct Small : IDifferentiable { float dx; int2 wrong; }
struct Own : IDifferentiable { float dx; }
struct BadDifferential : IDifferentiable { typealias Differential = Small; } // error: E30096
struct Whole : IDifferentiable { typealias Differential = int; } // error: E38029
struct Unmapped : IDifferentiable
{
    typealias Differential = Own;
    float x; // error: E30121 'Own' has no field for the derivative of 'x'
    [DerivativeMember(Differential.dy)] float y; // error: E31130
    [DerivativeMember(Differential.dx)] float2 z; // error: E30019
    no_diff float w;
}

struct NotItsOwn<T : IDifferentiable> : IDifferentiable
{
    typealias Differential = NotItsOwn<T>;
    T t; // error: E30019 cannot be its own Differential
}

struct Plain { [DerivativeMember(Own.dx)] float x; } // error: E31131
[DerivativeMember(Own.dx)] static float global; // error: E31132

struct Extended { float x; } // error: E30125
extension Extended : IDifferentiable
{
    typealias Differential = Extended;
    extern float y; // error: E31143
}

struct Unmarked : IDifferentiable
{
    static Unmarked dzero() { return {}; } // error: E38110
}

interface IRules
{
    [TreatAsDifferentiable] float a(float x); // error: E30313
    [Differentiable] float b(float x);
}

struct OnlyForward : IRules
{
    [MaybeDifferentiable] float a(float x) { return x; } // error: E30314
    [ForwardDifferentiable] float b(float x) { return x; } // error: E38110 no backward derivative
}

[Differentiable] float borrows(__constref float x) { return x; } // error: E38034
struct Lent : IDifferentiable { [Differentiable] [constref] float get() { return 0; } } // error: E38036

float plain(float x) { return x; }
[ForwardDifferentiable] float forward(float x) { return no_diff x; } // error: E38031
[Differentiable] float both(float x) { no_diff float y = x; return y; } // warning: E38032

void uses(DifferentialPair<float> x)
{
    no_diff plain(1); // error: E38033
    fwd_diff(plain)(x); // error: E30097 no forward derivative
    bwd_diff(forward)(x, 1); // error: E30097 no backward derivative
    fwd_diff(bwd_diff(both)); // error: E38037
    fwd_diff(3); // error: E33070
    fwd_diff(both)(1.0); // error: E30019
    bwd_diff(both)(diffPair(1.0), 1); // error: E30047
}
