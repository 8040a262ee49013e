// Branches, early returns and errors, enough of them to share their cleanup code and to need flags.
import std;

static const int size = 25000;

enum Fault { Stopped }

List<int> step(Span<int> source)
{
    List<int> made;
    made.resize(size);
    for (int i = 0; i < size; i++) made[i] = i < source.count ? source[i] + 1 : i;
    return made;
}

void stopIf(bool stop) throws Fault
{
    if (stop) throw Fault.Stopped;
}

List<int> chain(int stop) throws Fault
{
    let a = step(Span<int>());
    defer printf("leave %d\n", stop);
    if (stop == 0) return a;
    let b = step(a.span());
    defer printf("b\n");
    try stopIf(stop == 1);
    List<int> c;
    if (stop % 2 == 0)
        c = step(b.span());
    else
    {
        let read = [&]() => b[1];
        c.resize(size);
        c[0] = read();
    }
    defer printf("c\n");
    if (stop == 2) return c;
    let d = step(c.span());
    for (let x in d)
        if (x == stop && stop == 3) return d;
    let e = step(d.span());
    if (stop == 4) __move(e);
    else if (stop == 5) return e;
    var f = step(Span<int>());
    for (int i = 0; i < 3; i++)
    {
        let next = step(f.span());
        if (stop == 6 && i == 1) break;
        f = next;
    }
    let g = step(f.span());
    try stopIf(stop == 7);
    let h = step(g.span());
    return h;
}

void main()
{
    for (int stop = 0; stop <= 8; stop++)
    {
        do
        {
            let result = try chain(stop);
            printf("%d\n", result[0]);
        }
        catch (fault : Fault)
        {
            printf("stopped\n");
        }
    }
}
