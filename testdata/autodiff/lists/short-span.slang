// A gradient is never written past the end of the span that is given for it.
// exit: 134
// stderr: a span has fewer differentials than elements
import std;

[Differentiable]
float last(Span<float> xs) { return xs.last; }

void main()
{
    List<float> xs = {1.0, 2.0};
    List<float> gradient = {0.0};
    bwd_diff(last)(DifferentialPtrPair<Span<float>>(xs.span(), gradient.mutableSpan()), 1.0);
}
