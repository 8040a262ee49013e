// Maps, sets and strings go as soon as lists do.
import std;

Map<int, int> squares(int offset)
{
    Map<int, int> made;
    for (int i = 0; i < 4000; i++) made.insert(i, i * i + offset);
    return made;
}

String repeated(int64_t length)
{
    String made;
    for (int64_t i = 0; i < length; i += 10) made += "0123456789";
    return made;
}

void main()
{
    let a = squares(0);
    let b = squares(a[3]);
    let c = repeated(b[300]);
    let d = repeated(c.length);
    Set<int> e;
    for (int i = 0; i < d.length; i += 20) e.insert(i);
    var f = squares(int(e.count));
    f.remove(0);
    let g = squares(f[1]);
    let h = repeated(g[200]);
    printf("%d\n", h.length);
}
