// What the reverse sweep cannot have again.
import std;

struct Handle
{
    float scale;
    __deinit() { printf("closed\n"); }
}

[BackwardDerivative(scaleBackward)]
float scale(float x, Handle by) { return x * by.scale; }

void scaleBackward(inout DifferentialPair<float> x, Handle by, float d) { x = diffPair(x.p, d * by.scale); }

[Differentiable]
float hooked(float x)
{
    let by = no_diff Handle(2);
    return scale(x, by); // error: E60800 the tape holds no value that has a __copy or __deinit
}

[BackwardDerivative(firstBackward)]
float first(Span<float> items) { return items[0]; }

void firstBackward(DifferentialPtrPair<Span<float>> items, float d) { items.d[0] += d; }

[Differentiable]
float changed(float x)
{
    List<float> items = { x };
    let y = first(items.span()); // error: E60800 changes or ends before the reverse sweep
    items[0] = 3;
    return y;
}

[Differentiable] [ForwardDerivative(squareForward)]
float square(float x) { return x * x; }

DifferentialPair<float> squareForward(DifferentialPair<float> x)
{
    if (x.d == 0) return diffPair(x.p * x.p, 0); // error: E60800 not linear in the differentials
    return diffPair(x.p * x.p, 2 * x.p * x.d);
}

[Differentiable] [ForwardDerivative(twiceForward)]
float twice(float x) { return 2 * x; }

DifferentialPair<float> twiceForward(DifferentialPair<float> x)
{
    return diffPair(twice(x.p), twice(x.d)); // error: E60800 applies 'twice' itself to a differential
}

static float slope;

[Differentiable] [ForwardDerivative(sameForward)]
float same(float x) { return x; }

DifferentialPair<float> sameForward(DifferentialPair<float> x)
{
    slope = x.d; // error: E60800 keeps where there is no derivative
    return diffPair(x.p, slope);
}

void main()
{
    var x = diffPair(1.0);
    bwd_diff(hooked)(x, 1.0);
    bwd_diff(changed)(x, 1.0);
    bwd_diff(square)(x, 1.0);
    bwd_diff(twice)(x, 1.0);
    bwd_diff(same)(x, 1.0);
}
