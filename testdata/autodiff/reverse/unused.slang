// A NaN or an infinity that a function passes over does not reach its gradient, in either mode.
#include "../gradient.h"

static double missing = 0.0l / 0.0l;

[Differentiable] [noinline] double error(double x, no_diff double target) { return (x - target) * (x - target); }

[Differentiable]
double selected(List<double> xs)
{
    double sum = 0;
    for (let x in xs) sum += select(x > 0, log(x) * x + sqrt(x), x) + select(x == 3, 1.0l, x / (x - 3) * 0);
    return sum;
}

[Differentiable]
double branched(List<double> xs)
{
    let scaled = log(xs[1]) * xs[0];
    if (xs[1] > 0) return scaled;
    let wave = sin(xs[2] * missing);
    return xs[2] > 1 ? wave : xs[3];
}

[Differentiable] double extreme(List<double> xs) { return min(xs[0] * exp(1000 * xs[3]), xs[1]) + max(xs[2], sqrt(xs[1]) * xs[0]); }

[Differentiable]
double masked(List<double> xs)
{
    double sum = 0;
    for (int i = 0; i < xs.count; i++)
    {
        let target = i % 2 == 0 ? missing : 1;
        sum += select(isnan(target), 0.0l, error(xs[i], target));
    }
    return sum;
}

[Differentiable]
double stored(List<double> xs)
{
    List<double> logs;
    for (let x in xs) logs.push(log(x) * x);
    return logs[0] + (log(double2(xs[3], xs[1])) * xs[2]).x;
}

[Differentiable]
double summed(List<double> xs)
{
    double total = 0;
    for (int row = 0; row < 2; row++)
    {
        double weights[2] = { row == 0 ? missing : 2, 3 };
        double sum = xs[3];
        for (int i = 0; i < 2; i++) sum += weights[i] * xs[i];
        double product = 1;
        for (int i = 0; i < xs.count - 2; i++) product *= weights[i] * xs[i];
        total += max(sum, -9) + min(product, 9);
    }
    return total;
}

[Differentiable]
double elements(List<double> xs)
{
    List<double> scaled;
    double both[2];
    for (int i = 0; i < 2; i++)
    {
        scaled.push(xs[i] * (i == 0 ? missing : 2));
        both[i] = xs[2] * (i == 1 ? missing : 3);
    }
    return scaled[1] + both[int(xs[2])] + (double2(xs[3], xs[0]) * double2(4, missing)).x;
}

[Differentiable]
double overwritten(List<double> xs)
{
    double last = 0;
    double2 sums = 0;
    for (int i = 0; i < xs.count; i++)
    {
        last = xs[i] * (i == 0 ? missing : 2);
        sums += xs[i] * double2(missing, i);
    }
    return last + sums.y;
}

[Differentiable] [noinline] double larger(double a, double b) { return a > b ? a : b; }

[Differentiable] [noinline]
double scale(double x, out double byMissing)
{
    byMissing = x * missing;
    return x * 2;
}

[Differentiable]
double passed(List<double> xs)
{
    double ignored;
    return larger(xs[0] * missing, xs[1]) + scale(xs[2], ignored);
}

void main()
{
    GRADIENT(selected)
    GRADIENT(branched)
    GRADIENT(extreme)
    GRADIENT(masked)
    GRADIENT(stored)
    GRADIENT(summed)
    GRADIENT(elements)
    GRADIENT(overwritten)
    GRADIENT(passed)
}
