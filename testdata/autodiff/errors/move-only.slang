// Reverse mode leaves the primal of an inout pair as it was.
struct Token : IDifferentiable
{
    typealias Differential = float;
    no_diff int id;
    __deinit() {}
    [Differentiable] static float dzero() { return 0; }
    [Differentiable] static float dadd(float a, float b) { return a + b; }
}

[Differentiable] void spend(inout Token t) {}

void main()
{
    var token = diffPair(Token(1));
    bwd_diff(spend)(token); // error: E60200 reverse mode must keep a copy
}
