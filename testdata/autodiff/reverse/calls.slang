// Reverse mode passes through recursion, errors, custom derivatives and forward derivatives.
#include "agree.h"

[Differentiable]
float tree(float x, float y, int depth)
{
    if (depth == 0) return sin(x * y);
    return tree(x * 0.9, y, depth - 1) * cos(tree(y, x + 0.1, depth / 2));
}

[Differentiable]
float recursive(float x, float y) { return tree(x, y, 7); }

[Differentiable]
float even(float weights[3], inout float x, int n)
{
    for (int i = 0; i < n % 3; i++) x = sin(x) + weights[i];
    return n == 0 ? x : weights[n % 3] * odd(weights, x, n - 1);
}

[Differentiable]
float odd(float weights[3], inout float x, int n)
{
    x *= 0.8;
    let rest = even(weights, x, max(n - 1, 0));
    return rest + x * x;
}

[Differentiable]
float mutual(float x, float y)
{
    float weights[3] = { y, 0.5, x * 0.2 };
    let r = even(weights, x, 8);
    return r * x;
}

enum Fault { TooLarge }

[Differentiable] [noinline]
float checked(inout float x, float y) throws Fault
{
    for (int i = 0; i < 2 + int(y); i++)
    {
        x = x * y + sin(x);
        if (x > 2) throw Fault.TooLarge;
    }
    return x * x;
}

[Differentiable]
float catches(float x, float y)
{
    float r = 0;
    for (int i = 0; i < 2; i++)
        do
        {
            r += try checked(x, y);
        }
        catch
        {
            x = cos(x) * y;
        }
    return r + x;
}

[Differentiable] [PreferRecompute]
float checkedAgain(inout float x, float y) throws Fault { return try checked(x, y); }

[Differentiable] [PreferRecompute]
float checkedCopy(float x, float y) throws Fault { return try checked(x, y); }

[Differentiable]
float catchesAgain(float x, float y)
{
    do
    {
        y = try checkedAgain(x, y);
        x = try checkedCopy(sin(x), sin(y));
    }
    catch
    {
    }
    return x * y;
}

[Differentiable]
float escapes(float x, float y) throws Fault { return try checked(x, y); }

[Differentiable] [ForwardDerivative(softForward)]
float soft(float x, inout float y, out float z)
{
    z = x * y;
    y = sin(y);
    return x * x;
}

DifferentialPair<float> softForward(DifferentialPair<float> x, inout DifferentialPair<float> y, out DifferentialPair<float> z)
{
    z = diffPair(x.p * y.p, 3 * x.d * y.p + x.p * y.d);
    y = diffPair(sin(y.p), y.d * x.p);
    return diffPair(x.p * x.p, x.p > 0 ? 5 * x.d : -x.d);
}

[Differentiable]
float onlyForward(float x, float y)
{
    float z = 0;
    for (int i = 0; i < 2; i++) x = soft(x / 2, y, z) + z;
    return x + y;
}

static float gain;

[Differentiable] [ForwardDerivative(amplifiedForward)]
float amplified(float a[40]) { return gain * a[0] * a[39]; }

DifferentialPair<float> amplifiedForward(DifferentialPair<float[40]> a)
{
    return diffPair(amplified(a.p), gain * (a.d[0] * a.p[39] + a.p[0] * a.d[39]));
}

// The forward derivative runs where the call is, so it sees the globals of that time.
[Differentiable]
float changingGlobal(float x, float y)
{
    float a[40];
    a[0] = x;
    a[39] = y;
    gain = 2;
    a[0] = amplified(a);
    gain = 5;
    return amplified(a);
}

[Differentiable] [BackwardDerivative(scaleBackward)]
void scale(inout float a[2], float by)
{
    a[0] *= by;
    a[1] *= by * by;
}

void scaleBackward(inout DifferentialPair<float[2]> a, inout DifferentialPair<float> by)
{
    by = diffPair(by.p, a.d[0] * a.p[0] + 2 * a.d[1] * a.p[1] * by.p);
    float d[2] = { a.d[0] * by.p, a.d[1] * by.p * by.p };
    a = diffPair(a.p, d);
}

[Differentiable]
float customBackward(float x, float y)
{
    float a[2] = { x, y };
    for (int i = 0; i < 3; i++) scale(a, sin(a[i % 2]));
    return a[0] + a[1];
}

[Differentiable] [PreferRecompute]
float again(inout float x, float y)
{
    for (int i = 0; i < 4 + int(y); i++) x = sin(x * y);
    return x * y;
}

[Differentiable] [PreferCheckpoint]
float kept(float x) { return exp(sin(x)); }

[Differentiable]
float preferences(float x, float y)
{
    float r = 0;
    for (int i = 0; i < 3; i++) r += again(x, y) * kept(r);
    return r + x;
}

[Differentiable]
float overForward(float x, float y) { return fwd_diff(recursive)(diffPair(x, y), diffPair(y, 1.0)).d; }

void main()
{
    AGREE(recursive)
    AGREE(mutual)
    AGREE(catches)
    AGREE(catchesAgain)
    AGREE(onlyForward)
    AGREE(changingGlobal)
    AGREE(customBackward)
    AGREE(preferences)
    AGREE(overForward)

    var x = diffPair(3.0);
    var y = diffPair(2.0);
    do
    {
        try bwd_diff(escapes)(x, y, 1.0);
    }
    catch
    {
        printf("thrown\n");
    }
}
