// What spans may do: none of this is an error.
import std;

int sum(Span<int> s)
{
    int total = 0;
    for (let x in s) total += x;
    return total;
}

Span<int> tail(Span<int> s) { return s.slice(1, s.count); }
Span<int> whole(List<int> xs) { return xs.span(); }
Span<int> firstRow(Span<List<int>> rows) { return rows[0].span(); }
void rebind(inout Span<int> s, List<int> xs) { s = xs.span(); }
void split(Span<int> s, out Span<int> head, out Span<int> rest) { head = s.slice(0, 1); rest = tail(s); }
T same<T>(T x) { return x; }

Span<int> skipSmall(Span<int> s)
{
    var rest = s;
    while (rest.count > 0 && rest[0] < 3) rest = tail(rest);
    return rest;
}

Optional<Span<int>> nonEmpty(List<int> xs)
{
    if (xs.count == 0) return none;
    return xs.span();
}

struct Table
{
    List<int> cells;
    List<int> log;
    Span<int> row() { return cells.span(); }
}

struct Two { Span<int> a; Span<int> b; }

[__NonEscapable]
struct Reader
{
    Span<int> rest;
    [mutating] Span<int> next()
    {
        let head = rest.slice(0, 1);
        rest = tail(rest);
        return head;
    }
}

static List<int> shared = {7, 8};

void handedBack()
{
    List<int> xs = {1, 2, 3};
    List<List<int>> rows = {xs};
    Table t;
    t.cells = xs;
    printf("%d %d %d %d %d\n", sum(tail(whole(xs))), sum(skipSmall(same(xs.span()))), sum(t.row()), sum(firstRow(rows.span())), sum(shared.span()));
    Span<int> s, head, rest;
    rebind(s, xs);
    split(s, head, rest);
    swap(s, rest);
    if (let all = nonEmpty(xs)) printf("%d %d %d\n", sum(head), sum(s), sum(all));
    Reader reader = {xs.span()};
    let one = reader.next();
    let two = reader.next();
    printf("%d %d\n", one[0], two[0]);
}

void afterTheLastUse(bool grow)
{
    List<int> xs = {1}, ys = {10};
    var s = xs.span();
    xs.push(s[0] + 1);
    s = xs.span();
    if (grow)
    {
        xs.push(3);
        s = xs.span();
    }
    printf("%d\n", sum(s));
    if (grow)
        s = ys.span();
    else
        ys.push(20);
    if (grow)
    {
        s = ys.span();
        xs.clear();
    }
    printf("%d\n", sum(s));
    for (int i = 0; i < 3; i++)
    {
        xs.push(sum(s));
        s = xs.span();
    }
    printf("%d\n", sum(s));
    for (int i = 0; i < 2; i++)
    {
        List<int> local = {i, i};
        s = local.span();
        printf("%d\n", sum(s));
    }
    let moved = __move(xs);
}

void elementsAndNeighbours()
{
    Table t;
    t.cells = {1, 2};
    let m = t.cells.mutableSpan();
    let s = t.cells.span();
    m[0] = 5;
    t.cells[1] = 6;
    t.log.push(1);
    int array[2] = {1, 2};
    let a = array.span();
    array[0] = 9;
    printf("%d %d\n", sum(s), sum(a));
    Two two;
    two.a = t.cells.span();
    two.b = t.log.span();
    t.log.push(2);
    two.b = t.log.span();
    printf("%d %d\n", sum(two.a), sum(two.b));
}

List<int> made() { return {4, 5}; }

void temporariesAndDefers()
{
    printf("%d\n", sum(made().span()));
    for (let x in made().span()) printf("%d\n", x);
    List<int> xs = {1};
    var s = xs.span();
    defer printf("%d\n", sum(s));
    xs.push(2);
    s = xs.span();
}

void leavingTheLoop()
{
    List<int> xs = {1, 2};
    for (let x in xs.span())
        if (x == 2)
        {
            xs.push(3);
            break;
        }
    for (inout x in xs) xs[0] = x;
    List<List<int>> rows = {xs, xs};
    for (let x in rows[0]) rows[1].push(x);
    printf("%d\n", sum(xs.span()));
}

class Bag { List<int> items; List<int> log; Span<int> view() { return items.span(); } }
class Shelf { Bag bag; __init() { bag = new Bag(); } }
Span<int> itemsOf(Shelf shelf) { return shelf.bag.view(); }

void objects()
{
    let shelf = new Shelf();
    shelf.bag.items.push(4);
    let direct = shelf.bag.items.span();
    let indirect = itemsOf(shelf);
    shelf.bag.log.push(1);
    printf("%d %d\n", sum(direct), sum(indirect));
}

void main()
{
    handedBack();
    afterTheLastUse(true);
    afterTheLastUse(false);
    elementsAndNeighbours();
    temporariesAndDefers();
    leavingTheLoop();
    objects();
}
