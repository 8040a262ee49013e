// The synthesized Differential of a type with hooks has none, so __deinit sees only what __init made.
import std;

static int alive = 0;

struct Weights : IDifferentiable
{
    List<float> values;

    [Differentiable] __init(float a, float b) { values = { a, b }; alive++; }
    __deinit() { alive--; }
}

[Differentiable]
float product(Weights w)
{
    List<Weights> steps;
    steps.push(Weights(w.values[0], w.values[1]));
    for (int i = 0; i < 2; i++) steps.push(Weights(steps[i].values[0] * steps[i].values[1], steps[i].values[1]));
    return steps.last.values[0];
}

void main()
{
    {
        var pair = diffPair(Weights(3, 2));
        bwd_diff(product)(pair, 1);
        printf("%g %g, %d alive\n", pair.d.values[0], pair.d.values[1], alive);
        let change = fwd_diff(product)(pair).d;
        printf("%g, %d alive\n", change, alive);
    }
    printf("%d alive\n", alive);
}
