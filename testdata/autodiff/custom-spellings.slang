// Custom derivatives and substitutes, in both spellings. Each is wrong on purpose, to show that it was used.

[ForwardDerivative(ten)] float named(float x) { return x; }
DifferentialPair<float> ten(DifferentialPair<float> x) { return diffPair(x.p, 10 * x.d); }
DifferentialPair<float2> ten(DifferentialPair<float2> x) { return x; }

float overloaded(float x) { return x; }
float overloaded(float x, int n) { return x; }
[BackwardDerivativeOf(overloaded)] void byCount(inout DifferentialPair<float> x, int n, float d) { updateDiff(x, n * d); }

[BackwardDerivative(byLength)] float first<let N : int>(float values[N]) { return values[0]; }
void byLength<let M : int>(inout DifferentialPair<float[M]> values, float d) { updateDiff(values, makeArrayFromElement<float, M>(M * d)); }

// One instance of a generic function has a derivative of its own.
[Differentiable] T same<T : __BuiltinFloatingPointType>(T x) { return x; }
[ForwardDerivativeOf(same)] DifferentialPair<double> sameDouble(DifferentialPair<double> x) { return diffPair(x.p, 20 * x.d); }

struct Table<T : __BuiltinFloatingPointType>
{
    T factor;
    T look(T x) { return x; }
    __subscript(T x) -> T { [ForwardDerivative(slope)] get { return x; } }
    [ForwardDerivativeOf(look)] DifferentialPair<T> slope(DifferentialPair<T> x) { return diffPair(x.p, T.dadd(x.d, x.d)); }
}

struct Value : IDifferentiable
{
    float v;
    [ForwardDerivative(readSlope)] float read() { return v; }
    static DifferentialPair<float> readSlope(DifferentialPair<Value> self) { return diffPair(self.p.v, 30 * self.d.v); }
}

[PrimalSubstitute(smooth)] float stepped(float x) { return floor(x); }
[Differentiable] float smooth(float x) { return 40 * x; }
float opaque(float x) { return 0; }
[PrimalSubstituteOf(opaque)] [Differentiable] float clear(float x) { return 50 * x; }

interface IMaybe { [MaybeDifferentiable] float of(float x); }
struct Yes : IMaybe { [Differentiable] float of(float x) { return 60 * x; } }
struct No : IMaybe { float of(float x) { return 60 * x; } }
[Differentiable] float ask<M : IMaybe>(M m, float x) { return m.of(x); }

[ForwardDifferentiable] float index(Table<float> table, float x) { return table[x]; }
[Differentiable] float stops(float x) { return x + no_diff smooth(x) + detach(x * x); }

void main()
{
    let x = diffPair(2.0, 1.0);
    var one = diffPair(2.0);
    float three[3] = { 1, 2, 3 };
    var many = diffPair(three);
    bwd_diff(overloaded)(one, 7, 1);
    bwd_diff(first)(many, 1);
    printf("%g %g %g\n", fwd_diff(named)(x).d, one.d, many.d[2]);
    printf("%g %g\n", fwd_diff(same)(x).d, fwd_diff(same)(diffPair(2.0l, 1.0l)).d);

    Table<float> table = { 1 };
    printf("%g %g %g\n", fwd_diff(table.look)(x).d, fwd_diff(index)(table, x).d, fwd_diff(Value.read)(diffPair(Value(1), Value(1))).d);
    printf("%g %g %g\n", stepped(2.5), fwd_diff(stepped)(x).d, fwd_diff(opaque)(x).d);
    printf("%g %g %g\n", fwd_diff(ask)(Yes(), x).d, fwd_diff(ask)(No(), x).d, fwd_diff(stops)(x).d);
}
