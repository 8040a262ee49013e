// Associated types are found through generic conformances, base interfaces and each other.

interface INamed { static int id(); }

interface ICursor
{
    associatedtype Element : INamed;
    [mutating] Optional<Element> next();
}

interface IRange
{
    associatedtype Cursor : ICursor;
    Cursor begin();
}

interface ICounted : IRange { int count(); }
struct Apple : INamed { int mass; static int id() { return 1; } }
struct Wrapped<T : INamed> : INamed { T inner; static int id() { return 10 * T.id() + 2; } }

struct Repeat<T : INamed> : ICounted
{
    struct Cursor : ICursor
    {
        typealias Element = T;
        T item;
        int left;
        [mutating] Optional<T> next()
        {
            if (left == 0) { return none; }
            left--;
            return item;
        }
    }
    T item;
    int times;
    Cursor begin() { return { item, times }; }
    int count() { return times; }
}

struct Wrapping<R : IRange> : IRange
{
    struct Cursor : ICursor
    {
        typedef Wrapped<R.Cursor.Element> Element;
        R.Cursor inner;
        [mutating] Optional<Element> next()
        {
            if (let item = inner.next()) { return Element(item); }
            return none;
        }
    }
    R range;
    Cursor begin() { return { range.begin() }; }
}

int walk<R : IRange>(R range)
{
    R.Cursor cursor = range.begin();
    int total = 0;
    while (cursor.next().hasValue) { total += R.Cursor.Element.id(); }
    return total;
}

C.Cursor.Element first<C : ICounted>(C range)
{
    var cursor = range.begin();
    return cursor.next().value;
}

void main()
{
    Repeat<Apple> apples = { { 150 }, 3 };
    Wrapping<Wrapping<Repeat<Apple>>> twice = { { apples } };
    printf("%d %d\n", walk(apples), walk(twice));
    printf("%d\n", first(apples).mass);
    var cursor = twice.begin();
    Wrapped<Wrapped<Apple>> item = cursor.next().value;
    printf("%d %d\n", item.inner.inner.mass, cursor.inner.inner.left);
}
