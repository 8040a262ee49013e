// Which types have derivatives, and how those derivatives are zeroed and added.

/// A value that a derivative can flow through.
interface IDifferentiable
{
    /// The type of a small change to this value.
    associatedtype Differential : IDifferentiable;
    __constraint Differential.Differential == Differential;

    [Differentiable] static Differential dzero();
    [Differentiable] static Differential dadd(Differential a, Differential b);
}

/// A pointer-like value whose derivative lives behind another pointer-like value.
interface IDifferentiablePtrType
{
    associatedtype Differential : IDifferentiablePtrType;
    __constraint Differential.Differential == Differential;
}

/// A number whose arithmetic can be differentiated.
interface IDifferentiableArithmetic : IArithmetic, IDifferentiable
{
    [Differentiable] This add(This other);
    [Differentiable] This sub(This other);
    [Differentiable] This mul(This other);
    [Differentiable] This div(This other);
    [Differentiable] This neg();
}

/// A Differential that is always zero.
struct NullDifferential : IDifferentiable
{
    float dummy;
}

/// Whether [PreferRecompute] is to warn of a function's side effects.
enum SideEffectBehavior { Warn, Allow }

/// An IMutatingFunc whose call can be differentiated.
interface IDifferentiableMutatingFunc<TR : IDifferentiable, each TP : IDifferentiable>
    : IMutatingFunc<TR, expand each TP>
{
    [Differentiable] [mutating] TR operator()(expand each TP p);
}

/// An IFunc whose call can be differentiated.
interface IDifferentiableFunc<TR : IDifferentiable, each TP : IDifferentiable>
    : IFunc<TR, expand each TP>, IDifferentiableMutatingFunc<TR, expand each TP>
{
    [Differentiable] TR operator()(expand each TP p);
}

extension<T : __FloatShape> T
{
    typealias Differential = T;
    static T dzero() { return T(0); }
    static T dadd(T a, T b) { return a + b; }
}

// Generic code may know of a shape's elements only that they are differentiable. They can only be floating-point numbers.
[__LoadedWith(IDifferentiable)]
extension<T : IDifferentiable, let N : int> vector<T, N> : IDifferentiable
{
    typealias Differential = vector<T.Differential, N>;
    static Differential dzero() { return {}; }
    static Differential dadd(Differential a, Differential b) { return __addShapes(a, b); }
}

[__LoadedWith(IDifferentiable)]
extension<T : IDifferentiable, let R : int, let C : int> matrix<T, R, C> : IDifferentiable
{
    typealias Differential = matrix<T.Differential, R, C>;
    static Differential dzero() { return {}; }
    static Differential dadd(Differential a, Differential b) { return __addShapes(a, b); }
}

__intrinsic_op(add) T __addShapes<T>(T a, T b);

extension<T : IDifferentiable, let N : int> Array<T, N> : IDifferentiable
{
    typealias Differential = Array<T.Differential, N>;

    static Differential dzero() { return makeArrayFromElement<T.Differential, N>(T.dzero()); }

    static Differential dadd(Differential a, Differential b)
    {
        var sum = a;
        for (int i = 0; i < N; i++) sum[i] = T.dadd(a[i], b[i]);
        return sum;
    }
}

extension<T : IDifferentiablePtrType, let N : int> Array<T, N> : IDifferentiablePtrType
{
    typealias Differential = Array<T.Differential, N>;
}

// A missing differential counts as zero.
extension<T : IDifferentiable> Optional<T> : IDifferentiable
{
    typealias Differential = Optional<T.Differential>;

    static Differential dzero() { return none; }

    static Differential dadd(Differential a, Differential b)
    {
        if (!a.hasValue) return b;
        if (!b.hasValue) return a;
        return T.dadd(a.value, b.value);
    }
}

extension<each T : IDifferentiable> Tuple<expand each T> : IDifferentiable
{
    typealias Differential = Tuple<expand (each T).Differential>;

    static Differential dzero() { return Differential(expand (each T).dzero()); }

    static Differential dadd(Differential a, Differential b)
    {
        return Differential(expand (each T).dadd(each a, each b));
    }
}
