// Operators for types that conform to an interface. Those of scalars, vectors, matrices, enums and
// pointers are rules of the checker, which also derives `a += b` and `++a` from `a + b`.

__generic<T : IComparable> bool operator==(T left, T right) { return left.equals(right); }
__generic<T : IComparable> bool operator!=(T left, T right) { return !left.equals(right); }
__generic<T : IComparable> bool operator<(T left, T right) { return left.lessThan(right); }
__generic<T : IComparable> bool operator<=(T left, T right) { return left.lessThanOrEquals(right); }
__generic<T : IComparable> bool operator>(T left, T right) { return right.lessThan(left); }
__generic<T : IComparable> bool operator>=(T left, T right) { return right.lessThanOrEquals(left); }

__generic<T : IArithmetic> T operator+(T left, T right) { return left.add(right); }
__generic<T : IArithmetic> T operator-(T left, T right) { return left.sub(right); }
__generic<T : IArithmetic> T operator*(T left, T right) { return left.mul(right); }
__generic<T : IArithmetic> T operator/(T left, T right) { return left.div(right); }
__generic<T : IArithmetic> T operator%(T left, T right) { return left.mod(right); }
__generic<T : IArithmetic> __prefix T operator+(T value) { return value; }
__generic<T : IArithmetic> __prefix T operator-(T value) { return value.neg(); }

__generic<T : ILogical> T operator&(T left, T right) { return left.bitAnd(right); }
__generic<T : ILogical> T operator|(T left, T right) { return left.bitOr(right); }
__generic<T : ILogical> T operator^(T left, T right) { return left.bitXor(right); }
__generic<T : ILogical> T operator<<(T value, int count) { return value.shl(count); }
__generic<T : ILogical> T operator>>(T value, int count) { return value.shr(count); }
__generic<T : ILogical> T operator&&(T left, T right) { return left.and(right); }
__generic<T : ILogical> T operator||(T left, T right) { return left.or(right); }
__generic<T : ILogical> __prefix T operator~(T value) { return value.bitNot(); }
__generic<T : ILogical> __prefix T operator!(T value) { return value.not(); }
