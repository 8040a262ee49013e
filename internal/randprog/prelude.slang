// What all generated programs share. The log's lines are described in audit.go.
import std;

static int lastId = 0;
static uint dice = 0;

[noinline] int born() { printf("new %d\n", ++lastId); return lastId; }
[noinline] int use(int id) { printf("use %d\n", id); return id; }
[noinline] int copied(int id) { use(id); return born(); }
[noinline] void died(int id) { printf("drop %d\n", id); }
[noinline] void say(int n) { printf("say %d\n", n); }

// Programs branch on these, so that no compiler knows which way they go.
[noinline] int roll(int sides)
{
    dice = dice * 1664525u + 1013904223u;
    return int(dice >> 16) % sides;
}
[noinline] bool flip() { return roll(2) == 0; }

interface IPeek { int peek(); }
interface IItem : IPeek { static This make(); }

// Loud types, which log their lives.

struct Res : IItem
{
    int id;
    __init() { id = born(); }
    __deinit() { died(id); id = -id; }
    int peek() { return use(id); }
    static Res make() { return Res(); }
    [consuming] int finish() { return use(id); }
}

struct Val : IItem
{
    int id;
    __init() { id = born(); }
    __copy(Val other) { id = copied(other.id); }
    __deinit() { died(id); id = -id; }
    int peek() { return use(id); }
    static Val make() { return Val(); }
    [consuming] int finish() { return use(id); }
}

// Only its copies show, and none may become a move.
struct Stamp : IItem
{
    List<int> marks;
    __init() { marks = numbers(); }
    __copy(Stamp other) { marks = other.marks; say(++marks[0]); }
    int peek() { return marks[0]; }
    static Stamp make() { return Stamp(); }
}

class Node : IItem
{
    int id;
    Optional<Node> next;
    __init(Optional<Node> next) { id = born(); this.next = next; }
    __deinit() { died(id); id = -id; }
    int peek() { return use(id) + (next.hasValue ? use(next.value.id) : 0); }
    static Node make() { return new Node(none); }
    // Links lead to older nodes only, so there are no cycles.
    void link(Node other) { if (other.id < id) next = other; }
    int leave(Node parent) { parent.next = none; return use(id); }
    int cut() { next = none; return use(id); }
}

// Quiet types, which only free memory, and so may be destroyed early.

struct Code : IItem
{
    int number;
    int peek() { return number; }
    static Code make() { return { roll(100) }; }
}

// The items never change, so spans and pointers into them last as long as the object.
class Cell : IItem
{
    List<int> items;
    int weight;
    __init(__consuming List<int> items) { this.items = __move(items); weight = roll(100); }
    int peek() { return weight + items[0]; }
    static Cell make() { return new Cell(numbers()); }
}

// Quiet, but for the weak references that watch it.
class Tag : IItem
{
    int number;
    __init() { number = roll(100); }
    int peek() { return number; }
    static Tag make() { return new Tag(); }
}

// No list in a generated program is ever empty.
[noinline] List<int> numbers()
{
    List<int> xs;
    for (int i = roll(3); i < 4; i++) xs.push(roll(100));
    return xs;
}

[noinline] String text() { return String(flip() ? "short " : "too long to lie inside a String ") + String(roll(100)); }

// Containers.

struct Pair<A, B> { A first; B second; }

struct Guard<T>
{
    int id;
    T inner;
    __init(__consuming T inner) { this.inner = __move(inner); id = born(); }
    __copy(This other) { id = copied(other.id); inner = other.inner; }
    __deinit() { died(id); }
}

class Holder<T>
{
    T item;
    __init(__consuming T item) { this.item = __move(item); }
}

List<T> listOf<T>(__consuming T first)
{
    List<T> xs;
    xs.push(__move(first));
    return xs;
}

Array<T, 2> arrayOf<T>(__consuming T a, __consuming T b) { return { __move(a), __move(b) }; }
Optional<T> maybe<T>(__consuming T x) { if (flip()) return none; return x; }
IPeek erase<T : IPeek>(__consuming T x) { return x; }

// Ways to pass a value.

T pass<T>(__consuming T x) { return x; }
T duplicate<T>(T x) { return x; }
T either<T>(__consuming T a, __consuming T b) { if (flip()) return a; return b; }
int sink<T>(__consuming T x) { return roll(10); }
void fill<T>(out T place, __consuming T x) { place = __move(x); }
void overwrite<T>(T x, inout T place) { place = x; place = x; }
int evict<T : IItem>(T reference, Holder<T> from) { from.item = T.make(); return reference.peek(); }
T replaceItem<T>(Holder<T> holder, __consuming T x) { return exchange(holder.item, __move(x)); }
int peekAny(IPeek x) { return x.peek(); }
int peekGeneric<T : IPeek>(T x) { return x.peek(); }
int callAny(IFunc<int> f) { return f(); }
int callTwice<F : IFunc<int>>(F f) { let again = f; return f() + again(); }

// Ways to fail.

int mayFail<E : IItem>() throws E
{
    if (roll(3) == 0) throw E.make();
    return 1;
}

void fillOrFail<T, E : IItem>(out T place, __consuming T x) throws E
{
    try mayFail<E>();
    place = __move(x);
}

struct Fragile<E : IItem>
{
    Res first;
    List<int> second;
    Val third;
    __init() throws E
    {
        first = Res();
        if (flip()) second = numbers();
        try mayFail<E>();
        third = Val();
        try mayFail<E>();
    }
    __deinit() { say(first.peek()); }
}

// Ways to look into a list.

[__NonEscapable]
struct Window { Span<int> span; }

int sum(Span<int> span)
{
    int total = 0;
    for (let x in span) total += x;
    return total;
}

Span<int> spanOf(List<int> xs) { return xs.span(); }
Span<int> eitherSpan(Span<int> a, Span<int> b) { if (flip()) return a; return b; }
void aim(inout Span<int> span, List<int> xs) { if (flip()) span = xs.span(); }
Window windowOn(List<int> xs) { return { xs.span() }; }
int* dataOf(List<int> xs) { return xs.data; }
int* dataOfSpan(Span<int> span) { return span.data; }
void expose(List<int> xs, out int* data) { data = dataOf(xs); }
int readLast(int* data, __consuming List<int> xs) { return numbers()[0] + data[0]; }
int firstByte(NativeString s) { return int(*(uint8_t*)s.getBuffer()); }
