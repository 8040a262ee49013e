// Functions that look at how a floating-point number is represented.

T.Bool isnan<T : __FloatShape>(T x) { return x != x; }
T.Bool isinf<T : __FloatShape>(T x) { return abs(x) == T(1) / T(0); }
T.Bool isfinite<T : __FloatShape>(T x) { return abs(x) < T(1) / T(0); }

/// Returns the magnitude of `x` with the sign of `y`.
T copysign<T : __BuiltinFloatingPointType>(T x, T y)
{
    let signBit = bit_cast<T.__Bits>(y) ^ bit_cast<T.__Bits>(abs(y));
    if (__isDifferentiated()) return signBit == T.__Bits(0) ? abs(x) : -abs(x);
    return bit_cast<T>(bit_cast<T.__Bits>(abs(x)) | signBit);
}

vector<T, N> copysign<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    var result = x;
    $for (i in Range(0, N)) result[i] = copysign(x[i], y[i]);
    return result;
}

vector<half, N> copysign_half<let N : int>(vector<half, N> x, vector<half, N> y) { return copysign(x, y); }
vector<float, N> copysign_float<let N : int>(vector<float, N> x, vector<float, N> y) { return copysign(x, y); }
vector<double, N> copysign_double<let N : int>(vector<double, N> x, vector<double, N> y) { return copysign(x, y); }

/// Returns the number next to `x` on the side of `y`.
T nextafter<T : __BuiltinFloatingPointType>(T x, T y)
{
    if (isnan(x) || isnan(y)) return x + y;
    if (x == y) return y;
    if (x == T(0)) return copysign(bit_cast<T>(T.__Bits(1)), y);
    let awayFromZero = (x < y) == (x > T(0));
    let next = bit_cast<T>(bit_cast<T.__Bits>(x) + T.__Bits(awayFromZero ? 1 : -1));
    // Adding zero gives it the derivative of x.
    if (__isDifferentiated() && isfinite(x)) return next - (detach(x) - x);
    return next;
}

vector<T, N> nextafter<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    var result = x;
    $for (i in Range(0, N)) result[i] = nextafter(x[i], y[i]);
    return result;
}

/// Returns `x` times 2 to the power `exp`.
T ldexp<T : __FloatShape>(T x, T exp)
{
    // The power alone can be out of range when the result is not, so it is applied in thirds.
    // Beyond the clamp every result is zero or infinite anyway.
    let third = clamp(trunc(exp / T(3)), T(-__maxExponent<T>()), T(__maxExponent<T>()));
    let rest = __select<T>(x == T(0), T(0), exp - T(2) * third);
    return x * exp2(third) * exp2(third) * exp2(rest);
}

T ldexp<T : __BuiltinFloatingPointType, E : __BuiltinIntegerType>(T x, E exp) { return __scaled(x, T(exp)); }

vector<T, N> ldexp<T : __BuiltinFloatingPointType, E : __BuiltinIntegerType, let N : int>(
    vector<T, N> x, vector<E, N> exp)
{
    return __scaled(x, vector<T, N>(exp));
}

/// ldexp with a whole `exp`. A GPU has no exp2 of a double, but it can scale one exactly.
T __scaled<T : __FloatShape>(T x, T exp)
{
    __target_switch
    {
    case spirv:
        if (sizeof(T.Scalar) == 8)
        {
            let whole = clamp(exp, T(-3000), T(3000));
            let third = trunc(whole / T(3));
            return x * __powerOfTwo(third) * __powerOfTwo(third) * __powerOfTwo(whole - T(2) * third);
        }
        break;
    default: break;
    }
    return ldexp(x, exp);
}

T __powerOfTwo<T : __FloatShape>(T whole)
{
    __target_switch
    {
    case spirv: return spirv_asm { result : $$T = OpExtInst glsl450 Ldexp $(T(1)) $(__convert<T.__Int>(whole)) };
    }
}

/// The exponent of the greatest power of two that an element of T can hold.
int __maxExponent<T : __FloatShape>()
{
    return sizeof(T.Scalar) == 2 ? 15 : sizeof(T.Scalar) == 4 ? 127 : 1023;
}

/// Splits `x` into a fraction, whose magnitude is at least 0.5 and below 1, and a power of two.
/// Zero, infinity and NaN are returned as they are, with an exponent of zero.
T frexp<T : __BuiltinFloatingPointType>(T x, out int exp)
{
    exp = 0;
    if (x == T(0) || !isfinite(x)) return x;

    let shift = T.__Bits(T.__fractionBits);
    var magnitude = bit_cast<T.__Bits>(abs(x));
    if (magnitude >> shift == T.__Bits(0))
    {
        // A subnormal number has no exponent field to read until it is scaled up.
        magnitude = bit_cast<T.__Bits>(abs(x) * T(T.__Bits(1) << shift));
        exp = -T.__fractionBits;
    }
    let oneHalf = bit_cast<T.__Bits>(T(0.5));
    exp += int(magnitude >> shift) - int(oneHalf >> shift);
    let fraction = magnitude - (magnitude >> shift << shift);
    if (__isDifferentiated()) return ldexp(x, -exp);
    return copysign(bit_cast<T>(oneHalf | fraction), x);
}

vector<T, N> frexp<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, out vector<int, N> exp)
{
    var result = x;
    $for (i in Range(0, N)) result[i] = frexp(x[i], exp[i]);
    return result;
}

matrix<T, R, C> frexp<T : __BuiltinFloatingPointType, let R : int, let C : int>(
    matrix<T, R, C> x, out matrix<int, R, C> exp)
{
    var result = x;
    $for (row in Range(0, R)) result[row] = frexp(x[row], exp[row]);
    return result;
}
