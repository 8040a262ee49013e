// Sums of a large struct are made by a function of their own.
#include "../gradient.h"

struct Wide : IDifferentiable { double4 a, b, c, d, e; double rest[20]; }
struct Wider : IDifferentiable { Wide left, right; }

[Differentiable] [noinline] double ends(Wider w) { return w.left.a.x * w.right.rest[19]; }

[Differentiable]
double copies(List<double> xs)
{
    Wider w = {};
    w.left.a.x = xs[0];
    w.right.rest[19] = xs[1];
    Wider other = w;
    other.left = w.right;
    other.left.a.x = xs[2];
    Wider chosen = xs[3] > 0 ? other : w;
    return ends(w) + ends(other) * ends(chosen);
}

void main() { GRADIENT(copies) }
