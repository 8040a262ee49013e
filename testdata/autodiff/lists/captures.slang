// A lambda may capture spans and numbers together, and be passed on.
#include "../gradient.h"

[Differentiable]
double total<F : IDifferentiableFunc<double, double>>(F f, int count, no_diff double step)
{
    double sum = 0;
    for (int i = 0; i < count; i++) sum += sin(f(i * step)) * cos(f(sum)) + exp(f(1) / 50);
    return sum;
}

[Differentiable] [noinline]
double relayed<F : IDifferentiableFunc<double, double>>(F f, double x) { return total(f, 2, x) * f(x); }

[Differentiable]
double polynomial(List<double> xs)
{
    let items = xs.span();
    let scale = xs[0] * xs[1];
    let f = (double t) =>
    {
        double sum = 0;
        for (let c in items) sum = sum * t + c * scale;
        return sum / 9;
    };
    return total(f, 3, 0.5) + relayed(f, 0.25) + f(xs[2]);
}

void main()
{
    GRADIENT(polynomial)
}
