// Each list is filled from the one before by a loop. One span variable views several of them in turn.
import std;

static const int size = 25000;

void main()
{
    List<int> a, b, c, d, e, f, g, h;
    a.reserve(size);
    for (int i = 0; i < size; i++) a.push(i);
    b.reserve(size);
    for (let x in a) b.push(x + 1);

    var view = b.span();
    c.resize(size);
    for (int i = 0; i < size; i++) c[i] = view[i] + 1;
    view = c.span();
    d.reserve(size);
    for (let x in view) d.push(x + 1);

    e.resize(size);
    let fill = [&](int i) => { e[i] = d[i] + 1; };
    for (int i = 0; i < size; i++) fill(i);

    f.resize(size);
    {
        __borrow last = e[size - 1];
        let into = f.mutableSpan();
        for (int i = 0; i < size; i++) into[i] = last - i;
    }

    g = f;
    for (inout x in g) x += 1;
    view = g.span();
    h.resize(size);
    for (int i = 0; i < size; i++) h[i] = view[i] + 1;
    printf("%d %d\n", h[0], h[size - 1]);
}
