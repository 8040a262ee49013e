// Rounding and remainders, element by element.

__intrinsic_op(floor) T floor<T : __FloatShape>(T x);
__intrinsic_op(ceil) T ceil<T : __FloatShape>(T x);

/// Rounds toward zero.
__intrinsic_op(trunc) T trunc<T : __FloatShape>(T x);

/// Rounds to the nearest integer, and halves away from zero. On a GPU it is `rint`.
__intrinsic_op(round) T round<T : __FloatShape>(T x);

/// Rounds to the nearest integer, and halves to the even one.
__intrinsic_op(rint) T rint<T : __FloatShape>(T x);

/// Returns how far `x` is above the integer below it.
T frac<T : __FloatShape>(T x) { return x - floor(x); }
T fract<T : __FloatShape>(T x) { return frac(x); }

/// Returns the remainder of `x / y`, with the sign of `x`.
T fmod<T : __FloatShape>(T x, T y) { return x % y; }

/// Returns the fractional part of `x` and stores its integer part in `ip`. Both have the sign of `x`.
T modf<T : __FloatShape>(T x, out T ip)
{
    ip = trunc(x);
    return __select<T>(isinf(x), T(1) / x, x % T(1));
}
