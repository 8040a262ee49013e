// If an index changes the container that an earlier one looked into, the element found there is copied first.
import std;

struct Pair { int both[2]; }

int empty<T>(inout List<T> items)
{
    items = {};
    return 1;
}

void main()
{
    List<List<int>> rows = {{1, 2}};
    printf("%d\n", rows[0][empty(rows)]);
    List<Pair> pairs = {Pair({3, 4})};
    printf("%d\n", pairs[0].both[empty(pairs)]);
}
