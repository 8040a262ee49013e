import std;

/// The last three values that were added, oldest first.
struct Recent : ISequence
{
    typealias Element = int;
    int values[3] = {};
    int64_t added = 0;

    [mutating] void add(int value) { values[added++ % 3] = value; }
    property int64_t count { get { return min(added, 3); } }
    __subscript(int64_t index) -> int { ref { return values[(added - count + index) % 3]; } }
}

void main()
{
    Recent recent;
    for (int i = 0; i < 4; i++) recent.add(i);
    for (inout value in recent) value *= 2;
    for (let value in recent) printf("%d ", value);
    printf("\n");
}
