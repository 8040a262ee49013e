// What a [&] lambda captures stays in place, and calling or passing it counts as passing what it changes as inout.
import std;

struct Res { int id; __init(int id) { this.id = id; } __deinit() {} }
void use(Span<int> s) {}
void run(IFunc<void> f) { f(); }
void each(Span<int> s, IFunc<void> f) { f(); }

int moved()
{
    Res a = Res(1), b = Res(2);
    let peek = [&]() => a.id;
    let copy = peek;
    let inner = [&]() => b.id;
    let outer = [&]() => inner();
    let c = a; // error: E60110 'a' is moved while 'copy' depends on it
    a = Res(3);
    __move(b); // error: E60110 'b' is moved while 'inner' depends on it
    return copy() + outer();
}

void movedUnderDefer()
{
    Res a = Res(1);
    let peek = [&]() => a.id;
    defer peek();
    let b = a; // error: E60110 'a' is moved
}

int empty()
{
    Res a;
    let peek = [&]() => a.id; // error: E60101 before it has a value
    a = Res(1);
    return peek();
}

void changes(inout List<int> xs, inout List<int> ys, inout List<int> zs)
{
    let grow = [&]() => { xs.push(1); };
    let s = xs.span();
    grow(); // error: E60110 'xs' is changed by a lambda while 's' depends on it
    use(s);
    let indirect = [&]() => { grow(); };
    let t = xs.span();
    run(indirect); // error: E60110 'xs' is changed by a lambda while 't' depends on it
    use(t);
    each(ys.span(), [&]() => { ys.push(1); }); // error: E60110 'ys' is changed by a lambda
    let more = [&]() => { zs.push(1); };
    for (let z in zs) more(); // error: E60106 while a loop goes through it
}

int capturedSpans(inout List<int> xs, inout List<int> ys, inout List<int> zs)
{
    Span<int> s;
    let byName = [&]() => s[0];
    s = xs.span();
    let t = ys.span();
    let byCopy = () => t[0];
    let view = [&]() => zs.span();
    let u = view();
    xs.push(1); // error: E60110 while 's' depends
    ys.push(1); // error: E60110 while 'byCopy' depends
    zs.push(1); // error: E60110 while 'u' depends
    return byName() + byCopy() + u[0];
}

void insideTheLambda(inout List<int> xs)
{
    run([&]() =>
    {
        let s = xs.span();
        xs.push(1); // error: E60110 'xs' is changed
        use(s);
    });
}

void storesThroughCaptures()
{
    Span<int> s;
    run([&]() =>
    {
        List<int> local;
        s = local.span(); // error: E60111 's' outlives 'local'
    });
    let keep = [&](Span<int> argument) => { s = argument; }; // error: E60111 would outlive the lambda's argument
    keep(s);
    {
        List<int> inner;
        run([&]() => { s = inner.span(); }); // error: E60111 's' outlives 'inner'
    }
    use(s);
}

void main() {}
