// Identities that hold for integers but not for every float.

[noinline] void show(float x)
{
    printf("%g %g %g %g %g %d %d\n", x + 0.0, x - 0.0, 0.0 - x, x * 0.0, x - x, int(x == x), int(!(x < 1.0) == (x >= 1.0)));
}

void main()
{
    show(-0.0);
    show(0.0);
    show(asfloat(0x7f800000));
    show(asfloat(0x7fc00000));
}
