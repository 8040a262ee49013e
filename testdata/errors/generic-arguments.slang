// Generic arguments that are missing, cannot be inferred, or break a constraint.

interface IShape {}
interface ISource { associatedtype Item; }
struct Point {}
struct Floats : ISource { typealias Item = float; }
struct Wrapper { int n; __init(Point p) { n = 0; } }
struct Box<T> { T content; }
struct Pair<A, B> {}
struct Shaped<T : IShape> {}
T make<T>();
void same<T>(Box<T> a, Box<T> b) {}
void ints<S : ISource>(S s) where S.Item == int {}
void converts<T>(T x) where int(T) {}
void silently<T>(T x) where Wrapper(T) implicit {}
void sized<let N : int>() {}

void use(Box<int> i, Box<float> f, Point p, int n)
{
    Box a; // error: E30408
    Pair<int> b; // error: E30441
    Box<int, int> c; // error: E39999 too many
    Point<int> d; // error: E39999 no generic arguments
    Shaped<Point> e; // error: E38029
    Box<3> g; // error: E30060
    make(); // error: E30439
    same(i, f); // error: E30442
    ints(Floats()); // error: E30440
    converts(p); // error: E38043
    silently(p); // error: E38042
    sized<n>(); // error: E39999 compile time
    i = f; // error: E30019 'Box<float>'
}
