// What holds a span or a lambda has derivatives without conforming to anything.
#include "../gradient.h"

[__NonEscapable]
struct Window
{
    Span<double> values;
    int start;

    [Differentiable] double at(int i) { return values[start + i]; }
}

[Differentiable]
double windowed(List<double> xs)
{
    let window = Window(xs.span(), 1);
    Optional<Span<double>> all = xs.span();
    return window.at(0) * window.at(2) * all.value[0];
}

[Differentiable]
double staged(List<double> xs)
{
    List<IFunc<double, double>> stages;
    for (let k in xs) stages.push((double x) => k * x + 1);
    double y = 1;
    for (let stage in stages) y = stage(y);
    return y;
}

[Differentiable]
void repeat<F : IFunc<void, int>>(int count, F body)
{
    for (int i = 0; i < count; i++) body(i);
}

[Differentiable]
double repeated(List<double> xs)
{
    double product = 1;
    repeat(3, [&](int i) => { product *= xs[i]; });
    return product;
}

[Differentiable]
double nearest(List<double> xs)
{
    var ys = xs;
    let centre = xs[0];
    ys.sort([&](double a, double b) => abs(a - centre) < abs(b - centre));
    return ys[1] * ys[2] * centre;
}

[Differentiable]
double nestedTuples(List<double> xs)
{
    var t = makeTuple(xs, makeTuple(xs[0], xs[3]));
    t._0[1] *= t._1._0;
    let copy = t;
    return copy._0[1] * t._1._1;
}

[Differentiable]
double besideMoveOnly(List<double> xs)
{
    ThreadGroup threads;
    threads.spawn(() => {});
    return xs[0] * xs[2];
}

void main()
{
    GRADIENT(windowed)
    GRADIENT(staged)
    GRADIENT(repeated)
    GRADIENT(nearest)
    GRADIENT(nestedTuples)
    GRADIENT(besideMoveOnly)
}
