// value_and_bwd_diff changes an inout argument that has no derivative, as a plain call does. bwd_diff leaves it alone.
struct Log
{
    int lines;
    __deinit() { printf("%d lines\n", lines); }
}

[Differentiable]
float counted(float x, inout int calls)
{
    calls++;
    return x * x * calls;
}

[Differentiable]
float logged(float x, inout Log log)
{
    log.lines += 2;
    return x * log.lines;
}

void main()
{
    var x = diffPair(3.0);
    int calls = 1;
    bwd_diff(counted)(x, calls, 1.0);
    printf("%g %d\n", x.d, calls);
    let value = value_and_bwd_diff(counted)(x, calls, 1.0);
    printf("%g %g %d\n", value, x.d, calls);

    Log log = { 3 };
    value_and_bwd_diff(logged)(x, log, 1.0);
    printf("%g\n", x.d);
}
