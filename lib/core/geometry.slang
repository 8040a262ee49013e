// Lengths, angles and directions. A scalar counts as a vector of one element.

T dot<T : __BuiltinArithmeticType>(T x, T y) { return x * y; }

T dot<T : __BuiltinArithmeticType, let N : int>(vector<T, N> x, vector<T, N> y)
{
    T sum = x[0] * y[0];
    $for (i in Range(1, N)) sum += x[i] * y[i];
    return sum;
}

vector<T, 3> cross<T : __BuiltinArithmeticType>(vector<T, 3> left, vector<T, 3> right)
{
    return left.yzx * right.zxy - left.zxy * right.yzx;
}

T length<T : __BuiltinFloatingPointType>(T x) { return abs(x); }
T length<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x) { return sqrt(dot(x, x)); }

T distance<T : __BuiltinFloatingPointType>(T x, T y) { return length(x - y); }
T distance<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x, vector<T, N> y) { return length(x - y); }

/// Returns the direction of `x`, with a length of 1.
T normalize<T : __BuiltinFloatingPointType>(T x) { return x / length(x); }
vector<T, N> normalize<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> x) { return x / length(x); }

/// Returns the direction `i` after it bounces off a surface with the unit normal `n`.
vector<T, N> reflect<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> i, vector<T, N> n)
{
    return i - T(2) * dot(n, i) * n;
}

T reflect<T : __BuiltinFloatingPointType>(T i, T n) { return reflect(vector<T, 1>(i), vector<T, 1>(n))[0]; }

/// Returns the unit direction `i` after it enters a surface with the unit normal `n`, where `eta` is
/// the ratio of the refractive indices. Total internal reflection gives zero.
vector<T, N> refract<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> i, vector<T, N> n, T eta)
{
    let cosIn = dot(n, i);
    let cosOutSquared = T(1) - eta * eta * (T(1) - cosIn * cosIn);
    if (cosOutSquared < T(0)) return vector<T, N>(T(0));
    return eta * i - (eta * cosIn + sqrt(cosOutSquared)) * n;
}

T refract<T : __BuiltinFloatingPointType>(T i, T n, T eta)
{
    return refract(vector<T, 1>(i), vector<T, 1>(n), eta)[0];
}

/// Returns `n` if the normal `ng` faces against the direction `i`, and `-n` otherwise.
vector<T, N> faceforward<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> n, vector<T, N> i, vector<T, N> ng)
{
    return dot(ng, i) < T(0) ? n : -n;
}

/// Returns the distance vector (1, d, d * d, 1 / d) of fixed-function lighting.
vector<T, 4> dst<T : __BuiltinFloatingPointType>(vector<T, 4> x, vector<T, 4> y)
{
    return vector<T, 4>(T(1), x.y * y.y, x.z, y.w);
}

/// Returns the ambient, diffuse and specular terms of Blinn-Phong lighting with shininess `m`, and 1.
float4 lit(float n_dot_l, float n_dot_h, float m)
{
    let specular = n_dot_l < 0 || n_dot_h < 0 ? 0.0 : pow(n_dot_h, m);
    return float4(1, max(n_dot_l, 0.0), specular, 1);
}
