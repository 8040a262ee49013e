// Reverse mode follows derivatives through lists and spans, and frees all that it makes.
import std;
#include "agree.h"

[Differentiable]
float stack(float x, float y)
{
    List<float> items;
    for (int i = 0; i < 20; i++)
    {
        items.push(sin(x * float(i)) + y);
        if (i % 3 == 2)
        {
            let top = items.pop();
            items[i % items.count] *= top;
        }
    }
    float total = 0;
    for (let item in items) total += item * item;
    return total;
}

[Differentiable]
float reordered(float x, float y)
{
    List<float> items = { x, y, x * y };
    items.insert(1, sin(x));
    var copy = items;
    copy.push(items.remove(0) * y);
    items.append(copy.span());
    let gone = items.swapRemove(1);
    items.resize(9);
    items.truncate(7);
    float total = gone;
    for (int i = 0; i < items.count; i++) total += items[i] * float(i) * copy[i % 5];
    return total;
}

[Differentiable] [noinline]
float inner(Span<float> a, Span<float> b)
{
    float total = 0;
    for (int i = 0; i < a.count; i++) total += a[i] * b[i];
    return total;
}

[Differentiable] [noinline]
void squash(MutableSpan<float> a, float by)
{
    for (int i = 0; i < a.count; i++) a[i] = tanh(a[i] * by);
}

[Differentiable]
float halves(Span<float> a)
{
    if (a.count == 1) return a[0];
    return halves(a.slice(0, a.count / 2)) * cos(halves(a.slice(a.count / 2)));
}

[Differentiable]
float spans(float x, float y)
{
    List<float> items = { x, y, x * y, 1, x + y, 2 };
    float fixed[3] = { y, 2, x };
    float total = inner(items.slice(1, 4), fixed.span());
    squash(items.mutableSpan().slice(2), y);
    let chosen = x > 0 ? items.slice(3) : fixed.span();
    return total + inner(chosen, items.span()) + halves(items.span());
}

[Differentiable]
float shrinking(float x, float y)
{
    List<float> items = { x, y, x * y, 1, x + y };
    float total = 0;
    for (var rest = items.span(); rest.count > 1; rest = rest.slice(1))
        total = total * 0.5 + rest[0] * rest[1];
    return total;
}

[Differentiable]
float alternating(float x, float y)
{
    List<float> a = { x, y, x * y };
    float b[3];
    var from = a.mutableSpan();
    var to = b.mutableSpan();
    for (int step = 0; step < 4 + int(x); step++)
    {
        for (int i = 0; i < 3; i++) to[i] = sin(from[i]) * from[(i + 1) % 3] + y;
        let old = from;
        from = to;
        to = old;
    }
    return from[0] * to[1];
}

[Differentiable] [noinline]
float weigh(List<float> items, float by)
{
    float total = 0;
    for (let a in items)
        for (let b in items) total += sin(a * by + b);
    return total;
}

[Differentiable]
float replaced(float x, float y)
{
    List<float> items = { x, y };
    float total = 0;
    for (int i = 0; i < 4; i++)
    {
        List<float> next;
        for (let item in items) next.push(item * cos(item * y));
        next.push(weigh(items, x) / 10);
        if (i == 1) items[0] *= items[1];
        total += weigh(next, y);
        if (total > 9) return total * next[0];
        items = next;
    }
    while (items.count > 2) total += sin(items.pop() * total * 0.1);
    return total;
}

[Differentiable]
float chosenEachPass(float x, float y)
{
    List<float> a = { x, y, 1 };
    List<float> b = { y, x * y, x };
    float total = 0;
    int i = 0;
    while (true)
    {
        let from = i % 2 == 0 ? a.slice(i / 2) : b.span();
        if (from.count == 1) break;
        total += from[0] * from[1];
        i++;
    }
    return total;
}

struct Net : IDifferentiable
{
    List<List<float>> rows;
    float bias;
}

[Differentiable] [noinline]
List<float> apply(Net net, __consuming List<float> input)
{
    List<float> output;
    for (int i = 0; i < net.rows.count; i++)
    {
        float sum = net.bias;
        for (int j = 0; j < input.count; j++) sum += net.rows[i][j] * input[j];
        output.push(sin(sum));
    }
    if (net.bias > 2) return input;
    return output;
}

[Differentiable]
float nested(float x, float y)
{
    Net net;
    net.bias = x;
    for (int i = 0; i < 3; i++)
    {
        List<float> row = { x * float(i), y, x - y };
        net.rows.push(row);
    }
    List<float> state = { 1, y, x };
    for (int i = 0; i < 3; i++)
    {
        state = apply(net, __move(state));
        net.rows[i][1] = state[2];
    }
    return state[0] + state[1] * net.rows.pop()[1];
}

[Differentiable] [BackwardDerivative(squaresBackward)]
float squares(List<float> items)
{
    float total = 0;
    for (let item in items) total += item * item;
    return total;
}

void squaresBackward(inout DifferentialPair<List<float>> items, float seed)
{
    List<float> d;
    for (let item in items.p) d.push(2 * item * seed);
    items = diffPair(items.p, d);
}

[Differentiable]
float keptForCustom(float x, float y)
{
    List<float> items = { x };
    for (int i = 0; i < 3; i++) items.push(sin(squares(items)) * y);
    return squares(items);
}

[Differentiable] [ForwardDerivative(extendForward)]
void extend(inout List<List<float>> rows, Optional<float> by) { rows[0].push(rows[0][0] * rows[1][1] * by.value); }

void extendForward(inout DifferentialPair<List<List<float>>> rows, DifferentialPair<Optional<float>> by)
{
    var p = rows.p;
    var d = rows.d;
    d[0].push((d[0][0] * p[1][1] + p[0][0] * d[1][1]) * by.p.value + p[0][0] * p[1][1] * by.d.value);
    extend(p, by.p);
    rows = diffPair(p, d);
}

[Differentiable]
float onlyForward(float x, float y)
{
    List<List<float>> rows = { { x }, { 1, y } };
    extend(rows, x + y);
    return rows[0][1] * rows[0][0];
}

void main()
{
    AGREE(stack)
    AGREE(reordered)
    AGREE(spans)
    AGREE(shrinking)
    AGREE(alternating)
    AGREE(replaced)
    AGREE(chosenEachPass)
    AGREE(nested)
    AGREE(keptForCustom)
    AGREE(onlyForward)
}
