// Derivatives that are asked of interface-typed values, and pairs that hold such values.
interface IField : IDifferentiable
{
    associatedtype Sample : IDifferentiable;
    [Differentiable] Sample sample(float x);
    [Differentiable] float energy(Sample s);
}

struct Uniform : IField
{
    typealias Sample = float;
    float k;
    [Differentiable] float sample(float x) { return k * x; }
    [Differentiable] float energy(float s) { return s * s; }
}

struct Planar : IField
{
    typealias Sample = float2;
    float2 k;
    int label;
    [Differentiable] float2 sample(float x) { return k * x; }
    [Differentiable] float energy(float2 s) { return s.x * s.y; }
}

[Differentiable]
IField make(int kind, float strength)
{
    if (kind == 0) return Uniform(strength);
    return Planar(float2(strength, 4), 1);
}

[Differentiable]
float energyAt(IField field, float x) { return field.energy(field.sample(x)); }

struct Probe : IDifferentiable
{
    IField field;
    float x;
}

[Differentiable]
float measure(Probe probe) { return energyAt(probe.field, probe.x); }

void main()
{
    for (int kind = 0; kind < 2; kind++)
    {
        let field = make(kind, 3);
        var x = diffPair(2.0, 1.0);
        printf("by x: %g", fwd_diff(field.energy)(fwd_diff(field.sample)(x)).d);
        var sample = diffPair(field.sample(2));
        bwd_diff(field.energy)(sample, 1.0);
        bwd_diff(field.sample)(x, sample.d);
        printf(" %g\n", x.d);

        var strength = diffPair(3.0, 1.0);
        printf("by strength: %g", fwd_diff(energyAt)(fwd_diff(make)(kind, strength), diffPair(2.0)).d);
        var pair = diffPair(field);
        bwd_diff(energyAt)(pair, x, 1.0);
        bwd_diff(make)(kind, strength, pair.d);
        printf(" %g\n", strength.d);
        if (let d = pair.d as Planar.Differential) printf("by k: %g %g\n", d.k.x, d.k.y);

        var probe = diffPair(Probe(field, 2));
        bwd_diff(measure)(probe, 1.0);
        let twice = Probe.dadd(Probe.dadd(probe.d, Probe.dzero()), probe.d);
        printf("along twice the gradient: %g\n", fwd_diff(measure)(diffPair(probe.p, twice)).d);
    }
}
