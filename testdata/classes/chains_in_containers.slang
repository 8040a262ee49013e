// A long chain through Lists and Boxes is released in bounded stack too, in the order that recursion would give.
import std;

static int clock = 0;
static int mistakes = 0;
void expect(int time) { if (clock++ != time) mistakes++; }

void report(NativeString name)
{
    printf("%s: %d events, %d out of order\n", name, clock, mistakes);
    clock = 0;
}

// Each node of the spine has a leaf on either side of the next one.
class Branch
{
    int time;
    List<Branch> children;
    __init(int time) { this.time = time; }
    __deinit() { expect(time); }
}

struct Tick
{
    int time;
    __deinit() { expect(time); }
}

struct Cell
{
    Tick after;
    Boxed next;
    List<Cell> spare;
}

class Boxed
{
    int time;
    Optional<List<Box<Cell>>> cells;
    __deinit() { expect(time); }
}

void main()
{
    let n = 50000;
    var branch = new Branch(2 * n);
    for (int i = n - 1; i >= 0; i--)
    {
        let parent = new Branch(2 * i);
        parent.children = {new Branch(3 * n - i), branch, new Branch(2 * i + 1)};
        branch = parent;
    }
    __move(branch);
    report("lists");

    var boxed = new Boxed(n, none);
    for (int i = n - 1; i >= 0; i--)
    {
        List<Box<Cell>> cells;
        cells.push(Box<Cell>(Cell(Tick(2 * n - i), boxed, {})));
        boxed = new Boxed(i, __move(cells));
    }
    __move(boxed);
    report("boxes");
}
