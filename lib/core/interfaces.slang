// The interfaces through which generic code compares, computes and indexes.

/// A type with an order, which gives it `==`, `!=`, `<`, `<=`, `>` and `>=`.
interface IComparable
{
    bool equals(This other);
    bool lessThan(This other);
    bool lessThanOrEquals(This other);
}

/// A type with a greatest and a least finite value.
interface IRangedValue
{
    static const This maxValue;
    static const This minValue;
}

/// A number, which has `+`, `-`, `*`, `/` and `%`.
interface IArithmetic : IComparable
{
    This add(This other);
    This sub(This other);
    This mul(This other);
    This div(This other);
    This mod(This other);
    This neg();
    __init(int val);
    __init(This value);
}

/// A pattern of bits, which has the bitwise, shift and logical operators.
interface ILogical : IComparable
{
    This shl(int value);
    This shr(int value);
    This bitAnd(This other);
    This bitOr(This other);
    This bitXor(This other);
    This bitNot();
    This and(This other);
    This or(This other);
    This not();
    __init(int val);
}

/// A number that is also a pattern of bits.
interface IInteger : IArithmetic, ILogical
{
    int toInt();
    int64_t toInt64();
    uint toUInt();
    uint64_t toUInt64();

    // Both bases have this one. Declaring it again settles which `T(1)` means.
    __init(int val);
    __init(int64_t val);
}

/// A real number, or several that act as one.
interface IFloat : IArithmetic, IDifferentiable
{
    float toFloat();
    This scale<T : __BuiltinFloatingPointType>(T scale);
    __init(float value);
}

/// A type that can be made from nothing.
interface IDefaultInitializable
{
    __init();
}

/// A fixed number of elements that can be read by index.
interface IArray<T>
{
    int getCount();
    __subscript(int index) -> T { get; }
}

/// An IArray whose elements can also be assigned.
interface IRWArray<T> : IArray<T>
{
    __subscript(int index) -> T { get; set; }
}

/// Something that can be called, and may change itself when it is.
interface IMutatingFunc<TR, each TP>
{
    [mutating] TR operator()(expand each TP p);
}

/// Something that can be called without changing it, such as a lambda.
interface IFunc<TR, each TP> : IMutatingFunc<TR, expand each TP>
{
    TR operator()(expand each TP p);
}
