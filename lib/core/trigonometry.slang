// Trigonometric and hyperbolic functions, element by element. Angles are in radians.

__intrinsic_op(sin) T sin<T : __FloatShape>(T x);
__intrinsic_op(cos) T cos<T : __FloatShape>(T x);
__intrinsic_op(tan) T tan<T : __FloatShape>(T x);
__intrinsic_op(asin) T asin<T : __FloatShape>(T x);
__intrinsic_op(acos) T acos<T : __FloatShape>(T x);
__intrinsic_op(atan) T atan<T : __FloatShape>(T x);

/// Returns the angle of the point (x, y), from -pi to pi.
__intrinsic_op(atan2) T atan2<T : __FloatShape>(T y, T x);

__intrinsic_op(sinh) T sinh<T : __FloatShape>(T x);
__intrinsic_op(cosh) T cosh<T : __FloatShape>(T x);
__intrinsic_op(tanh) T tanh<T : __FloatShape>(T x);
__intrinsic_op(asinh) T asinh<T : __FloatShape>(T x);
__intrinsic_op(acosh) T acosh<T : __FloatShape>(T x);
__intrinsic_op(atanh) T atanh<T : __FloatShape>(T x);

/// Stores the sine of `x` in `s` and its cosine in `c`.
void sincos<T : __FloatShape>(T x, out T s, out T c)
{
    s = sin(x);
    c = cos(x);
}

// The same functions of pi times x.
T sinpi<T : __FloatShape>(T x) { return sin(x * T(double.getPi())); }
T cospi<T : __FloatShape>(T x) { return cos(x * T(double.getPi())); }
T tanpi<T : __FloatShape>(T x) { return tan(x * T(double.getPi())); }

/// Converts radians to degrees.
T degrees<T : __FloatShape>(T x) { return x * T(180 / double.getPi()); }

/// Converts degrees to radians.
T radians<T : __FloatShape>(T x) { return x * T(double.getPi() / 180); }
