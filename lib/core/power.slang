// Products, powers, roots and logarithms, element by element.

/// Returns `a * b + c`, rounded once.
__intrinsic_op(fma) T fma<T : __FloatShape>(T a, T b, T c);

/// Returns `mvalue * avalue + bvalue`, rounded once or twice.
T mad<T : __ArithmeticShape>(T mvalue, T avalue, T bvalue) { return mvalue * avalue + bvalue; }

T divide<T : __FloatShape>(T x, T y) { return x / y; }

/// Returns `1 / x`.
T rcp<T : __FloatShape>(T x) { return T(1) / x; }

__intrinsic_op(sqrt) T sqrt<T : __FloatShape>(T x);

/// Returns `1 / sqrt(x)`.
T rsqrt<T : __FloatShape>(T x) { return T(1) / sqrt(x); }

__intrinsic_op(pow) T pow<T : __FloatShape>(T x, T y);

/// Is `pow` for an `x` that is not negative.
__intrinsic_op(pow) T powr<T : __FloatShape>(T x, T y);

__intrinsic_op(exp) T exp<T : __FloatShape>(T x);
__intrinsic_op(exp2) T exp2<T : __FloatShape>(T x);
T exp10<T : __FloatShape>(T x) { return pow(T(10), x); }

__intrinsic_op(log) T log<T : __FloatShape>(T x);
__intrinsic_op(log2) T log2<T : __FloatShape>(T x);
__intrinsic_op(log10) T log10<T : __FloatShape>(T x);
