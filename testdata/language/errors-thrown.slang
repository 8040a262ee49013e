// Errors pass through generics, interfaces, methods and loops to the handler of their type.

enum Parse { Empty = 1, BadDigit }
struct Range { int value; int limit; }
interface IReader { [mutating] int read() throws Parse; }

struct Digits : IReader
{
    int left;
    [mutating] int read() throws Parse
    {
        if (left == 0) { throw Parse.Empty; }
        defer left /= 10;
        return left % 10;
    }
}

struct Broken : IReader { [mutating] int read() throws Parse { throw Parse.BadDigit; } }

int sum<R : IReader>(inout R reader, int count) throws Parse
{
    int total = 0;
    while (count-- > 0) { total += try reader.read(); }
    return total;
}

T unwrap<T, E>(Optional<T> maybe, E error) throws E
{
    if (let value = maybe) { return value; }
    throw error;
}

int limited(int x) throws Range
{
    if (x > 9) { throw Range(x, 9); }
    return x;
}

void attempt(IReader source, int count)
{
    var reader = source;
    do
    {
        defer printf("done\n");
        let total = try sum(reader, count);
        printf("total %d\n", try limited(total));
    }
    catch (e : Parse) { printf("parse %d\n", int(e)); }
    catch (e : Range) { printf("range %d > %d\n", e.value, e.limit); }
}

int translated() throws Range
{
    do { return try unwrap<int, Parse>(none, Parse.Empty); }
    catch (e : Parse) { throw Range(int(e), 0); }
}

void main()
{
    attempt(Digits(123), 3);
    attempt(Digits(123), 4);
    attempt(Digits(99), 2);
    attempt(Broken(), 1);
    do { printf("%d\n", try translated()); }
    catch { printf("caught\n"); }
    for (int i = 8; i < 12; i++)
    {
        do { printf("%d\n", try limited(i)); }
        catch (e : Range) { break; }
    }
}
