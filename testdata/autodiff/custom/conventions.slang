// The user's own derivatives, with every way to pass a value.
#include "../gradient.h"

[ForwardDerivative(mixForward)]
[BackwardDerivative(mixBackward)]
double mix(double a, inout double b, out double c, int n, out int count)
{
    count = n;
    c = a * b;
    b *= b;
    return n * a;
}

DifferentialPair<double> mixForward(DifferentialPair<double> a, inout DifferentialPair<double> b, out DifferentialPair<double> c, int n, out int count)
{
    count = n;
    c = diffPair(a.p * b.p, a.d * b.p + a.p * b.d);
    b = diffPair(b.p * b.p, 2 * b.p * b.d);
    return diffPair(n * a.p, n * a.d);
}

void mixBackward(inout DifferentialPair<double> a, inout DifferentialPair<double> b, double dc, int n, double d)
{
    a = diffPair(a.p, dc * b.p + n * d);
    b = diffPair(b.p, dc * a.p + 2 * b.p * b.d);
}

[Differentiable]
double modes(List<double> xs)
{
    var b = xs[1];
    double c, sum = 0;
    int count;
    for (int i = 0; i < 2; i++) sum += mix(xs[0], b, c, i + 2, count) * c * count;
    return sum + b;
}

[Differentiable]
[ForwardDerivative(cubeForward)]
double cube(double x) { return x * x * x; }

DifferentialPair<double> cubeForward(DifferentialPair<double> x) { return diffPair(cube(x.p), 3 * x.p * x.p * x.d); }

[Differentiable]
double onlyForward(List<double> xs) { return cube(xs[0] * xs[1]); }

[ForwardDerivative(sumsForward)]
[BackwardDerivative(sumsBackward)]
List<double> sums(List<double> ys)
{
    var result = ys;
    for (int i = 1; i < ys.count; i++) result[i] += result[i - 1];
    return result;
}

DifferentialPair<List<double>> sumsForward(DifferentialPair<List<double>> ys) { return diffPair(sums(ys.p), sums(ys.d)); }

void sumsBackward(inout DifferentialPair<List<double>> ys, List<double> d)
{
    var rest = d;
    rest.resize(ys.p.count);
    rest.reverse();
    rest = sums(rest);
    rest.reverse();
    updateDiff(ys, rest);
}

[Differentiable]
double ofLists(List<double> xs)
{
    let ys = sums(sums(xs));
    return ys[1] * ys[2];
}

[ForwardDerivative(totalForward)]
[BackwardDerivative(totalBackward)]
double total(Span<double> ys)
{
    double sum = 0;
    for (let y in ys) sum += y;
    return sum;
}

DifferentialPair<double> totalForward(DifferentialPtrPair<Span<double>> ys) { return diffPair(total(ys.p), total(ys.d)); }

void totalBackward(DifferentialPtrPair<Span<double>> ys, double d)
{
    for (int i = 0; i < ys.d.count; i++) ys.d[i] += d;
}

[Differentiable]
double ofSpans(List<double> xs) { return total(xs.slice(1)) * total(xs.slice(0, 2)); }

struct Spring : IDifferentiable
{
    double stiffness;

    [Differentiable]
    [ForwardDerivative(forceForward)]
    double force(double x) { return stiffness * x; }

    static DifferentialPair<double> forceForward(DifferentialPair<Spring> s, DifferentialPair<double> x)
    {
        return diffPair(s.p.stiffness * x.p, s.d.stiffness * x.p + s.p.stiffness * x.d);
    }
}

[Differentiable]
double ofMethods(List<double> xs) { return Spring(xs[0]).force(xs[3]); }

[PrimalSubstitute(smoothSquare)]
double opaqueSquare(double x) { return bit_cast<double>(bit_cast<uint64_t>(x * x)); }

[Differentiable]
double smoothSquare(double x) { return x * x; }

[Differentiable]
double substituted(List<double> xs) { return opaqueSquare(xs[1]); }

void main()
{
    GRADIENT(modes)
    GRADIENT(onlyForward)
    GRADIENT(ofLists)
    GRADIENT(ofSpans)
    GRADIENT(ofMethods)
    GRADIENT(substituted)
}
