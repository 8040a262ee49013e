// Type packs are expanded in calls, types and tuples, and may be empty.

interface IWeight { int weight(); }
extension int : IWeight { int weight() { return this; } }
extension float : IWeight { int weight() { return int(this * 10); } }
struct Box<T : IWeight> : IWeight { T content; int weight() { return content.weight() + 100; } }
void add(inout int total, int n) { total += n; }

int total<each T : IWeight>(expand each T items)
{
    int sum = 0;
    expand add(sum, (each items).weight());
    return sum;
}

Tuple<expand Box<each T>> boxed<each T : IWeight>(expand each T items) { return makeTuple(expand Box<each T>(each items)); }

int inner<each T, each U>(Tuple<T> a, Tuple<U> b) where T == int where U == int where countof(U) == countof(T)
{
    int sum = 0;
    expand add(sum, (each a) * (each b));
    return sum;
}

struct Bundle<each T : IWeight> : IWeight
{
    Tuple<expand each T> parts;
    __init(expand each T items) { parts = makeTuple(expand each items); }
    int weight() { return total(expand each parts) + countof(T); }
}

int bytes<each T>()
{
    int sum = 0;
    expand add(sum, sizeof(each T));
    return sum;
}

R call<R, each A>(IFunc<R, expand each A> f, expand each A args) { return f(expand each args); }
__last(T) lastOf<each T>(T items) where nonempty(T) { return __last(items); }
int tailWeight<each T : IWeight>(T items) { return total(__trimFirst(items)); }

int deferredTotal<each T : IWeight>(T items)
{
    let later = () => total(expand each items);
    return later();
}

int forward<each T>(functype(expand each T) -> int f, expand each T args) { return f(expand each args); }
int scaled(int n, float by) { return int(float(n) * by); }

void main()
{
    printf("%d %d\n", total(), total(1, 2.5, 3));
    let boxes = boxed(1, 0.5);
    printf("%d %d\n", boxes._1.weight(), total(expand each boxes));
    printf("%d\n", inner(makeTuple(1, 2, 3), makeTuple(4, 5, 6)));
    let bundle = Bundle<int, Bundle<float, int>>(1, Bundle<float, int>(0.5, 2));
    printf("%d\n", bundle.weight());
    printf("%d %d\n", bytes<>(), bytes<int8_t, double, float3>());
    printf("%d\n", call<int, int, int>((int a, int b) => a - b, 9, 4));
    printf("%.1f %d\n", lastOf(1, true, 2.5), tailWeight(1, 2, 3));
    printf("%d %d\n", deferredTotal(1, 0.5), forward(scaled, 4, 2.5));
}
