// Reverse mode turns a custom forward derivative round only if that is linear in the differentials.
import std;

[Differentiable] [ForwardDerivative(storedForward)] float stored(float x) { return x; }

DifferentialPair<float> storedForward(DifferentialPair<float> x)
{
    float slopes[4];
    for (int i = 0; i < 4; i++) slopes[i] = x.d * i;
    return diffPair(x.p, min(slopes[int(x.p)], 1)); // error: E60800 not linear
}

[Differentiable] [ForwardDerivative(listedForward)] float listed(float x) { return x; }

DifferentialPair<float> listedForward(DifferentialPair<float> x)
{
    List<float> slopes = { x.d };
    return diffPair(x.p, slopes[0] * x.d); // error: E60800 not linear
}

[Differentiable] [ForwardDerivative(carriedForward)] float carried(float x) { return x; }

DifferentialPair<float> carriedForward(DifferentialPair<float> x)
{
    float slope = 1;
    for (int i = 0; i < x.p; i++) slope *= x.d; // error: E60800 not linear
    return diffPair(x.p, slope);
}

[noinline] float clipped(float d) { return d > 1 ? 1 : d; } // error: E60800 not linear

[Differentiable] [ForwardDerivative(calledForward)] float called(float x) { return x; }
DifferentialPair<float> calledForward(DifferentialPair<float> x) { return diffPair(x.p, clipped(x.d)); }

bool isSmall(float d) { return d < 1; }

[Differentiable] [ForwardDerivative(testedForward)] float tested(float x) { return x; }
DifferentialPair<float> testedForward(DifferentialPair<float> x) { return diffPair(x.p, isSmall(x.d) ? 0 : x.d); } // error: E60800

[Differentiable] [ForwardDerivative(roundedForward)] float rounded(float x) { return x; }
DifferentialPair<float> roundedForward(DifferentialPair<float> x) { return diffPair(x.p, float(int(x.d))); } // error: E60800 not linear

void main()
{
    var x = diffPair(1.0);
    bwd_diff(stored)(x, 1.0);
    bwd_diff(listed)(x, 1.0);
    bwd_diff(carried)(x, 1.0);
    bwd_diff(called)(x, 1.0);
    bwd_diff(tested)(x, 1.0);
    bwd_diff(rounded)(x, 1.0);
}
