// Reverse mode over forward mode, through an interface-typed value that holds a list.
#include "../gradient.h"

interface IStep : IDifferentiable { [Differentiable] double apply(double x); }
struct Product : IStep { List<double> factors; [Differentiable] double apply(double x) { return x * factors[0] * factors[1]; } }
struct Square : IStep { double factor; [Differentiable] double apply(double x) { return x * x * factor; } }

[Differentiable]
double stepped(List<double> xs)
{
    double value = xs[2];
    for (int i = 0; i < 2; i++)
    {
        IStep step = Square(xs[3]);
        if (i == 0) step = Product(xs);
        value = step.apply(value);
    }
    return value;
}

[Differentiable]
double slope(List<double> xs) { return fwd_diff(stepped)(diffPair(xs, xs)).d; }

void main() { GRADIENT(slope) }
