// Derivatives that would be dropped in code that is differentiated without being marked.
float plain(float x) { return x; }

interface IScale { float of(float x); }
struct Twice : IScale { float of(float x) { return 2 * x; } }
struct Thrice : IScale { [Differentiable] float of(float x) { return 3 * x; } }

float scaled<T : IScale>(T scale, float x)
{
    return scale.of(x); // error: E60800 'Twice.of' has none
}

[Differentiable] [ForwardDerivative(doubledForward)] float doubled(float x) { return 2 * x; }
DifferentialPair<float> doubledForward(DifferentialPair<float> x) { return diffPair(2 * x.p, scaled(Twice(), x.d)); }

// A marked witness will do, and so will any whose argument is no tangent.
[Differentiable] [ForwardDerivative(tripledForward)] float tripled(float x) { return 3 * x; }
DifferentialPair<float> tripledForward(DifferentialPair<float> x)
{
    return diffPair(x.p + scaled(Twice(), x.p), scaled(Thrice(), x.d));
}

IScale chosen(bool twice)
{
    if (twice) return Twice();
    return Thrice();
}

struct Stretch : IFunc<float, float>
{
    bool twice;
    float operator()(float x) { return chosen(twice).of(x); } // error: E60800 'Twice.of' has none
}

[Differentiable] float applied<F : IFunc<float, float>>(F f, float x) { return f(x); }

[BackwardDerivative(squaredBackward)] float squared(float x) { return x * x; }
void squaredBackward(inout DifferentialPair<float> x, float d) { x = diffPair(x.p, 2 * x.p * d); }

[Differentiable] float dispatched(float x) { return applied(Stretch(x > 0), x); }
[Differentiable] float inLambda(float x) { return applied((float t) => plain(t), x); } // error: E60800 'plain' has none
[Differentiable] float meant(float x) { return applied((float t) => no_diff plain(t) + plain(2), x); }
[Differentiable] float backwardOnly(float x) { return squared(x) + squared(2); } // warning: E41022 has only a backward one

void main()
{
    var pair = diffPair(1.0);
    bwd_diff(doubled)(pair, 1);
    bwd_diff(tripled)(pair, 1);
    bwd_diff(dispatched)(pair, 1);
    bwd_diff(inLambda)(pair, 1);
    bwd_diff(meant)(pair, 1);
    fwd_diff(backwardOnly)(pair);
}
