// Derivatives follow elements through every method of List.
#include "../gradient.h"

[Differentiable]
double weighed(List<double> ys)
{
    double sum = 0;
    for (int i = 0; i < ys.count; i++) sum += (i + 1) * ys[i] * ys[i];
    return sum;
}

[Differentiable]
double get(List<double> xs) { return xs[0] * xs[1] + xs.first * xs.last; }

[Differentiable]
double set(List<double> xs)
{
    var ys = xs;
    ys[1] = ys[0] * ys[1];
    ys[2] = 7;
    ys[3] *= ys[1];
    return weighed(ys) + xs[2];
}

[Differentiable]
double pushAndPop(List<double> xs)
{
    List<double> stack;
    for (int round = 0; round < 3; round++)
    {
        for (let x in xs) stack.push(x);
        stack.push(stack.pop() * stack.pop());
    }
    stack.pop();
    stack.push(1);
    return weighed(stack);
}

[Differentiable]
double literal(List<double> xs)
{
    List<double> ys = {xs[3], 2.0, xs[0] * xs[1]};
    return weighed(ys);
}

[Differentiable]
double resize(List<double> xs)
{
    var ys = xs;
    ys.resize(2);
    ys.resize(3);
    ys.resize(9, xs[2]);
    return weighed(ys) + ys[2];
}

[Differentiable]
double clearAndReserve(List<double> xs)
{
    var ys = xs;
    ys.reserve(100);
    let kept = ys[1];
    ys.clear();
    ys.push(kept);
    ys.push(xs[0]);
    ys.shrinkToFit();
    ys.truncate(1);
    return weighed(ys);
}

[Differentiable]
double insertAndRemove(List<double> xs)
{
    var ys = xs;
    ys.insert(1, xs[0] * xs[3]);
    let a = ys.remove(2);
    let b = ys.swapRemove(0);
    return a * b + weighed(ys);
}

[Differentiable]
double append(List<double> xs)
{
    var ys = xs;
    ys.append(xs);
    ys.append(xs.slice(1, 3));
    return weighed(ys);
}

[Differentiable]
double removeIf(List<double> xs)
{
    var ys = xs;
    ys.removeIf((double x) => x < 0);
    return weighed(ys);
}

[Differentiable]
double swapped(List<double> xs)
{
    var ys = xs;
    swap(ys[0], ys[3]);
    ys.reverse();
    return exchange(ys[1], xs[0]) * weighed(ys);
}

[Differentiable]
double sorted(List<double> xs)
{
    var ys = xs;
    ys.sort();
    return weighed(ys);
}

[Differentiable]
double sortedLong(List<double> xs)
{
    List<double> ys;
    for (int i = 0; i < 40; i++) ys.push(sin(xs[i % 4] + i));
    var zs = ys;
    ys.sort();
    zs.stableSort((double a, double b) => a > b);
    return weighed(ys) + 2 * weighed(zs);
}

[Differentiable]
double changedInLoop(List<double> xs)
{
    var ys = xs;
    for (inout y in ys) y = y * y;
    return weighed(ys);
}

[Differentiable]
List<double> squares(List<double> ys)
{
    List<double> result;
    for (let y in ys) result.push(y * y);
    return result;
}

[Differentiable]
void grow(inout List<double> ys, out List<double> before, __consuming List<double> more)
{
    before = ys;
    ys.push(ys.last * more[0]);
}

[Differentiable]
double passed(List<double> xs)
{
    var ys = squares(xs);
    List<double> before;
    grow(ys, before, xs);
    ys = xs[0] > 0 ? ys : before;
    return weighed(ys) + weighed(before);
}

[Differentiable]
double stopped(List<double> xs) { return xs[0] * weighed(detach(xs)) * 0 + xs[1] + 0 * no_diff xs[2]; }

void main()
{
    GRADIENT(get)
    GRADIENT(set)
    GRADIENT(pushAndPop)
    GRADIENT(literal)
    GRADIENT(resize)
    GRADIENT(clearAndReserve)
    GRADIENT(insertAndRemove)
    GRADIENT(append)
    GRADIENT(removeIf)
    GRADIENT(swapped)
    GRADIENT(sorted)
    GRADIENT(sortedLong)
    GRADIENT(changedInLoop)
    GRADIENT(passed)
    GRADIENT(stopped)
}
