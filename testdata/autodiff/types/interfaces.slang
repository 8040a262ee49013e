// Derivatives of interface-typed values, optionals, tuples and types with a differential of their own.
#include "../gradient.h"

interface IShape : IDifferentiable
{
    [Differentiable] double area();
    [Differentiable] [mutating] void grow(double by);
}

struct Square : IShape
{
    double side;
    [Differentiable] double area() { return side * side; }
    [Differentiable] [mutating] void grow(double by) { side *= by; }
}

struct Strip : IShape
{
    List<double> widths;
    int height;
    [Differentiable] double area() { return (widths.first + widths.last) * height; }
    [Differentiable] [mutating] void grow(double by) { widths.push(widths.last * by); }
}

[Differentiable]
IShape make(int kind, List<double> sizes)
{
    if (kind == 0) return Square(sizes[1]);
    return Strip(sizes, kind);
}

[Differentiable]
double dispatched(List<double> xs)
{
    double sum = 0;
    for (int kind = 0; kind < 3; kind++)
    {
        IShape shape = make(kind, xs);
        IShape before = shape;
        shape.grow(xs[2]);
        sum += shape.area() * before.area();
    }
    return sum;
}

[Differentiable]
double listed(List<double> xs)
{
    List<IShape> shapes = {make(0, xs), make(2, xs), Square(2.0)};
    double product = 1;
    for (let shape in shapes) product *= shape.area();
    return product;
}

[Differentiable]
double cast(List<double> xs)
{
    let shape = make(0, xs);
    if (let square = shape as Square) return square.side * xs[0];
    return 0;
}

interface ICurve
{
    associatedtype State : IDifferentiable;
    [Differentiable] State start(double x);
    [Differentiable] double finish(State state);
}

struct Line : ICurve
{
    typealias State = double;
    [Differentiable] double start(double x) { return 2 * x; }
    [Differentiable] double finish(double state) { return state + 1; }
}

struct Arc : ICurve
{
    typealias State = double2;
    [Differentiable] double2 start(double x) { return double2(sin(x), x); }
    [Differentiable] double finish(double2 state) { return state.x * state.y; }
}

ICurve curve(int kind)
{
    if (kind % 2 == 0) return Line();
    return Arc();
}

[Differentiable]
double associated(List<double> xs)
{
    double sum = 0;
    for (int i = 0; i < 4; i++)
    {
        let c = curve(i);
        sum += c.finish(c.start(xs[i]));
    }
    return sum;
}

[Differentiable]
Optional<double> root(double x)
{
    if (x < 0) return none;
    return sqrt(x);
}

[Differentiable]
double optional(List<double> xs)
{
    double sum = 0;
    for (let x in xs)
        if (let r = root(x)) sum += r;
    return sum;
}

struct Named : IDifferentiable
{
    String name;
    double value;
}

[Differentiable]
double ownedOptional(List<double> xs)
{
    Optional<Named> named = Named("x", xs[0] * xs[1]);
    let copy = named;
    return named.value.value * copy.value.value;
}

[Differentiable]
Tuple<double, double2> spread(double a, double b) { return makeTuple(a * b, double2(a, b * b)); }

[Differentiable]
double multiply<each T : __BuiltinFloatingPointType>(double first, expand each T rest)
{
    var product = first;
    expand product *= __realCast<double>(each rest);
    return product;
}

[Differentiable]
double tuples(List<double> xs)
{
    let t = spread(xs[0], xs[1]);
    return multiply(t._0, t._1.y, xs[3]);
}

struct Step : IDifferentiable
{
    double amount;
    [Differentiable] static Step dzero() { return {0.0}; }
    [Differentiable] static Step dadd(Step a, Step b) { return {a.amount + b.amount}; }
}

struct Angle : IDifferentiable
{
    typealias Differential = Step;
    int turns;
    [DerivativeMember(Differential.amount)] double radians;

    [Differentiable] property double sine { get { return sin(radians); } }
    [Differentiable] __init(double x) { turns = 1; radians = x * x; }
}

[Differentiable]
double ownDifferential(List<double> xs)
{
    Angle angles[2] = {Angle(xs[0]), Angle(xs[1])};
    let same = angles[0];
    return angles[0].sine * angles[1].sine + same.sine;
}

void main()
{
    GRADIENT(dispatched)
    GRADIENT(listed)
    GRADIENT(cast)
    GRADIENT(associated)
    GRADIENT(optional)
    GRADIENT(ownedOptional)
    GRADIENT(tuples)
    GRADIENT(ownDifferential)
}
