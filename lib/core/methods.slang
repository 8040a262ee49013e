// The methods that IComparable, IArithmetic and their kin require of the built-in types, in terms
// of the built-in operators. These extensions name no bases, so that the checker reads one only
// when a program calls one of its methods.

// Vectors and matrices are equal if all their elements are, and are ordered by the first.
extension<T : __Shape> T
{
    bool equals(T other) { return (this == other).__all(); }
    bool lessThan(T other) { return this.__firstElement() < other.__firstElement(); }
    bool lessThanOrEquals(T other) { return this.__firstElement() <= other.__firstElement(); }
}

extension<T : __ArithmeticShape> T
{
    T add(T other) { return this + other; }
    T sub(T other) { return this - other; }
    T mul(T other) { return this * other; }
    T div(T other) { return this / other; }
    T mod(T other) { return this % other; }
    T neg() { return -this; }
}

extension<T : __FloatShape> T
{
    float toFloat() { return float(this.__firstElement()); }
    T scale<S : __BuiltinFloatingPointType>(S scale) { return this * T(scale); }
}

extension<T : __BuiltinFloatingPointType> T
{
    static T getPi() { return T(3.141592653589793l); }
}

extension<T : __IntegerShape> T
{
    int toInt() { return int(this.__firstElement()); }
    int64_t toInt64() { return int64_t(this.__firstElement()); }
    uint toUInt() { return uint(this.__firstElement()); }
    uint64_t toUInt64() { return uint64_t(this.__firstElement()); }
}

extension<T : __IntegerShape> T
{
    T shl(int value) { return this << T(value); }
    T shr(int value) { return this >> T(value); }
    T bitAnd(T other) { return this & other; }
    T bitOr(T other) { return this | other; }
    T bitXor(T other) { return this ^ other; }
    T bitNot() { return ~this; }
    T and(T other) { return __convert<T>(this != T(0)) & __convert<T>(other != T(0)); }
    T or(T other) { return __convert<T>((this | other) != T(0)); }
    T not() { return __convert<T>(this == T(0)); }
}

// A bool acts as an integer of one bit.
extension bool
{
    bool shl(int value) { return this && value == 0; }
    bool shr(int value) { return this && value == 0; }
    bool bitAnd(bool other) { return this && other; }
    bool bitOr(bool other) { return this || other; }
    bool bitXor(bool other) { return this != other; }
    bool bitNot() { return !this; }
    bool and(bool other) { return this && other; }
    bool or(bool other) { return this || other; }
    bool not() { return !this; }
}
