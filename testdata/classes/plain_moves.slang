// A plain variable may be moved too, and is usable again once it is assigned.
struct Point { int x, y; }
void set(out Point p) { p = Point(5, 6); }
T pass<T>(__consuming T value) { return __move(value); }

void main()
{
    var p = Point(1, 2);
    for (int i = 0; i < 2; i++)
    {
        let q = __move(p);
        p = Point(q.y, q.x + 2);
    }
    __forget(p);
    set(p);
    printf("%d %d\n", p.x, pass(p.y));

    Optional<int> maybe = 1;
    __inout inner = maybe.value;
    inner++;
    maybe.value += 2;
    printf("%d\n", inner);
    maybe = none;
}
