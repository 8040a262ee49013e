// Each operation on a long list takes constant time in the reverse sweep too, also through calls and moves.
import std;

static const int count = 30000;

[Differentiable] [noinline]
double get(List<double> items, int i) { return items[i]; }

[Differentiable] [noinline]
void scale(inout List<double> items, int i, double by) { items[i] *= by; }

[Differentiable] [noinline]
List<double> pushed(__consuming List<double> items, double item)
{
    items.push(item);
    return items;
}

[Differentiable] [noinline]
double last(Span<double> items) { return items.last; }

[Differentiable]
double loss(List<double> xs)
{
    List<List<double>> rows;
    List<double> ys;
    for (int i = 0; i < xs.count; i++)
    {
        ys = pushed(__move(ys), get(xs, i));
        scale(ys, i, last(xs.slice(0, i + 1)));
    }
    rows.push(__move(ys));
    double total = 0;
    while (rows[0].count > 0) total += rows[0].pop();
    return total;
}

void main()
{
    List<double> xs;
    for (int i = 0; i < count; i++) xs.push(i);
    var pair = diffPair(xs);
    bwd_diff(loss)(pair, 1);
    printf("%g %g %lld\n", pair.d[1], pair.d.last, pair.d.count);
}
