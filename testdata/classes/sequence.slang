// An immutable reference does not make its object immutable.
import std;

class Bag : ISequence
{
    typealias Element = int;
    List<int> items = { 1, 2 };
    property int64_t count { get { return items.count; } }
    __subscript(int64_t index) -> int { ref { return items[index]; } }
}

void main()
{
    let bag = new Bag();
    for (inout item in bag) item *= 10;
    printf("%d %d\n", bag[0], bag[1]);
}
