// GLSL's functions of numbers, where Slang has another name for them.

public T mix<T : __FloatShape>(T x, T y, T a) { return lerp(x, y, a); }
public T mix<T : __BuiltinType>(T x, T y, bool a) { return a ? y : x; }
public vector<T, N> mix<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y, vector<bool, N> a) { return select(a, y, x); }

/// The remainder with the sign of `y`.
public T mod<T : __FloatShape>(T x, T y) { return x - y * floor(x / y); }

public T atan<T : __FloatShape>(T y, T x) { return atan2(y, x); }
public T inversesqrt<T : __FloatShape>(T x) { return rsqrt(x); }
public T roundEven<T : __FloatShape>(T x) { return rint(x); }
public T dFdx<T : __FloatShape>(T x) { return ddx(x); }
public T dFdy<T : __FloatShape>(T x) { return ddy(x); }
public T dFdxFine<T : __FloatShape>(T x) { return ddx_fine(x); }
public T dFdyFine<T : __FloatShape>(T x) { return ddy_fine(x); }
public T dFdxCoarse<T : __FloatShape>(T x) { return ddx_coarse(x); }
public T dFdyCoarse<T : __FloatShape>(T x) { return ddy_coarse(x); }
public T fwidthFine<T : __FloatShape>(T x) { return fwidth_fine(x); }
public T fwidthCoarse<T : __FloatShape>(T x) { return fwidth_coarse(x); }

public vector<bool, N> lessThan<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y) { return x < y; }
public vector<bool, N> lessThanEqual<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y) { return x <= y; }
public vector<bool, N> greaterThan<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y) { return x > y; }
public vector<bool, N> greaterThanEqual<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y) { return x >= y; }
public vector<bool, N> equal<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y) { return x == y; }
public vector<bool, N> notEqual<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y) { return x != y; }
public vector<bool, N> not<let N : int>(vector<bool, N> x) { return !x; }

public int floatBitsToInt(float x) { return asint(x); }
public vector<int, N> floatBitsToInt<let N : int>(vector<float, N> x) { return asint(x); }
public uint floatBitsToUint(float x) { return asuint(x); }
public vector<uint, N> floatBitsToUint<let N : int>(vector<float, N> x) { return asuint(x); }
public float intBitsToFloat(int x) { return asfloat(x); }
public vector<float, N> intBitsToFloat<let N : int>(vector<int, N> x) { return asfloat(x); }
public float uintBitsToFloat(uint x) { return asfloat(x); }
public vector<float, N> uintBitsToFloat<let N : int>(vector<uint, N> x) { return asfloat(x); }

public T.__Uint bitCount<T : __IntegerShape>(T x) { return countbits(x); }
public T bitfieldReverse<T : __IntegerShape>(T x) { return reversebits(x); }
public T findLSB<T : __IntegerShape>(T x) { return __convert<T>(firstbitlow(x)); }
public T findMSB<T : __IntegerShape>(T x) { return __convert<T>(firstbithigh(x)); }

public float2 unpackHalf2x16(uint bits) { return unpackHalf2x16ToFloat(bits); }
public float2 unpackSnorm2x16(uint bits) { return unpackSnorm2x16ToFloat(bits); }
public float2 unpackUnorm2x16(uint bits) { return unpackUnorm2x16ToFloat(bits); }
public float4 unpackSnorm4x8(uint bits) { return unpackSnorm4x8ToFloat(bits); }
public float4 unpackUnorm4x8(uint bits) { return unpackUnorm4x8ToFloat(bits); }
