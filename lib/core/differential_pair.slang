// Values with their derivatives, as functions that are written to be a derivative take them.

/// A value and a small change to it.
struct DifferentialPair<T : IDifferentiable> : IDifferentiable
{
    typealias Differential = DifferentialPair<T.Differential>;
    typealias DifferentialElementType = T.Differential;

    private T primal;
    private T.Differential differential;

    __init(T _primal, T.Differential _differential)
    {
        primal = _primal;
        differential = _differential;
    }

    property T p { get { return primal; } }
    property T v { get { return primal; } }
    property T.Differential d { get { return differential; } }
    T getPrimal() { return primal; }
    T.Differential getDifferential() { return differential; }

    static Differential dzero() { return Differential(T.dzero(), T.Differential.dzero()); }

    static Differential dadd(Differential a, Differential b)
    {
        return Differential(T.dadd(a.p, b.p), T.Differential.dadd(a.d, b.d));
    }
}

DifferentialPair<T> diffPair<T : IDifferentiable>(T primal, T.Differential diff) { return DifferentialPair<T>(primal, diff); }
DifferentialPair<T> diffPair<T : IDifferentiable>(T primal) { return DifferentialPair<T>(primal, T.dzero()); }

void updatePrimal<T : IDifferentiable>(inout DifferentialPair<T> p, T newPrimal) { p = diffPair(newPrimal, p.d); }
void updateDiff<T : IDifferentiable>(inout DifferentialPair<T> p, T.Differential newDiff) { p = diffPair(p.p, newDiff); }

void updatePair<T : IDifferentiable>(inout DifferentialPair<T> p, T newPrimal, T.Differential newDiff)
{
    p = diffPair(newPrimal, newDiff);
}

/// Returns `x`, through which no derivative flows.
T detach<T : IDifferentiable>(T x) { return x; }
