// A value that a raw pointer leads into lives to the end of its scope, wherever the pointer is taken and the value moved.
import std;

static int* stashed = nullptr;
static List<int> shelf;

List<int> filled(int value)
{
    List<int> made;
    made.resize(100);
    for (inout x in made) x = value;
    return made;
}

// Reuses whatever has been freed too soon, and then reads through the pointer.
void show(int* p)
{
    let churn = filled(-1);
    printf("%d\n", p[5] + churn[0] + 1);
}

void stashAtDepth(List<int> xs, int depth)
{
    if (depth > 0) bounce(xs, depth - 1);
    else stashed = xs.data;
}

void bounce(List<int> xs, int depth) { stashAtDepth(xs, depth); }

List<int> madeAndStashed(int value)
{
    var made = filled(value);
    stashed = &made[0];
    return made;
}

void consumeAndShow(__consuming List<int> xs, int* p) { show(p); }

struct Holder { List<int> xs; }

struct Spy
{
    List<int> xs;
    __init(int value) { xs = filled(value); }
    __copy(Spy other) { xs = other.xs; stashed = other.xs.data; }
}

class Shared
{
    List<int> xs;
    __init(int value) { xs = filled(value); }
}

void main()
{
    let direct = filled(1);
    show(direct.data);
    int* kept = direct.data;
    show(kept);

    let deep = filled(2);
    stashAtDepth(deep, 3);
    show(stashed);

    var moved = filled(3);
    kept = moved.data;
    Holder holder = { __move(moved) };
    show(kept);

    let returned = madeAndStashed(4);
    show(stashed);

    var passed = filled(5);
    kept = passed.data;
    consumeAndShow(__move(passed), kept);

    let viewed = filled(6);
    kept = viewed.span().data;
    show(kept);

    let captured = filled(7);
    let leak = [&]() => { stashed = captured.data; };
    leak();
    show(stashed);

    List<Spy> spies;
    spies.push(Spy(8));
    let copies = spies;
    show(stashed);

    shelf = filled(9);
    kept = shelf.data;
    let unshelved = exchange(shelf, List<int>());
    show(kept);

    List<List<int>> outer;
    outer.push(filled(10));
    kept = outer[0].data;
    let popped = outer.pop();
    show(kept);

    var left = filled(11);
    var right = filled(0);
    kept = left.data;
    swap(left, right);
    show(kept);

    var first = new Shared(12);
    let second = first;
    kept = first.xs.data;
    first = new Shared(0);
    show(kept);

    String text = "a text too long to be kept inside the string";
    text += "!";
    NativeString native = text;
    String churn = "something else that is just about as long as";
    churn += "?";
    printf("%s\n", native);
}
