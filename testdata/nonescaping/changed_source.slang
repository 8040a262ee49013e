// Until a non-escaping value's last use, its source cannot be moved, destroyed, assigned or passed as inout.
import std;

void use(Span<int> s) {}
void grow(inout List<int> xs, Span<int> s) {}
void reset(out List<int> xs) { xs = {}; }
void rebind(inout Span<int> s, List<int> xs) { s = xs.span(); }
void find(List<int> xs, out Span<int> s) { s = xs.span(); }
Span<int> either(List<int> a, List<int> b) { return a.span(); }
struct Table { List<int> cells; Span<int> row() { return cells.span(); } }
struct Holder { int n; Span<int> s; }
static List<int> shared;

void pushed(inout List<int> xs)
{
    let s = xs.span();
    xs.push(1); // error: E60110 'xs' is changed by a call while 's' depends on it
    use(s);
}

void assignedMovedOrDestroyed()
{
    List<int> a, b, c, d;
    Span<int> sa = a.span(), sb = b.span(), sc = c.span(), sd = d.span();
    a = {}; // error: E60110 'a' is replaced
    let other = __move(b); // error: E60110 'b' is moved while 'sb'
    __move(c); // error: E60110 'c' is moved
    reset(d); // error: E60110 'd' is
    use(sa); use(sb); use(sc); use(sd);
}

void byTheSameCall(inout List<int> xs)
{
    grow(xs, xs.span()); // error: E60110 while a 'Span<int>' depends on it
}

void throughCopiesAndParts(inout List<int> a, inout List<int> b, inout List<int> c, inout List<int> d)
{
    let s = a.span();
    let part = s.slice(0, 1);
    Holder h = {0, b.span()};
    Optional<Span<int>> o = c.span();
    let m = d.span();
    __borrow element = m[0];
    a.push(1); // error: E60110 while 'part' depends
    b.push(1); // error: E60110 while 'h' depends
    c.push(1); // error: E60110 while 'o' depends
    d.push(1); // error: E60110 'd' is changed
    use(part); use(h.s); use(o.value);
    printf("%d", element);
}

void everyBorrowedArgument(List<int> a, inout List<int> b, inout List<int> c, inout List<int> d)
{
    let s = either(a, b);
    Span<int> t, u;
    rebind(t, c);
    find(d, u);
    b.push(1); // error: E60110 while 's' depends
    c.push(1); // error: E60110 while 't' depends
    d.push(1); // error: E60110 while 'u' depends
    use(s); use(t); use(u);
}

void partsAndWholes(inout Table t, inout Table u, inout List<List<int>> rows, inout List<List<int>> more)
{
    Span<int> a = t.row(), b = u.cells.span(), c = rows[0].span(), d = more[0].span();
    t.cells.push(1); // error: E60110 't.cells' is changed
    u = Table(); // error: E60110 'u' is replaced
    rows.clear(); // error: E60110 'rows' is changed
    more[0].push(1); // error: E60110 'more[...]' is changed
    use(a); use(b); use(c); use(d);
}

void onOnePath(inout List<int> xs, List<int> ys, bool p)
{
    let s = p ? xs.span() : ys.span();
    if (p) xs.push(1); // error: E60110 while 's' depends
    use(s);
}

void nextTimeRound(inout List<int> xs, inout List<int> ys, bool p)
{
    let s = xs.span();
    Span<int> t;
    while (p)
    {
        use(s);
        xs.push(1); // error: E60110 while 's' depends
        ys.push(1); // error: E60110 while 't' depends
        if (p) t = ys.span();
        use(t);
    }
}

void loops(inout List<int> xs, inout List<int> ys)
{
    for (let x in xs.span()) xs.push(x); // error: E60110 'xs' is changed
    for (let y in ys) ys.push(y); // error: E60106 while a loop goes through it
}

void deferred(inout List<int> xs, inout List<int> ys)
{
    let s = xs.span();
    defer use(s);
    xs.push(1); // error: E60110 while 's' depends
    Span<int> t;
    {
        defer ys.push(1); // error: E60110 while 't' depends
        t = ys.span();
    }
    use(t);
}

void beforeTheCallerSees(inout List<int> xs, out Span<int> s)
{
    s = xs.span();
    xs.push(1); // error: E60110 while 's' depends
}

void global()
{
    let s = shared.span();
    shared.push(1); // error: E60110 'shared' is changed
    use(s);
}

class Bag { List<int> items; Span<int> view() { return items.span(); } }

void objects()
{
    Bag a = new Bag(), b = new Bag(), c = new Bag();
    Span<int> s = a.items.span(), t = b.view(), u = c.items.span();
    a.items.push(1); // error: E60110 'a.items' is changed
    b = new Bag(); // error: E60110 'b' is replaced
    __move(c); // error: E60110 'c' is moved
    use(s); use(t); use(u);
}

[__NonEscapable] struct View { int n; }
struct Counter { int n; View view() { return View(n); } }

void plainSources()
{
    int array[2] = {1, 2};
    Counter counter = {1};
    let s = array.span();
    let v = counter.view();
    array = {3, 4}; // error: E60110 'array' is assigned
    counter = Counter(2); // error: E60110 'counter' is assigned
    printf("%d", s[0] + v.n);
}

[__NonEscapable] struct Lock { int n; __init(List<int> xs) { n = 0; } __deinit() {} }

void destructionIsAUse(inout List<int> xs)
{
    let lock = Lock(xs);
    xs.push(1); // error: E60110 while 'lock' depends
}

void main() {}

Span<int> firstRow(List<List<int>> rows) { return rows[0].span(); }
struct Boxed { Box<List<int>> cells; Span<int> row() { return cells.value.span(); } }

void elementsThatOwnTheStorage(inout List<List<int>> a, inout List<List<int>> b, inout Boxed c)
{
    let outer = b.span();
    let sa = firstRow(a);
    let sb = outer[0].span();
    let sc = c.row();
    a[0].push(1); // error: E60110 'a[...]' is changed by a call while 'sa' depends on it
    b[0].push(1); // error: E60110 while 'sb' depends on it
    c.cells.value = {}; // error: E60110 while 'sc' depends on it
    use(sa); use(sb); use(sc);
    use(outer[0].span());
}

struct Column { List<List<int>> rows; __subscript(int i) -> int { ref { return rows[i][0]; } } }

void elementsBehindAnAccessor(inout Column column)
{
    __borrow top = column[0];
    column.rows[0].push(1); // error: E60106 while 'top' is in use
    printf("%d", top);
}
