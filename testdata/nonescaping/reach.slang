// A [&] lambda changes the fields that it names, not the whole of what it captures, and does so from inside other lambdas too.
import std;

struct Loud
{
    int id;
    __init(int id) { this.id = id; }
    __copy(This other) { id = other.id + 100; printf("copy %d\n", other.id); }
    __deinit() {}
}

void visit<T>(List<T> items, IFunc<void, T> body)
{
    for (let item in items) body(item);
}

struct Tally
{
    List<Loud> items;
    List<int> seen;
    uint calls : 8;

    [mutating]
    void run()
    {
        let note = [&](Loud item) => { seen.push(item.id); calls += 1; };
        for (let item in items) note(item);
        visit(items, note); // makes no copy
        visit(items, [&](Loud item) => { items.clear(); printf("still %d\n", item.id); });
    }
}

class Shelf
{
    List<int> books = {1, 2};

    void doubleUp() { visit(books, [&](int book) => { books.resize(books.count * 50); printf("book %d\n", book); }); }
}

void show(String text, IFunc<void> first)
{
    first();
    printf("%s\n", text);
}

void insideAnotherLambda()
{
    String text = "the first text, which is long enough for the heap";
    let replace = [&]() => { text = "the second text, which is just as long as that"; };
    let captures = [&]() => { show(text, replace); };
    captures();
    let takes = [&](IFunc<void> change) => { show(text, change); };
    takes([&]() => { text = "the last"; });
    printf("%s\n", text);
}

// The lambda that this is given has the type of the one that it makes, but the variables of its caller.
int nested(int depth, IFunc<void> outer)
{
    List<int> marks;
    if (depth > 0)
    {
        List<int> inner;
        nested(depth - 1, [&]() => { inner.push(depth); });
        marks = inner;
    }
    outer();
    return int(marks.count);
}

void add(inout List<int> list, int value) { list.push(value); }

int withPack<each T>(expand each T values) where T == int
{
    List<int> all;
    let packLast = [&]() => { expand add(all, each values); };
    let packFirst = [&]() => { int sum = 0; expand sum += each values; all.push(sum); };
    packLast();
    packFirst();
    return all[2];
}

interface IBase { int id(); }
interface IDerived : IBase {}
struct Leaf : IDerived { int id() { return 5; } }

int asBase(IBase base) { return ([&]() => base.id())(); }

void main()
{
    Tally tally;
    tally.items.push(Loud(1));
    tally.run();
    printf("%d seen in %d calls\n", int(tally.seen.count), tally.calls);
    (new Shelf()).doubleUp();
    insideAnotherLambda();
    printf("%d\n", nested(2, () => {}));
    printf("%d\n", withPack(3, 4));
    IDerived derived = Leaf();
    printf("%d\n", asBase(derived));
}
