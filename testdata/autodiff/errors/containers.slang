// What lowering refuses of lists and owned values.
import std;

[Differentiable] float raw(List<float> xs) { return xs.data[0]; } // error: E60208 no derivative flows through the 'data'
[Differentiable] float meant(List<float> xs) { return no_diff raw(xs) * xs[0]; }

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
    var xs = diffPair<List<float>>({1.0});
    bwd_diff(raw)(xs, 1.0);
    bwd_diff(meant)(xs, 1.0);
    var token = diffPair(Token(1));
    bwd_diff(spend)(token); // error: E60200 reverse mode must keep a copy
}
