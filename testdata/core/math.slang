// The element-by-element math functions, on scalars.

void main()
{
    printf("%.4f %.4f %.4f\n", sin(0.5), cos(0.5), tan(0.5));
    printf("%.4f %.4f %.4f %.4f\n", asin(0.5), acos(0.5), atan(0.5), atan2(1.0, -1.0));
    printf("%.4f %.4f %.4f\n", sinh(0.5), cosh(0.5), tanh(0.5));
    printf("%.4f %.4f %.4f\n", asinh(0.5), acosh(1.5), atanh(0.5));
    printf("%.4f %.4f %.4f\n", sinpi(0.25), cospi(0.125), tanpi(0.25));
    printf("%.3f %.4f\n", degrees(1.0), radians(90.0));
    float s, c;
    sincos(1.0, s, c);
    printf("%.4f %.4f\n", s, c);
    printf("%.12f %.12f\n", sin(1.0l), radians(180.0l));

    printf("%g %g %g %g\n", sqrt(2.25), rsqrt(4.0), rcp(8.0), divide(1.0, 4.0));
    printf("%g %g %g %g %g\n", pow(2.0, 10.0), powr(9.0, 0.5), exp(1.0), exp2(3.0), exp10(2.0));
    printf("%g %g %g\n", log(10.0), log2(32.0), log10(1000.0));
    printf("%g %g %d\n", fma(2.0, 3.0, 1.0), mad(2.0, 3.0, 0.5), mad(2, 3, 4));

    printf("%g %g %g %g\n", floor(-1.5), ceil(-1.5), trunc(-1.5), round(-2.5));
    printf("%g %g %g %g %g\n", rint(0.5), rint(1.5), rint(2.5), rint(-3.5), rint(2.6));
    printf("%g %g %g %g\n", frac(-1.25), fract(1.25), fmod(7.5, 2.0), fmod(-7.5, 2.0));
    float whole;
    let part = modf(-3.75, whole);
    printf("%g %g\n", whole, part);

    printf("%d %g %g\n", abs(-3), abs(-3.5), fabs(-0.25));
    printf("%d %d %d %d\n", sign(-2.5), sign(0.0), sign(7), sign(-7ll));
    printf("%d %u %g %g\n", min(-1, 2), max(1u, 4000000000u), fmin(1.0, 2.0), fmax(1.0, 2.0));
    printf("%g %g %g\n", min3(2.0, 1.0, 3.0), max3(2.0, 1.0, 3.0), median3(2.0, 3.0, 1.0));
    printf("%g %g %g\n", fmin3(2.0, 1.0, 3.0), fmax3(2.0, 1.0, 3.0), fmedian3(1.0, 3.0, 2.0));
    printf("%g %g\n", fdim(5.0, 3.0), fdim(3.0, 5.0));
    printf("%d %g %g %g\n", clamp(7, 0, 5), clamp(-1.0, 0.5, 2.0), saturate(1.5), saturate(0.25));
    printf("%g %g %g %g\n", lerp(2.0, 4.0, 0.25), step(1.0, 0.5), step(1.0, 1.0), smoothstep(1.0, 3.0, 1.5));
}
