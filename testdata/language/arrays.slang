// Arrays are values; their length may be inferred, generic, or left open in a parameter.

static const int primes[] = { 2, 3, 5, 7 };
typedef int Triple[3];
struct Path { int2 points[2]; }

int sum(int items[])
{
    int total = 0;
    for (int i = 0; i < items.getCount(); i++) { total += items[i]; }
    return total;
}

int doubledSum(int[] items) { return 2 * sum(items); }
void zeroFirst(inout int items[]) { items[0] = 0; }

int scribble(Triple items)
{
    items[0] = 100;
    return sum(items);
}

int[3] reversed(int[3] items) { return { items[2], items[1], items[0] }; }
int lastOf<A : IArray<int>>(A items) { return items[items.getCount() - 1]; }

void clear<A : IRWArray<int>>(inout A items)
{
    for (int i = 0; i < items.getCount(); i++) { items[i] = 0; }
}

void main()
{
    Triple a = { 1, 2, 3 };
    var copy = a;
    copy[1] = 20;
    printf("%d %d %d\n", scribble(a), sum(a), sum(copy));
    printf("%d %d\n", doubledSum(primes), doubledSum(a));
    a = reversed(a);
    printf("%d %d\n", a[0], reversed(copy)[1]);
    int partial[5] = { 1, 2 };
    zeroFirst(partial);
    printf("%d %d\n", sum(partial), partial[4]);
    int grid[2][3] = { { 1, 2, 3 }, { 4, 5, 6 } };
    int flat[2][2] = { 1, 2, 3, 4 };
    int[3][2] prefix = grid;
    printf("%d %d %d %d\n", grid.getCount(), grid[0].getCount(), flat[1][0], prefix[1][2]);
    grid[0] = grid[1];
    grid[1][0] = 0;
    printf("%d %d\n", sum(grid[0]), sum(grid[1]));
    Path paths[] = { { { int2(1, 2), int2(3, 4) } }, {} };
    printf("%d %d\n", paths.getCount(), paths[0].points[1].y);
    int sized[countof(primes) + 1] = {};
    printf("%d %d %d\n", sized.getCount(), lastOf(primes), lastOf(int2(8, 9)));
    clear(a);
    printf("%d\n", sum(a));
    printf("%d\n", sum(Triple(4, 5, 6)));
}
