// Nothing that a program can see moves: hooks inside containers, watched objects, and last references.
import std;

struct Loud
{
    int id;
    __init(int id) { this.id = id; }
    __copy(Loud other) { id = other.id + 100; printf("copy %d\n", other.id); }
    __deinit() { printf("deinit %d\n", id); }
}

struct Counted
{
    List<int> xs;
    __init() { xs.push(1); }
    __copy(Counted other) { xs = other.xs; printf("copy counted\n"); }
}

class Node
{
    int id;
    Optional<Node> next = none;
    __init(int id) { this.id = id; }
    __deinit() { printf("node %d\n", id); }
}

class Quiet { int id = 0; }
class Keeper { Quiet quiet = new Quiet(); }

static Optional<Node> current = none;

void clearCurrent() { current = none; }
void drop(__consuming Node node) { printf("drop %d\n", node.id); }

void containers()
{
    List<Loud> louds;
    louds.push(Loud(1));
    let boxed = Box<Loud>(Loud(2));
    let copy = louds;
    Counted counted;
    let last = counted;
    printf("containers\n");
}

void watched()
{
    let quiet = new Quiet();
    let weak = Weak<Quiet>(quiet);
    let keeper = new Keeper();
    let inner = Weak<Quiet>(keeper.quiet);
    printf("watched %d %d\n", int(weak.get().hasValue), int(inner.get().hasValue));
}

void outlivesItsSource()
{
    current = new Node(3);
    let held = current.value;
    clearCurrent();
    printf("held\n");

    var owner = new Node(4);
    let second = owner;
    let replace = [&]() => { owner = new Node(5); };
    replace();
    printf("second\n");

    owner.next = new Node(6);
    let child = owner.next.value;
    owner.next = none;
    printf("child\n");
}

void outlivesItsCopy(bool clear)
{
    Optional<Node> kept = none;
    {
        let node = new Node(7);
        kept = node;
        if (clear) kept = none;
        printf("inner\n");
    }
    let given = new Node(8);
    drop(given);
    printf("outer\n");
}

void unlinksWhileWalking()
{
    let head = new Node(9);
    head.next = new Node(10);
    head.next.value.next = new Node(11);
    for (var at = head.next; at.hasValue; at = at.value.next)
    {
        head.next = none;
        printf("at %d\n", at.value.id);
    }
}

void reassignedUnderClosure()
{
    let first = new Node(12);
    first.next = new Node(13);
    var at = first;
    List<int> xs = { 1 };
    let show = [&]() => { printf("show %d %d\n", at.id, xs[0]); };
    show();
    at = at.next.value;
    let old = xs;
    xs = { 2 };
    show();
    printf("old %d\n", old[0]);
}

void main()
{
    containers();
    watched();
    outlivesItsSource();
    outlivesItsCopy(false);
    outlivesItsCopy(true);
    unlinksWhileWalking();
    reassignedUnderClosure();
}
