// The user's own derivatives of functions that change, fill and throw with owned values.
import std;

static int alive = 0;

struct Token : IDifferentiable
{
    typealias Differential = Token;
    float value;

    [Differentiable] __init(float value) { this.value = value; alive++; }
    __deinit() { alive--; }

    [Differentiable] static Token dzero() { return Token(0); }
    [Differentiable] static Token dadd(Token a, Token b) { return Token(a.value + b.value); }
}

enum Fault { Negative }

[ForwardDerivative(squareForward)]
void square(inout Token t) throws Fault
{
    if (t.value < 0) throw Fault.Negative;
    t.value *= t.value;
}

void squareForward(inout DifferentialPair<Token> t) throws Fault
{
    if (t.p.value < 0) throw Fault.Negative;
    t = diffPair(Token(t.p.value * t.p.value), Token(2 * t.p.value * t.d.value));
}

[ForwardDifferentiable]
float squared(float x)
{
    var t = Token(x);
    do { try square(t); } catch { return -t.value; }
    return t.value;
}

[ForwardDerivative(extendForward)]
[BackwardDerivative(extendBackward)]
void extend(inout List<float> xs, out List<float> before)
{
    before = xs;
    xs.push(2 * xs.last);
}

void extendForward(inout DifferentialPair<List<float>> xs, out DifferentialPair<List<float>> before)
{
    before = xs;
    var p = xs.p;
    var d = xs.d;
    p.push(2 * p.last);
    d.push(2 * d.last);
    xs = diffPair(p, d);
}

void extendBackward(inout DifferentialPair<List<float>> xs, List<float> before)
{
    var d = List<float>.dadd(xs.d, before);
    d.resize(xs.p.count + 1);
    let last = d.pop();
    d.last += 2 * last;
    updateDiff(xs, d);
}

[Differentiable]
float extended(float x)
{
    List<float> xs = {x * x};
    List<float> before;
    extend(xs, before);
    extend(xs, before);
    return xs[2] * before[1];
}

[Differentiable]
List<float> reversed(List<float> xs) { return {2 * xs[1], xs[0]}; }

[Differentiable]
float scaled(constexpr int times, float x)
{
    static_assert(times > 0, "the factor is known");
    return times * x;
}

void main()
{
    printf("%g %g\n", fwd_diff(squared)(diffPair(3.0, 1.0)).d, fwd_diff(squared)(diffPair(-3.0, 1.0)).d);
    printf("%d alive\n", alive);

    var x = diffPair(1.0, 1.0);
    printf("%g", fwd_diff(extended)(x).d);
    bwd_diff(extended)(x, 1.0);
    printf(" %g\n", x.d);

    // The adjoint of the result is the very list that the gradient replaces.
    var pair = diffPair<List<float>>({1.0, 2.0}, {3.0, 4.0});
    bwd_diff(reversed)(pair, pair.d);
    printf("%g %g\n", pair.d[0], pair.d[1]);

    bwd_diff(scaled)(5, x, 1.0);
    printf("%g\n", x.d);
}
