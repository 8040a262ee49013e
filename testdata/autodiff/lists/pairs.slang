// What a derivative hands back has the shape of its primal, whatever shape it was given.
import std;

void show(List<float> xs)
{
    printf("[");
    for (let x in xs) printf(" %g", x);
    printf(" ]\n");
}

[Differentiable]
float firstSquared(List<float> xs) { return xs[0] * xs[0]; }

[Differentiable]
float ignored(List<float> xs, float y) { return y; }

[Differentiable]
List<float> repeated(float x, int count)
{
    List<float> xs;
    for (int i = 0; i < count; i++) xs.push(i % 2 == 0 ? x * x : 1.0);
    return xs;
}

[Differentiable]
void foldLast(inout List<float> xs)
{
    let last = xs.pop();
    xs[0] *= last;
}

struct Model : IDifferentiable
{
    List<List<float>> rows;
    int steps;
    Optional<float> bias;
}

[Differentiable]
float corner(Model m) { return m.rows[0][0] * m.bias.value * m.steps; }

[Differentiable]
float product(Span<float> xs) { return xs[0] * xs[1]; }

[Differentiable]
float cubes(List<float> xs)
{
    List<float> squares;
    for (let x in xs) squares.push(x * x);
    return squares[0] * xs[0] + squares[1] * xs[0];
}

[Differentiable]
float slope(List<float> xs) { return fwd_diff(cubes)(diffPair(xs, {1.0})).d; }

void main()
{
    List<float> xs = {3.0, 4.0, 5.0};
    var pair = diffPair(xs, {9.0, 9.0, 9.0, 9.0, 9.0});
    bwd_diff(firstSquared)(pair, 1.0);
    show(pair.d);
    var y = diffPair(1.0);
    bwd_diff(ignored)(pair, y, 1.0);
    show(pair.d);

    let sparse = diffPair(xs, {1.0});
    printf("%g\n", fwd_diff(cubes)(sparse).d);
    show(sparse.d);

    show(fwd_diff(repeated)(diffPair(3.0, 1.0), 4).d);
    var x = diffPair(3.0);
    bwd_diff(repeated)(x, 4, {1.0, 1.0});
    printf("%g\n", x.d);

    var changed = diffPair(xs, {1.0, 0.0, 1.0});
    fwd_diff(foldLast)(changed);
    show(changed.p);
    show(changed.d);
    changed = diffPair(xs, {1.0, 2.0});
    bwd_diff(foldLast)(changed);
    show(changed.p);
    show(changed.d);

    var model = diffPair(Model({xs, {1.0}, {}}, 2, 10.0));
    bwd_diff(corner)(model, 1.0);
    for (let row in model.d.rows) show(row);
    printf("%d %g\n", model.d.bias.hasValue, model.d.bias.value);

    List<float> gradient = {1.0, 1.0, 1.0};
    bwd_diff(product)(DifferentialPtrPair<Span<float>>(xs.span(), gradient.mutableSpan()), 1.0);
    show(gradient);

    show(List<float>.dadd({1.0}, {1.0, 2.0}));

    // A row of the Hessian, both ways.
    pair = diffPair(xs);
    bwd_diff(slope)(pair, 1.0);
    show(pair.d);
    printf("%g\n", fwd_diff(slope)(diffPair(xs, {0.0, 1.0})).d);
}
