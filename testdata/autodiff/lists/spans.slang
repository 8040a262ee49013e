// Derivatives flow through spans, and through lambdas that capture.
#include "../gradient.h"

[Differentiable]
double norm(Span<double> ys)
{
    double sum = 0;
    for (let y in ys) sum += y * y;
    return sum;
}

[Differentiable]
void scale(MutableSpan<double> ys, double by)
{
    for (int i = 0; i < ys.count; i++) ys[i] *= by;
}

[Differentiable]
double whole(List<double> xs) { return norm(xs.span()); }

[Differentiable]
double slices(List<double> xs)
{
    double sum = 0;
    for (int i = 0; i < 3; i++) sum += sqrt(norm(xs.slice(i, i + 2)));
    let tail = xs.slice(1);
    return sum * tail.first * tail.slice(1)[1];
}

[Differentiable]
double changed(List<double> xs)
{
    var ys = xs;
    scale(ys.mutableSpan().slice(1), xs[0]);
    return norm(ys.span());
}

[Differentiable]
double ofArray(List<double> xs)
{
    double three[3] = {xs[0], xs[1], xs[3]};
    scale(three.mutableSpan(), xs[2]);
    return norm(three.span());
}

[Differentiable]
double ofConstants(List<double> xs)
{
    List<double> fixed = {1.0, 2.0};
    return norm(fixed.span()) * xs[0];
}

[Differentiable]
double chosen(List<double> xs)
{
    var ys = xs;
    ys[0] *= xs[1];
    let view = xs[0] > 0 ? ys.span() : xs.span();
    return norm(view);
}

[Differentiable]
double shrinking(List<double> xs)
{
    double sum = 0;
    for (var rest = xs.span(); rest.count > 0; rest = rest.slice(1)) sum += rest[0] * norm(rest);
    return sum;
}

[Differentiable]
double twice<F : IDifferentiableFunc<double, double>>(F f, double x) { return f(f(x)); }

[Differentiable]
double capturedByValue(List<double> xs)
{
    let k = xs[0];
    let f = (double x) => k * x * xs[1];
    return f(xs[2]) + f(xs[3]);
}

[Differentiable]
double capturedByReference(List<double> xs)
{
    double sum = 0;
    let add = [&](int i) => { sum += xs[i] * xs[3 - i]; };
    add(0);
    add(1);
    return sum;
}

[Differentiable]
double passedLambda(List<double> xs)
{
    let k = xs[0];
    return twice((double x) => k * x * x, xs[1]) + twice([&](double x) => xs[3] * x, xs[2]);
}

void main()
{
    GRADIENT(whole)
    GRADIENT(slices)
    GRADIENT(changed)
    GRADIENT(ofArray)
    GRADIENT(ofConstants)
    GRADIENT(chosen)
    GRADIENT(shrinking)
    GRADIENT(capturedByValue)
    GRADIENT(capturedByReference)
    GRADIENT(passedLambda)
}
