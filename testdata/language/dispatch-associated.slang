// Dynamic dispatch of methods that return This or an associated type, or are generic.

interface ISampler { int sample(int at); }

interface IMaterial
{
    associatedtype Sampler : ISampler;
    Sampler prepare(int seed);
    This darker();
    int mix<S : ISampler>(S other);
    static int cost();
}

struct Matte : IMaterial
{
    struct Sampler : ISampler { int level; int sample(int at) { return level; } }
    int level;
    Sampler prepare(int seed) { return { level + seed }; }
    This darker() { return { level - 1 }; }
    int mix<S : ISampler>(S other) { return level + other.sample(1); }
    static int cost() { return 1; }
}

struct Ramp<int Slope> : ISampler { int2 ends; int sample(int at) { return ends.x + at * Slope; } }

struct Glossy : IMaterial
{
    typealias Sampler = Ramp<10>;
    int2 ends;
    Sampler prepare(int seed) { return { ends * seed }; }
    This darker() { return { ends / 2 }; }
    int mix<S : ISampler>(S other) { return ends.y * other.sample(2); }
    static int cost() { return 5; }
}

IMaterial material(int id)
{
    if (id == 0) { return Matte(8); }
    return Glossy(int2(4, 6));
}

int shade<M : IMaterial>(M m)
{
    M.Sampler sampler = m.darker().prepare(1);
    return sampler.sample(M.cost());
}

void main()
{
    for (int id = 0; id < 2; id++)
    {
        let m = material(id);
        let sampler = m.prepare(2);
        ISampler erased = m.darker().darker().prepare(1);
        printf("%d %d %d %d\n", sampler.sample(3), erased.sample(0), shade(m), m.cost());
        printf("%d %d\n", m.mix(Ramp<2>(int2(1))), material(1 - id).mix(sampler));
    }
}
