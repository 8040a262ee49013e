// Reverse mode retraces every way through branches, loops and early exits.
#include "agree.h"

[Differentiable]
float earlyReturns(float x, float y)
{
    if (x < -2) return x * y;
    let a = sin(x) * y;
    if (y > 2)
    {
        if (x > 1) return a * a;
        x *= a;
    }
    let b = exp(a / 4) * x;
    if (b > 3) return b / y;
    return a * b;
}

[Differentiable]
float breakAndContinue(float x, float y)
{
    float total = y;
    for (int i = 0; i < 9; i++)
    {
        total = sin(total) + x * float(i) / 5;
        if (total > 2) break;
        if (i % 3 == 1) continue;
        total *= y;
        if (total < -3) return total * x;
    }
    return total * total;
}

[Differentiable]
float labelled(float x, float y)
{
    float a = x, b = y;
    outer: for (int i = 0; i < 4; i++)
    {
        for (int j = i; j < 5; j += 2)
        {
            let swapped = a;
            a = cos(b) * float(j + 1);
            b = swapped * 0.7 + x;
            if (a + b > 5) break outer;
            if (a < -1) break;
        }
        b -= a * 0.1;
    }
    return a * b;
}

[Differentiable]
float fallsThrough(float x, float y)
{
    float r = x;
    for (int i = 3; i >= 0; i--)
        switch (int(x + 3) + i)
        {
        case 1: r *= y;
        case 2: r += sin(r); break;
        case 4: continue;
        case 5: return r * y;
        default: r = r * 0.5 + y * y;
        }
    return r;
}

[Differentiable]
float untilSmall(float x, float y)
{
    float r = x * x + y * y + 1;
    while (r > 0.3) r = r / (2 + sin(y));
    do r *= 1.5 + cos(x) / 4; while (r < 2);
    return r;
}

[Differentiable]
float neverEnters(float x, float y)
{
    for (int i = 0; i < int(y); i++) x = x * x / 3 + y;
    return x;
}

[Differentiable]
float pastItsBound(float x, float y)
{
    [MaxIters(2)]
    for (int i = 0; i < 500 + int(x); i++) x = sin(x) + y * 0.01;
    return x;
}

[Differentiable]
float longAndKnown(float x, float y)
{
    double r = x;
    for (uint i = 10000; i > 3; i -= 2) r = r * 0.9999 + sin(r * y) * 1e-4;
    return float(r);
}

[Differentiable]
float deferred(float x, float y)
{
    float r = x;
    for (int i = 0; i < 3; i++)
    {
        defer { r = sin(r) * y + cos(r * x) * exp(-r * r) + tanh(r); }
        if (r > 1.5) break;
        if (r < -1) continue;
        r *= x;
    }
    return r;
}

[Differentiable]
float shortCircuits(float x, float y)
{
    float r = 1;
    for (int i = 0; i < 6 && (r *= x) < 4; i++) r += x > y ? sin(y) : r * y / 4;
    return r;
}

void main()
{
    AGREE(earlyReturns)
    AGREE(breakAndContinue)
    AGREE(labelled)
    AGREE(fallsThrough)
    AGREE(untilSmall)
    AGREE(neverEnters)
    AGREE(pastItsBound)
    AGREE(longAndKnown)
    AGREE(deferred)
    AGREE(shortCircuits)
}
