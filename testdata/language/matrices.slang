// Matrices: rows, element swizzles, element-wise operators and products.

void show(float2x2 m) { printf("%.0f %.0f / %.0f %.0f\n", m[0][0], m[0][1], m[1][0], m[1][1]); }
void negate(inout float2 row) { row = -row; }

T trace<T : __BuiltinFloatingPointType, let N : int>(matrix<T, N, N> m)
{
    T sum = T(0);
    for (int i = 0; i < N; i++) { sum += m[i][i]; }
    return sum;
}

void main()
{
    float2x2 m = { 1, 2, 3, 4 };
    show(float2x2(float2(5, 6), float2(7, 8)));
    show(float2x2(3));
    show(m * m);
    show(mul(m, m));
    show(transpose(m) + 1);
    float2 column = mul(m, float2(1, 1));
    float2 row = mul(float2(1, 1), m);
    printf("%.0f %.0f %.0f %.0f\n", column.x, column.y, row.x, row.y);
    printf("%.0f %.0f %.0f %.0f\n", m._m01, m._21, trace(m), determinant(m));
    m._m00_m11 = m._m11_m00;
    negate(m[1]);
    show(m);
    negate(m._12_21);
    m[0].yx += float2(10, 20);
    show(m);
    m *= 2;
    show(-m);
    float2x3 wide = { { 1, 2, 3 }, { 4, 5, 6 } };
    show(mul(wide, transpose(wide)));
    show((float2x2)wide);
    int2x2 whole = int2x2(m / 5);
    bool2x2 positive = whole > 0;
    printf("%d %d %d\n", whole[0].x, int(positive[1][0]), int(all(positive)));
}
