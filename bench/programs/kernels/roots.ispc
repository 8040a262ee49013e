#include "kernel.isph"

static inline double next(unsigned int64 &state)
{
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    return (double)(int)((state ^ (state >> 29)) >> 40) / 16777216.0d;
}

KERNEL
{
    BUFFERS(float, float);
    foreach (id = 0 ... side * side)
    {
        unsigned int64 state = id;
        double a = 1 + next(state);
        double b = 1 + next(state);
        double c = 100 * next(state);
        double x = input[id];
        for (int i = 0; i < 40; i++)
        {
            double step = ((a * x * x + b) * x - c) / (3 * a * x * x + b);
            x -= step;
            if (abs(step) < 1d-10) break;
        }
        output[id] = (float)x;
    }
}
