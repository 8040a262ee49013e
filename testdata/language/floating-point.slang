// half, float and double each round to their own precision.

int bytes<T>(T x) { return sizeof(T); }
T average<T : __BuiltinFloatingPointType>(T a, T b) { return (a + b) / T(2); }

void main()
{
    printf("%d %d %d %d\n", bytes(1.0h), bytes(1.0), bytes(1.0f), bytes(1.0l));
    printf("%.3f %.3f %.3f %.3f\n", .5, 2., 125e-3, 0x1.8p1);
    half h = 2048.0h;
    float f = 16777216.0;
    double d = 16777216.0l;
    printf("%.0f %.0f %.0f\n", float(h + 1.0h), f + 1, d + 1);
    printf("%d %d %d\n", bytes(h * h), bytes(h * f), bytes(f * d));
    float tenth = 0.1;
    printf("%.10f %.10f %.10f\n", float(half(tenth)), tenth, 0.1l);
    printf("%d %x\n", int(isinf(h * h)), uint(bit_cast<uint16_t>(-h)));
    half3 v = half3(1, 2, 3) * 0.5h;
    v.zx += half2(1, 2);
    printf("%.1f %.1f %.1f\n", float(v.x), float(v.z), float(dot(v, v)));
    printf("%.2f %.2f\n", float(average(1.0h, 2.5h)), average(d, -d));
    float zero = 0;
    float nan = zero / zero;
    printf("%d %d %d\n", int(nan == nan), int(nan != nan), int(nan < 1 || nan >= 1));
    printf("%d %d %x\n", int(1 / -zero < 0), int(zero == -zero), asuint(-zero));
    float dividend = -7.5;
    printf("%.1f %d\n", dividend % 2, int(dividend));
    dividend++;
    printf("%.1f\n", dividend);
}
