// A field that a value leaves to its default has no derivative.
struct Pair : IDifferentiable { float a = 5; float b = 7; }

[Differentiable]
float f(float x)
{
    Pair named = { .b = x * x };
    let first = Pair(x);
    return named.a * named.b + first.a * first.b;
}

void main()
{
    var x = diffPair(3.0);
    bwd_diff(f)(x, 1.0);
    printf("%g %g\n", fwd_diff(f)(diffPair(3.0, 1.0)).d, x.d);
}
