// What is known only as an IArray or an IFunc keeps its derivative, and so do the parts of a tuple.
#include "../gradient.h"

[Differentiable]
double squares<A : IArray<double>>(A items)
{
    double sum = 0;
    for (int i = 0; i < items.getCount(); i++) sum += items[i] * items[i];
    return sum;
}

[Differentiable] double second(IArray<double> items) { return 3 * items[1]; }
[Differentiable] double relayed<A : IArray<double>>(A items) { return squares(items) + second(items); }
[Differentiable] A same<A : IArray<double>>(A items) { return items; }
[Differentiable] double constant<A : IArray<double>>(no_diff A items) { return 0 * items[0]; }

struct Doubled : IArray<double>, IDifferentiable
{
    List<double> items;
    int getCount() { return items.getCount(); }
    __subscript(int index) -> double { get { return 2 * items[index]; } }
}

[Differentiable] double ofList(List<double> xs) { return squares(xs) + constant(xs); }
[Differentiable] double ofSpan(List<double> xs) { return squares(xs.span()) + second(xs.span()); }
[Differentiable] double ofInterface(List<double> xs) { return second(xs) + relayed(same(xs)); }
[Differentiable] double ofStruct(List<double> xs) { return relayed(Doubled(xs)); }

[Differentiable]
double ofArray(List<double> xs)
{
    double items[2] = { xs[0], xs[1] };
    return relayed(items) + squares(double2(xs[2], xs[3]));
}

struct Scale : IDifferentiableFunc<double, double>, IDifferentiable
{
    double factor;
    [Differentiable] double operator()(double x) { return factor * x; }
}

struct Sum : IDifferentiableMutatingFunc<double, double>, IDifferentiable
{
    double total;
    [Differentiable] [mutating] double operator()(double x) { total += x * x; return total; }
}

[Differentiable] double twice<F : IDifferentiableFunc<double, double>>(F f, double x) { return f(f(x)); }
[Differentiable] double once(IDifferentiableFunc<double, double> f, double x) { return f(x); }
[Differentiable] double both<F : IDifferentiableFunc<double, double> & IDifferentiable>(F f, double x) { return f(x); }
[Differentiable] double feed<F : IDifferentiableMutatingFunc<double, double>>(inout F f, double x) { return f(x) * f(x); }

[Differentiable] double ofFunctor(List<double> xs) { return twice(Scale(xs[0]), xs[1]) + once(Scale(xs[2]), 2) + both(Scale(xs[3]), xs[3]); }

[Differentiable]
double ofMutating(List<double> xs)
{
    var sum = Sum(xs[0]);
    return feed(sum, xs[1]) + sum.total;
}

[Differentiable]
Tuple<int, double> largest(List<double> xs)
{
    var best = makeTuple(0, xs[0]);
    for (int i = 1; i < xs.count; i++)
        if (xs[i] > best._1) best = makeTuple(i, xs[i]);
    return best;
}

[Differentiable]
double ofTuple(List<double> xs)
{
    List<Tuple<int, double>> found = { largest(xs), makeTuple(2, xs[0]) };
    found[1]._1 *= xs[1];
    let named = makeTuple(String("xs"), xs);
    return found[0]._0 * found[0]._1 * found[1]._1 + named._1[2];
}

void main()
{
    GRADIENT(ofList)
    GRADIENT(ofSpan)
    GRADIENT(ofInterface)
    GRADIENT(ofStruct)
    GRADIENT(ofArray)
    GRADIENT(ofFunctor)
    GRADIENT(ofMutating)
    GRADIENT(ofTuple)
}
