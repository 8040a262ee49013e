// Custom derivatives that do not fit.
typealias Pair = DifferentialPair<float>;

Pair good(Pair x) { return x; }
float noPair(Pair x) { return x.p; } // error: E38106 it returns 'float'
void byValue(Pair x, float d) {}
Pair generic<T>(Pair x) { return x; }

[ForwardDerivative(nothing)] float a(float x) { return x; } // error: E31148
[ForwardDerivativeOf(nothing)] Pair b(Pair x) { return x; } // error: E31147
[ForwardDerivative(noPair)] float c(float x) { return x; }
[BackwardDerivative(byValue)] float d(float x) { return x; } // error: E31149 must be 'inout DifferentialPair<float>'
[ForwardDerivative(good)] float e(float x, int n) { return x; } // error: E31150
[ForwardDerivative(generic)] float f(float x) { return x; } // error: E31151

[ForwardDerivative(good)] float twice(float x) { return x; }
[ForwardDerivativeOf(twice)] Pair again(Pair x) { return x; } // error: E31146

float many(float x, int n) { return x; }
float many(float x, bool b) { return x; }
[ForwardDerivativeOf(many)] Pair none_(Pair x) { return x; } // error: E31147 fits no overload

interface ICurve
{
    float at(float x);
    [ForwardDerivativeOf(at)] Pair slope(Pair x); // error: E31152
}

struct Members : IDifferentiable
{
    [ForwardDerivative(method)] static float unbound(float x) { return x; } // error: E31156
    [ForwardDerivative(method)] float bound(float x) { return x; } // error: E31154
    Pair method(Pair x) { return x; }
}

[Differentiable] float wanted(float x) { return x; }
[PrimalSubstituteOf(wanted)] [ForwardDifferentiable] float lesser(float x) { return x; } // error: E31158

[PrimalSubstitute(pong)] float ping(float x) { return x; }
[PrimalSubstitute(ping)] float pong(float x) { return x; }
void neither(Pair x) { fwd_diff(ping)(x); } // error: E30097
