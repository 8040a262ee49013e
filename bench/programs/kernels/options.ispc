#include "kernel.isph"

static inline float normalBelow(float x)
{
    float k = 1 / (1 + 0.2316419f * abs(x));
    float series = k * (0.31938153f + k * (-0.356563782f + k * (1.781477937f + k * (-1.821255978f + k * 1.330274429f))));
    float tail = 0.39894228f * exp(-0.5f * x * x) * series;
    return x > 0 ? 1 - tail : tail;
}

KERNEL
{
    BUFFERS(float, float);
    uniform int count = side * side;
    foreach (i = 0 ... count)
    {
        float price = 50 + 100 * input[i], strike = 50 + 100 * input[count + i], years = 0.25f + input[2 * count + i];
        float spread = 0.3f * sqrt(years);
        float d = (log(price / strike) + 0.065f * years) / spread;
        output[i] = 1 + price * normalBelow(d) - strike * exp(-0.02f * years) * normalBelow(d - spread);
    }
}
