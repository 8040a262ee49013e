// Seeing the bits of one type as another, and converting between generic scalars.

/// Returns the T that has the bits of `value`. The two types must be of one size.
__intrinsic_op(bitcast) T bit_cast<T, U>(U value);

/// Packs the scalars of `value` into a T, which may be larger.
__intrinsic_op(reinterpret) T reinterpret<T, U>(U value);

/// Returns `value`, whose type the caller knows to be T.
__intrinsic_op(bitcast) T __slang_noop_cast<T, U>(U value);

// Conversions of value, not of bits.
__intrinsic_op(convert) T __intCast<T : __BuiltinType, U : __BuiltinType>(U value);
__intrinsic_op(convert) T __realCast<T : __BuiltinType, U : __BuiltinType>(U value);
__intrinsic_op(convert) T floatCast<T : __BuiltinFloatingPointType, U : __BuiltinFloatingPointType>(U value);

// HLSL's names for bit_cast. The element types are spelled out so that an argument of another size
// is converted first, and not refused.

__intrinsic_op(bitcast) float asfloat(float x);
__intrinsic_op(bitcast) float asfloat(int x);
__intrinsic_op(bitcast) float asfloat(uint x);
__intrinsic_op(bitcast) vector<float, N> asfloat<int N>(vector<float, N> x);
__intrinsic_op(bitcast) vector<float, N> asfloat<int N>(vector<int, N> x);
__intrinsic_op(bitcast) vector<float, N> asfloat<int N>(vector<uint, N> x);
__intrinsic_op(bitcast) matrix<float, R, C> asfloat<int R, int C>(matrix<float, R, C> x);
__intrinsic_op(bitcast) matrix<float, R, C> asfloat<int R, int C>(matrix<int, R, C> x);
__intrinsic_op(bitcast) matrix<float, R, C> asfloat<int R, int C>(matrix<uint, R, C> x);

__intrinsic_op(bitcast) int asint(float x);
__intrinsic_op(bitcast) int asint(int x);
__intrinsic_op(bitcast) int asint(uint x);
__intrinsic_op(bitcast) vector<int, N> asint<int N>(vector<float, N> x);
__intrinsic_op(bitcast) vector<int, N> asint<int N>(vector<int, N> x);
__intrinsic_op(bitcast) vector<int, N> asint<int N>(vector<uint, N> x);
__intrinsic_op(bitcast) matrix<int, R, C> asint<int R, int C>(matrix<float, R, C> x);
__intrinsic_op(bitcast) matrix<int, R, C> asint<int R, int C>(matrix<int, R, C> x);
__intrinsic_op(bitcast) matrix<int, R, C> asint<int R, int C>(matrix<uint, R, C> x);

__intrinsic_op(bitcast) uint asuint(float x);
__intrinsic_op(bitcast) uint asuint(int x);
__intrinsic_op(bitcast) uint asuint(uint x);
__intrinsic_op(bitcast) vector<uint, N> asuint<int N>(vector<float, N> x);
__intrinsic_op(bitcast) vector<uint, N> asuint<int N>(vector<int, N> x);
__intrinsic_op(bitcast) vector<uint, N> asuint<int N>(vector<uint, N> x);
__intrinsic_op(bitcast) matrix<uint, R, C> asuint<int R, int C>(matrix<float, R, C> x);
__intrinsic_op(bitcast) matrix<uint, R, C> asuint<int R, int C>(matrix<int, R, C> x);
__intrinsic_op(bitcast) matrix<uint, R, C> asuint<int R, int C>(matrix<uint, R, C> x);

__intrinsic_op(bitcast) half asfloat16(half x);
__intrinsic_op(bitcast) half asfloat16(int16_t x);
__intrinsic_op(bitcast) half asfloat16(uint16_t x);
__intrinsic_op(bitcast) vector<half, N> asfloat16<int N>(vector<half, N> x);
__intrinsic_op(bitcast) vector<half, N> asfloat16<int N>(vector<int16_t, N> x);
__intrinsic_op(bitcast) vector<half, N> asfloat16<int N>(vector<uint16_t, N> x);
__intrinsic_op(bitcast) matrix<half, R, C> asfloat16<int R, int C>(matrix<half, R, C> x);
__intrinsic_op(bitcast) matrix<half, R, C> asfloat16<int R, int C>(matrix<int16_t, R, C> x);
__intrinsic_op(bitcast) matrix<half, R, C> asfloat16<int R, int C>(matrix<uint16_t, R, C> x);

__intrinsic_op(bitcast) int16_t asint16(half x);
__intrinsic_op(bitcast) int16_t asint16(int16_t x);
__intrinsic_op(bitcast) int16_t asint16(uint16_t x);
__intrinsic_op(bitcast) vector<int16_t, N> asint16<int N>(vector<half, N> x);
__intrinsic_op(bitcast) vector<int16_t, N> asint16<int N>(vector<int16_t, N> x);
__intrinsic_op(bitcast) vector<int16_t, N> asint16<int N>(vector<uint16_t, N> x);
__intrinsic_op(bitcast) matrix<int16_t, R, C> asint16<int R, int C>(matrix<half, R, C> x);
__intrinsic_op(bitcast) matrix<int16_t, R, C> asint16<int R, int C>(matrix<int16_t, R, C> x);
__intrinsic_op(bitcast) matrix<int16_t, R, C> asint16<int R, int C>(matrix<uint16_t, R, C> x);

__intrinsic_op(bitcast) uint16_t asuint16(half x);
__intrinsic_op(bitcast) uint16_t asuint16(int16_t x);
__intrinsic_op(bitcast) uint16_t asuint16(uint16_t x);
__intrinsic_op(bitcast) vector<uint16_t, N> asuint16<int N>(vector<half, N> x);
__intrinsic_op(bitcast) vector<uint16_t, N> asuint16<int N>(vector<int16_t, N> x);
__intrinsic_op(bitcast) vector<uint16_t, N> asuint16<int N>(vector<uint16_t, N> x);
__intrinsic_op(bitcast) matrix<uint16_t, R, C> asuint16<int R, int C>(matrix<half, R, C> x);
__intrinsic_op(bitcast) matrix<uint16_t, R, C> asuint16<int R, int C>(matrix<int16_t, R, C> x);
__intrinsic_op(bitcast) matrix<uint16_t, R, C> asuint16<int R, int C>(matrix<uint16_t, R, C> x);

/// Joins the two halves of a double.
double asdouble(uint lowbits, uint highbits) { return bit_cast<double>(uint2(lowbits, highbits)); }

double2 asdouble(uint2 lowbits, uint2 highbits)
{
    return double2(asdouble(lowbits.x, highbits.x), asdouble(lowbits.y, highbits.y));
}

/// Splits a double into its two halves.
void asuint(double value, out uint lowbits, out uint highbits)
{
    let bits = bit_cast<uint2>(value);
    lowbits = bits.x;
    highbits = bits.y;
}

/// Returns the value of the half in the low 16 bits.
float f16tof32(uint value) { return asfloat16(uint16_t(value)); }
vector<float, N> f16tof32<let N : int>(vector<uint, N> value) { return asfloat16(vector<uint16_t, N>(value)); }

float f16tof32(half value) { return value; }
vector<float, N> f16tof32<let N : int>(vector<half, N> value) { return value; }

/// Returns the bits of the nearest half.
uint f32tof16(float value) { return asuint16(half(value)); }
vector<uint, N> f32tof16<let N : int>(vector<float, N> value) { return asuint16(vector<half, N>(value)); }

/// Returns the nearest half.
half f32tof16_(float value) { return half(value); }
vector<half, N> f32tof16_<let N : int>(vector<float, N> value) { return vector<half, N>(value); }
