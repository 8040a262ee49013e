// Arguments and initializer lists read the old value, even where the result overwrites it.

struct Pair
{
    int a;
    int b;
    [mutating] void mirror(Pair other)
    {
        a = other.b;
        b = other.a;
    }
}

struct Block { int cells[16]; }
static Block shared = {};

void mirror(out Pair into, Pair from)
{
    into.a = from.b;
    into.b = from.a;
}

int overwrite(Block before)
{
    shared.cells[0] = 7;
    return before.cells[0];
}

void show(Pair p) { printf("%d %d\n", p.a, p.b); }

void main()
{
    Pair p = { 1, 2 };
    p.mirror(p);
    show(p);
    p = { p.b, p.a };
    show(p);
    mirror(p, p);
    show(p);
    printf("%d\n", overwrite(shared));
    int n = 1;
    int order[3] = { n++, n++, n++ };
    printf("%d %d %d\n", order[0], order[1], order[2]);
}
