
// What all generated functions share.

struct Body : IDifferentiable
{
    double mass;
    double2 velocity;
    int tag;

    [Differentiable] [mutating] void kick(double by) { velocity += sin(double2(by, mass)); }

    property double heft
    {
        [Differentiable] get { return mass * cos(velocity.x); }
        [Differentiable] set { mass = newValue; velocity.y = sin(newValue); }
    }
}

interface IShape : IDifferentiable { [Differentiable] double size(double scale); }

struct Disc : IShape
{
    double radius;
    [Differentiable] double size(double scale) { return radius * sin(scale); }
}

struct Slab : IShape
{
    double2 sides;
    [Differentiable] double size(double scale) { return tanh(sides.x * sides.y + scale); }
}

[Differentiable] double sizeOf<S : IShape>(S shape, double scale) { return shape.size(scale); }

struct Failed { int code; }

// A hash of the choices that a run has made on values. It must be the same with a derivative and without.
static uint path = 0;

[noinline] bool decide(bool choice)
{
    path = path * 31u + (choice ? 1u : 2u);
    return choice;
}

[ForwardDerivative(softenForward)]
[BackwardDerivative(softenBackward)]
double soften(double x) { return atan(x); }

[Differentiable]
DifferentialPair<double> softenForward(DifferentialPair<double> x) { return diffPair(atan(x.p), x.d / (1 + x.p * x.p)); }

void softenBackward(inout DifferentialPair<double> x, double d) { x = diffPair(x.p, d / (1 + x.p * x.p)); }

// The side that is not chosen is a NaN.
[Differentiable] double passOver(double x, double y) { return select(y > -1e9, sin(x), x * sqrt(-1.5 + cos(y))); }

[Differentiable] double weighed(Tuple<int, double> pair) { return pair._1 / pair._0; }

[Differentiable] [noinline] double meanOf<A : IArray<double>>(A items) { return (items[0] + items[items.getCount() - 1]) / 2; }

struct Wave : IDifferentiableFunc<double, double>, IDifferentiable
{
    double phase;
    [Differentiable] double operator()(double x) { return sin(x + phase); }
}

[Differentiable] double applyTwice<F : IDifferentiableFunc<double, double>>(F f, double x) { return f(f(x)); }
