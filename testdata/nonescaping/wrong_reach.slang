// What a [&] lambda changes counts wherever the variable has a name.
import std;

void fromCapturedLambda(inout List<int> xs)
{
    let grow = [&]() => { xs.push(1); };
    let walk = [&]() =>
    {
        for (let x in xs)
            grow(); // error: E60106 'xs' is changed by a lambda while a loop goes through it
    };
    walk();
}

void fromArgument(inout List<int> xs)
{
    let walk = [&](IFunc<void> body) =>
    {
        let view = xs.span();
        body();
        printf("%d\n", view[0]);
    };
    walk([&]() => { xs.push(1); }); // error: E60110 'xs' is changed by a lambda
}

int fromReturnedLambda(inout List<int> xs)
{
    let make = [&]() => [&]() => { xs.push(1); };
    let grow = make();
    let view = xs.span();
    grow(); // error: E60110 'xs' is changed by a lambda
    return view[0];
}

int fromOneLambda(inout List<int> xs)
{
    __borrow first = xs[0];
    let both = [&]() => { xs.clear(); return first; };
    return both(); // error: E60106 'xs' is changed by a lambda while 'first' is in use
}

class Shelf
{
    List<int> books;

    void walk()
    {
        let grow = [&]() => { books.push(1); };
        for (let book in books)
            grow(); // error: E60106 'this.books' is changed by a lambda
    }
}

struct SelfView
{
    List<int> items;
    Span<int> view;

    [mutating]
    void point() { view = items.span(); } // error: E60111 'this' would keep a view of 'this.items'

    [mutating]
    void pointAt(SelfView other) { view = other.items.span(); }
}

int outlivesSibling(inout SelfView kept)
{
    {
        SelfView brief;
        kept.pointAt(brief); // error: E60111 'kept' outlives 'brief'
    }
    return kept.view[0];
}

struct Later<F : IFunc<void>>
{
    F work;
    __deinit() { work(); }
}

Later<F> later<F : IFunc<void>>(F work) { return { work }; }

int fromDestructor(inout List<int> xs)
{
    Span<int> view;
    {
        let clear = later([&]() => { xs.clear(); }); // error: E60110 'xs' is changed by a lambda
        view = xs.span();
    }
    return view[0];
}

int fromEarlyDestruction(inout List<int> xs)
{
    let clear = later([&]() => { xs.clear(); });
    __borrow first = xs[0];
    __move(clear); // error: E60106 'xs' is changed by a lambda
    return first;
}

void rebuild<F : IFunc<int>>(inout List<int> xs, F first)
{
    __move(xs);
    xs = { first() };
}

void relay<F : IFunc<int>>(inout List<int> xs, F first) { rebuild(xs, first); }

void whileEmpty(inout List<int> xs)
{
    relay(xs, [&]() => xs[0]); // error: E60201 may leave 'xs' empty
}
