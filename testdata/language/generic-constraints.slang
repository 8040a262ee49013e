// Where clauses: conformance, conjunction, equality, conversion and optional conformance.

interface ISized { int size(); }
interface IWeighed { int weight(); }
interface ISource { associatedtype Item; Item take(); }

struct Crate : ISized, IWeighed
{
    int size() { return 2; }
    int weight() { return 30; }
}

struct Ints : ISource { typealias Item = int; int take() { return 7; } }
struct MoreInts : ISource { typealias Item = int; int take() { return 8; } }
struct Crates : ISource { typealias Item = Crate; Crate take() { return {}; } }
typealias IFreight = ISized & IWeighed;
int density<T : ISized & IWeighed>(T x) { return x.weight() / x.size(); }
int bulk<T>(T x) where T : ISized, IWeighed { return density(x) + x.size(); }
int fare<T : IFreight>(T x) { return bulk(x) * 2; }
int successor<S>(S s) where S : ISource where S.Item == int { return s.take() + 1; }
int firstSize<S : ISource>(S s) where S.Item : ISized { return s.take().size(); }

A.Item either<A : ISource, B : ISource>(bool first, A a, B b) where B.Item == A.Item
{
    if (first) { return a.take(); }
    return b.take();
}

To convert<To, From>(From x) where To(From) { return To(x); }
float widen<T>(T x) where float(T) implicit { return x; }

int sizeOrZero<T>(T x) where optional T : ISized
{
    if (T is ISized) { return x.size(); }
    return 0;
}

__generic<T : ISized>
int oldStyle(T x) { return x.size(); }

void main()
{
    Crate crate;
    printf("%d %d %d\n", density(crate), bulk(crate), fare(crate));
    printf("%d %d\n", successor(Ints()), firstSize(Crates()));
    printf("%d\n", either(false, Ints(), MoreInts()));
    printf("%d %.1f\n", convert<int>(2.75), widen(half(1.5)));
    printf("%d %d\n", sizeOrZero(crate), sizeOrZero(1));
    printf("%d\n", oldStyle(crate));
}
