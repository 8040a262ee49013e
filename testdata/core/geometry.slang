void show(float3 v) { printf("%.3f %.3f %.3f\n", v.x, v.y, v.z); }

void main()
{
    let a = float3(1, 2, 2);
    let up = float3(0, 1, 0);
    printf("%g %d %g\n", dot(a, float3(3, 4, 5)), dot(int2(1, 2), int2(3, 4)), dot(2.0, 4.0));
    printf("%g %g %g %g\n", length(a), length(-2.0), distance(a, float3(1, 5, 6)), distance(1.0, 4.0));
    show(cross(a, float3(3, 4, 5)));
    show(normalize(a));
    show(reflect(a, up));
    show(refract(normalize(float3(1, -1, 1)), up, 0.5));
    show(refract(normalize(float3(1, -1, 1)), up, 2.0));
    show(faceforward(a, -up, up));
    show(faceforward(a, up, up));
    show(lit(0.5, 0.5, 2).xyz);
    show(dst(float4(1, 2, 3, 4), float4(5, 6, 7, 8)).yzw);

    let wide = float2x3(1, 2, 3, 4, 5, 6);
    show(mul(float2(1, 10), wide));
    let column = mul(wide, float3(1, 10, 100));
    printf("%g %g\n", column.x, column.y);
    let square = mul(wide, transpose(wide));
    printf("%g %g %g %g\n", square[0][0], square[0][1], square[1][0], square[1][1]);
    show(mul(2.0, a));
    show(mul(wide, 2.0)[1]);
    printf("%g %g\n", mul(a, a), mul(2.0, 3.0));

    printf("%g\n", determinant(square));
    printf("%g\n", determinant(float3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)));
    printf("%g\n", determinant(float4x4(3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3)));
}
