// Magnitudes, bounds and interpolation, element by element.

__intrinsic_op(abs) T abs<T : __ArithmeticShape>(T x);
__intrinsic_op(abs) T fabs<T : __FloatShape>(T x);

/// Returns -1, 0 or 1, as an `int` or a shape of them.
T.__Int sign<T : __ArithmeticShape>(T x)
{
    return __convert<T.__Int>(x > T(0)) - __convert<T.__Int>(x < T(0));
}

// The lesser and the greater of two numbers. Where one is NaN, the result is the other.
__intrinsic_op(min) T min<T : __ArithmeticShape>(T x, T y);
__intrinsic_op(max) T max<T : __ArithmeticShape>(T x, T y);
__intrinsic_op(min) T fmin<T : __FloatShape>(T x, T y);
__intrinsic_op(max) T fmax<T : __FloatShape>(T x, T y);

// The same for any ordered type. The rank leaves numbers to the overloads above.
[OverloadRank(-1)] T min<T : IComparable>(T x, T y) { return x.lessThan(y) ? x : y; }
[OverloadRank(-1)] T max<T : IComparable>(T x, T y) { return y.lessThan(x) ? x : y; }

// The least, the greatest and the middle one of three numbers.
T min3<T : __ArithmeticShape>(T x, T y, T z) { return min(min(x, y), z); }
T max3<T : __ArithmeticShape>(T x, T y, T z) { return max(max(x, y), z); }
T median3<T : __ArithmeticShape>(T x, T y, T z) { return max(min(x, y), min(max(x, y), z)); }
T fmin3<T : __FloatShape>(T x, T y, T z) { return min3(x, y, z); }
T fmax3<T : __FloatShape>(T x, T y, T z) { return max3(x, y, z); }
T fmedian3<T : __FloatShape>(T x, T y, T z) { return median3(x, y, z); }

/// Returns `x - y`, or zero if that is negative.
T fdim<T : __FloatShape>(T x, T y) { return __select<T>(x <= y, T(0), x - y); }

T clamp<T : __ArithmeticShape>(T x, T minBound, T maxBound)
{
    if (!__isDifferentiated()) return min(max(x, minBound), maxBound);
    // At a bound the derivative is all that of x, of which min and max would take half.
    let raised = __select<T>(x == minBound, x, max(x, minBound));
    return __select<T>(raised == maxBound, raised, min(raised, maxBound));
}

/// Clamps `x` between 0 and 1.
T saturate<T : __FloatShape>(T x) { return clamp(x, T(0), T(1)); }

/// Goes from `x` to `y` as `s` goes from 0 to 1.
T lerp<T : __FloatShape>(T x, T y, T s) { return x + (y - x) * s; }

/// Returns 0 where `x` is below the edge `y`, and 1 elsewhere.
T step<T : __FloatShape>(T y, T x) { return __select<T>(x < y, T(0), T(1)); }

/// Goes from 0 to 1 as `x` goes from `min` to `max`, along a cubic that is flat at both ends.
T smoothstep<T : __FloatShape>(T min, T max, T x)
{
    let t = saturate((x - min) / (max - min));
    return t * t * (T(3) - T(2) * t);
}
