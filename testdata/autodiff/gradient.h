// GRADIENT(f) prints the value and the gradient of `double f(List<double>)` at one point.
// It complains if reverse mode, forward mode and central differences do not agree.
import std;

List<double> samplePoint() { return {1.5, -2.0, 0.25, 3.0}; }

List<double> nudged(List<double> xs, int i, double by)
{
    var moved = xs;
    moved.resize(max(moved.count, i + 1));
    moved[i] += by;
    return moved;
}

void printPartial(double reverse, double forward, double above, double below)
{
    printf(" %.6g", reverse + 0.0);
    let estimate = (above - below) / 2e-6l;
    if (!(abs(reverse - forward) < 1e-9 && abs(reverse - estimate) < 1e-4)) printf(" (forward %g, estimated %g)", forward, estimate);
}

#define GRADIENT(f)                                                                                   \
    {                                                                                                 \
        let xs = samplePoint();                                                                       \
        var pair = diffPair(xs);                                                                      \
        printf("%s = %.6g:", #f, value_and_bwd_diff(f)(pair, 1.0));                                   \
        for (int i = 0; i < pair.d.count; i++)                                                        \
        {                                                                                             \
            let forward = fwd_diff(f)(diffPair(xs, nudged({}, i, 1.0))).d;                            \
            printPartial(pair.d[i], forward, f(nudged(xs, i, 1e-6l)), f(nudged(xs, i, -1e-6l)));      \
        }                                                                                             \
        printf("\n");                                                                                 \
    }
