// Each hook runs once, in the forward sweep, even where a function prefers to be computed again.
struct Noisy
{
    int id;
    __init(int id) { this.id = id; printf("make %d\n", id); }
    __copy(Noisy other) { id = other.id + 10; printf("copy %d\n", id); }
    __deinit() { printf("end %d\n", id); }
}

[Differentiable] [PreferRecompute]
float guarded(float x, Noisy from)
{
    var guard = from;
    guard.id++;
    return x * x * float(guard.id);
}

[Differentiable]
float outer(float x)
{
    for (int i = 0; i < 3; i++)
    {
        Noisy guard = no_diff Noisy(i);
        x = guarded(x, guard) / 10;
        if (x > 1.5) return x;
    }
    return -x;
}

[BackwardDerivative(scaleBackward)]
float scale(float x, Noisy by) { return x * float(by.id); }

void scaleBackward(inout DifferentialPair<float> x, Noisy by, float d) { x = diffPair(x.p, d * float(by.id)); }

// What is borrowed from outside is still there in the reverse sweep.
[Differentiable]
float borrowed(float x, Noisy by) { return scale(x * x, by); }

void main()
{
    var x = diffPair(1.1);
    bwd_diff(outer)(x, 1.0);
    printf("%.4f\n", x.d);
    let by = Noisy(5);
    bwd_diff(borrowed)(x, by, 1.0);
    printf("%.4f\n", x.d);
}
