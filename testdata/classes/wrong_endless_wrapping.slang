// An interface-typed value has room for every type that the program stores in it, so there must be a last.
interface IShape { int area(); }
struct Unit : IShape { int area() { return 1; } }

struct Doubled<T : IShape> : IShape
{
    T inner;
    int area() { return 2 * inner.area(); }
}

IShape doubled<T : IShape>(T shape) { return Doubled<T>(shape); } // error: E55207 each is wrapped in 'Doubled'

void main()
{
    IShape shape = Unit();
    printf("%d\n", doubled(shape).area());
}
