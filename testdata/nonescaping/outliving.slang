// A non-escaping value cannot outlive what it depends on.
import std;

void use(Span<int> s) {}
List<int> made() { return {1}; }
void rebind(inout Span<int> s, List<int> xs) { s = xs.span(); }
struct Holder { Span<int> s; }

void innerScope()
{
    Span<int> s, t, u;
    Span<int> all[2];
    {
        List<int> xs;
        s = xs.span(); // error: E60111 's' outlives 'xs'
    }
    {
        int array[2] = {1, 2};
        t = array.span(); // error: E60111 't' outlives 'array'
    }
    {
        List<int> xs, ys;
        rebind(u, xs); // error: E60111 'u' outlives 'xs'
        all[0] = ys.span(); // error: E60111 'all' outlives 'ys'
    }
    use(s); use(t); use(u); use(all[0]);
}

[__NonEscapable] struct View { int n; }
struct Counter { int n; View view() { return View(n); } }
View viewOf(inout int n) { return View(n); }

int smallSources()
{
    View v = {0}, w = {0};
    {
        let counter = Counter(1);
        v = counter.view(); // error: E60111 'v' outlives 'counter'
    }
    {
        int n = 0;
        w = viewOf(n); // error: E60111 'w' outlives 'n'
    }
    return v.n + w.n;
}

void temporary()
{
    let s = made().span(); // error: E60111 outlives the temporary
    Span<int> t;
    t = made().span(); // error: E60111 't' outlives the temporary
    use(s); use(t);
}

void iteration(bool p)
{
    Span<int> s;
    while (p)
    {
        use(s);
        List<int> xs;
        s = xs.span(); // error: E60111 's' outlives 'xs'
    }
}

Span<int> returned(bool p, Span<int> other)
{
    List<int> xs;
    let s = xs.span();
    if (p) return other;
    return s.slice(0, 0); // error: E60111 cannot leave the function, since it depends on 'xs'
}

Span<int> ofTemporary() { return made().span(); } // error: E60111 depends on a temporary
Span<int> ofConsumed(__consuming List<int> xs) { return xs.span(); } // error: E60111 depends on 'xs'
Holder wrapped() { List<int> xs; return Holder(xs.span()); } // error: E60111 depends on 'xs'
Optional<Span<int>> optional() { int a[1] = {1}; return a.span(); } // error: E60111 depends on 'a'

void thrown() throws Holder
{
    List<int> xs;
    throw Holder(xs.span()); // error: E60111 depends on 'xs'
}

void caught()
{
    do
    {
        List<int> xs;
        throw Holder(xs.span()); // error: E60111 outlives 'xs'
    }
    catch (error: Holder) { use(error.s); }
}

void handedBack(out Span<int> s, inout Holder h)
{
    List<int> xs, ys;
    s = xs.span(); // error: E60111 's' outlives 'xs'
    h.s = ys.span(); // error: E60111 'h' outlives 'ys'
}

void deferred()
{
    Span<int> s;
    defer use(s);
    List<int> xs;
    s = xs.span(); // error: E60111 's' outlives 'xs'
}

[__NonEscapable] struct Lock { int n; __init(List<int> xs) { n = 0; } __deinit() {} }

void destroyedTooLate()
{
    Lock lock;
    List<int> xs;
    lock = Lock(xs); // error: E60111 'lock' outlives 'xs'
}

void main() {}
