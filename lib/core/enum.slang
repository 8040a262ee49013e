// Enums. The checker makes each one conform to __EnumType; it then acts as its tag does.

/// An enum.
interface __EnumType : ILogical
{
    /// The integer type that represents it.
    associatedtype __Tag : __BuiltinIntegerType;
}

__intrinsic_op(convert) T.__Tag __tagOf<T : __EnumType>(T value);

extension<T : __EnumType> T
{
    bool equals(T other) { return __tagOf(this) == __tagOf(other); }
    bool lessThan(T other) { return __tagOf(this) < __tagOf(other); }
    bool lessThanOrEquals(T other) { return __tagOf(this) <= __tagOf(other); }
}

extension<T : __EnumType> T
{
    T shl(int value) { return __convert<T>(__tagOf(this).shl(value)); }
    T shr(int value) { return __convert<T>(__tagOf(this).shr(value)); }
    T bitAnd(T other) { return __convert<T>(__tagOf(this).bitAnd(__tagOf(other))); }
    T bitOr(T other) { return __convert<T>(__tagOf(this).bitOr(__tagOf(other))); }
    T bitXor(T other) { return __convert<T>(__tagOf(this).bitXor(__tagOf(other))); }
    T bitNot() { return __convert<T>(__tagOf(this).bitNot()); }
    T and(T other) { return __convert<T>(__tagOf(this).and(__tagOf(other))); }
    T or(T other) { return __convert<T>(__tagOf(this).or(__tagOf(other))); }
    T not() { return __convert<T>(__tagOf(this).not()); }
}
