// Objects that never leave their function are not allocated, and end when they would have.
class Point
{
    int x, y;
    __init(int x, int y) { this.x = x; this.y = y; }
    __deinit() { if (x < 2) printf("point %d\n", x); }
    int sum() { return x + y; }
}

int twice(Point p) { return 2 * p.sum(); }

Point diagonal(int i) { return new Point(i, i); }

int consume(__consuming Point p) { return p.x; }

void main()
{
    let origin = new Point(0, 0);
    int total = 0;
    for (int i = 1; i <= 1000; i++)
    {
        let p = new Point(i, 1);
        let same = p;
        let read = [&]() => twice(same);
        Optional<Point> maybe = none;
        if (i % 2 == 0) maybe = new Point(2, i);
        total += read() + (new Point(3, 4)).sum() + (maybe.hasValue ? maybe.value.y : origin.y);
        let made = diagonal(i);
        total += made.sum() + consume(diagonal(i));
    }
    printf("%d\n", total);
}
