// One math function serves scalars, vectors and matrices, mixed arguments, and generic callers.

void show(float3 v) { printf("%g %g %g\n", v.x, v.y, v.z); }
void show(float2x2 m) { printf("%g %g; %g %g\n", m[0][0], m[0][1], m[1][0], m[1][1]); }

T hypotenuse<T : __BuiltinFloatingPointType>(T a, T b)
{
    if (isnan(a) || !isfinite(b)) return T(-1);
    return sqrt(a * a + b * b);
}

vector<T, N> positivePart<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> v)
{
    return select(v > T(0), v, vector<T, N>(T(0)));
}

void main()
{
    let v = float3(-1.5, 0.25, 4);
    show(abs(v));
    show(max(v, 0));
    show(min(0.5, v));
    show(clamp(v, -1, 1));
    show(lerp(0, 8, v));
    show(step(0.25, v));
    show(pow(2.0, floor(v)));
    show(sign(v));
    show(positivePart(v));
    printf("%g %g %g\n", sqrt(16), hypotenuse(3.0, 4.0), hypotenuse(5.0l, 12.0l));

    let m = float2x2(1, 4, 9, 16);
    show(sqrt(m));
    show(saturate(m / 8));
    show(float2x2(sign(m - 4)));
    show(select(m > 5, m, -m));

    printf("%d %d %d %d\n", int(all(v)), int(all(v > 0)), int(any(v > 0)), int(any(int2(0))));
    printf("%d %d %d\n", int(all(m)), int(any(m > 16)), int(any(2)));
    show(float3(and(v > 0, v < 1)));
    show(float3(or(v < 0, v > 1)));
    printf("%d %d\n", select(true, 1, 2), select(false, 1, 2));
    printf("%d %d\n", int(select(true, none, 1).hasValue), select(true, 3, none).value);
}
