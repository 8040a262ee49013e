// Lists of lists, of structs and of vectors, and structs that hold lists.
#include "../gradient.h"

[Differentiable]
double rows(List<double> xs)
{
    List<List<double>> table;
    for (int i = 0; i < 3; i++)
    {
        table.push({});
        for (let x in xs) table[i].push(x + i);
    }
    table[0] = table[2];
    table[1][1] *= table[0][3];
    let last = table.pop();
    table.insert(0, xs);
    double sum = last[0];
    for (let row in table)
        for (let x in row) sum += x * x;
    return sum;
}

struct Particle : IDifferentiable
{
    double2 position;
    int tag;
    double mass;
}

[Differentiable]
double particles(List<double> xs)
{
    List<Particle> all;
    for (int i = 0; i < 3; i++) all.push({double2(xs[i], xs[i + 1]), i, xs[0]});
    all[1].position.y *= all[2].mass;
    double sum = 0;
    for (let p in all) sum += p.mass * dot(p.position, p.position) * (p.tag + 1);
    return sum;
}

struct Layer : IDifferentiable
{
    String name;
    List<double> weights;
    List<int> shape;
    double bias;

    [Differentiable]
    double apply(double x)
    {
        var y = bias;
        for (let w in weights) y += sin(w * x);
        return y;
    }
}

[Differentiable]
double layers(List<double> xs)
{
    List<Layer> net;
    net.push({"first", xs, {4}, xs[0]});
    net.push(net[0]);
    net[1].weights.pop();
    var y = xs[2];
    for (let layer in net) y = layer.apply(y);
    return y;
}

struct Tree : IDifferentiable
{
    double value;
    List<Tree> children;

    [Differentiable]
    double total()
    {
        var sum = value;
        for (let child in children) sum += value * child.total();
        return sum;
    }
}

[Differentiable]
double tree(List<double> xs)
{
    Tree leaf = {xs[0], {}};
    Tree inner = {xs[1], {leaf, leaf}};
    Tree root = {xs[3], {inner, leaf}};
    return root.total();
}

[Differentiable]
double optionals(List<double> xs)
{
    List<Optional<double>> some;
    for (let x in xs)
        if (x > 0) some.push(x * x); else some.push(none);
    var copy = some;
    Optional<List<double>> all = xs;
    double sum = all.value[1];
    for (int i = 0; i < 4; i++)
        if (some[i].hasValue) sum += some[i].value * copy[i].value;
    return sum;
}

void main()
{
    GRADIENT(rows)
    GRADIENT(particles)
    GRADIENT(layers)
    GRADIENT(tree)
    GRADIENT(optionals)
}
