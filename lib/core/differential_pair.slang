// Values with their derivatives, as derivative functions take and return them. The compiler relies on the order of the fields.

/// A value and a small change to it.
struct DifferentialPair<T : IDifferentiable> : IDifferentiable
{
    typealias Differential = DifferentialPair<T.Differential>;
    typealias DifferentialElementType = T.Differential;

    T __primal;
    T.Differential __differential;

    __init(__consuming T primal, __consuming T.Differential differential)
    {
        __primal = __move(primal);
        __differential = __move(differential);
    }

    property T p { get { return __primal; } [constref] ref { return __primal; } }
    property T v { get { return __primal; } [constref] ref { return __primal; } }
    property T.Differential d { get { return __differential; } [constref] ref { return __differential; } }
    T getPrimal() { return __primal; }
    T.Differential getDifferential() { return __differential; }
}

/// A pointer-like value, and the one that leads to its derivatives.
struct DifferentialPtrPair<T : IDifferentiablePtrType> : IDifferentiablePtrType
{
    typealias Differential = DifferentialPtrPair<T.Differential>;
    typealias DifferentialElementType = T.Differential;

    T __primal;
    T.Differential __differential;

    __init(T primal, T.Differential differential)
    {
        __primal = primal;
        __differential = differential;
    }

    property T p { get { return __primal; } }
    property T v { get { return __primal; } }
    property T.Differential d { get { return __differential; } }
}

DifferentialPair<T> diffPair<T : IDifferentiable>(__consuming T primal, __consuming T.Differential diff)
{
    return DifferentialPair<T>(__move(primal), __move(diff));
}

DifferentialPair<T> diffPair<T : IDifferentiable>(__consuming T primal) { return DifferentialPair<T>(__move(primal), T.dzero()); }

void updatePrimal<T : IDifferentiable>(inout DifferentialPair<T> p, __consuming T newPrimal) { p.__primal = __move(newPrimal); }
void updateDiff<T : IDifferentiable>(inout DifferentialPair<T> p, __consuming T.Differential newDiff) { p.__differential = __move(newDiff); }

void updatePair<T : IDifferentiable>(inout DifferentialPair<T> p, __consuming T newPrimal, __consuming T.Differential newDiff)
{
    p = diffPair(__move(newPrimal), __move(newDiff));
}

/// Returns `x`, through which no derivative flows.
[TreatAsDifferentiable] T detach<T>(T x) { return x; }

[TreatAsDifferentiable] T __detach<T>(T x) { return x; }
