// What [&] lambdas and owned non-escaping values may do: none of this is an error.
import std;

struct Res
{
    int id;
    __init(int id) { this.id = id; }
    __deinit() { printf("deinit %d\n", id); }
}

[__NonEscapable]
struct Watch
{
    Ptr<int> id;
    __init(inout Res r) { id = &r.id; }
    __deinit() { printf("watched %d\n", *id); }
}

void repeat(int n, IFunc<void, int> f) { for (int i = 0; i < n; i++) f(i); }
int twice<F : IFunc<int>>(F f) { let copy = f; return f() + copy(); }

F same<F>(F f) { return f; }

void assigningCaptures()
{
    Res r = Res(1);
    int n = 10;
    let peek = [&]() => r.id + n;
    r = Res(2);
    n = 20;
    printf("%d\n", twice(peek));
    let moved = r;
}

void changingCaptures()
{
    List<int> xs;
    let add = [&](int i) => { xs.push(i); };
    repeat(3, add);
    xs.push(3);
    var s = xs.span();
    let first = [&]() => s[0];
    let advance = [&](int by) => { s = s.slice(by, s.count); };
    for (int i = 0; i < 2; i++) advance(i);
    printf("%d\n", first());
    let again = same(add);
    again(4);
    s = xs.span();
    let byCopy = () => s[4];
    let view = [&]() => xs.span();
    printf("%d %d %d\n", first(), byCopy(), view()[2]);
}

void destroyedEarly()
{
    Res r = Res(3);
    Watch w = Watch(r);
    __move(w);
    let moved = r;
    Res other = Res(4);
    w = Watch(other);
    __move(w);
    let last = Watch(other);
}

class Cell { int n; __init(int n) { this.n = n; } }

void assigningReferences()
{
    Cell cell = new Cell(1);
    let renew = [&]() =>
    {
        let peek = [&]() => cell.n;
        cell = new Cell(2);
        return peek();
    };
    __inout name = cell;
    name = new Cell(3);
    printf("%d\n", name.n + renew());
}

Optional<Res> maybe() { return Res(5); }

void assigningInADefer()
{
    Res r = Res(6);
    defer if (let other = maybe())
    {
        let peek = [&]() => r.id;
        r = Res(7);
        printf("%d\n", peek());
    }
}

void main()
{
    assigningCaptures();
    changingCaptures();
    destroyedEarly();
    assigningReferences();
    assigningInADefer();
}
