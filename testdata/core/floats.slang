// Functions of a floating-point number's representation, at its edges.

void showSplit<T : __BuiltinFloatingPointType>(T x)
{
    int exponent;
    let fraction = frexp(x, exponent);
    printf("%g * 2^%d, back %d\n", fraction.toFloat(), exponent, int(ldexp(fraction, exponent) == x));
}

void main()
{
    let infinity = asfloat(0x7F800000);
    let nan = asfloat(0x7FC00000);
    printf("%d %d %d\n", int(isnan(nan)), int(isnan(infinity)), int(isnan(1.0)));
    printf("%d %d %d\n", int(isinf(nan)), int(isinf(-infinity)), int(isinf(float.maxValue)));
    printf("%d %d %d\n", int(isfinite(nan)), int(isfinite(infinity)), int(isfinite(float.minValue)));
    printf("%g %g\n", min(nan, 1.0), max(2.0, nan));

    printf("%g %g %g\n", copysign(2.0, -0.0), copysign(-2.0l, 1.0l), copysign(float2(1, 2), float2(1, -1)).y);
    printf("%x %x %x\n", asuint(nextafter(1.0, 2.0)), asuint(nextafter(1.0, 0.0)), asuint(nextafter(0.0, -1.0)));
    printf("%x %x\n", asuint(nextafter(-1.0, 0.0)), asuint(nextafter(float.maxValue, infinity)));

    showSplit(0.0);
    showSplit(-48.0);
    showSplit(asfloat(1));
    showSplit(float.maxValue);
    showSplit(0.1l);
    showSplit(asdouble(3, 0));
    showSplit(1000.0h);
    int2 exponents;
    let fractions = frexp(float2(3, 0.25), exponents);
    printf("%g %d %g %d\n", fractions.x, exponents.x, fractions.y, exponents.y);
    printf("%g %g %g\n", ldexp(0.0, 1000.0), ldexp(3.0, -1.0), ldexp(fractions, exponents).x);
}
