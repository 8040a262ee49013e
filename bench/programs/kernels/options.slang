// Black and Scholes's price of an option: logarithms, exponentials and roots.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

float normalBelow(float x)
{
    let k = 1 / (1 + 0.2316419 * abs(x));
    let series = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))));
    let tail = 0.39894228 * exp(-0.5 * x * x) * series;
    return x > 0 ? 1 - tail : tail;
}

[shader("compute")] [numthreads(64, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    let count = side * side;
    let price = 50 + 100 * input[id.x];
    let strike = 50 + 100 * input[count + id.x];
    let years = 0.25 + input[2 * count + id.x];
    let spread = 0.3 * sqrt(years);
    let d = (log(price / strike) + 0.065 * years) / spread;
    output[id.x] = 1 + price * normalBelow(d) - strike * exp(-0.02 * years) * normalBelow(d - spread);
}
