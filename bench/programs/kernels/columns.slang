// A reduction: each thread takes the mean, variance and peak of a column.
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
uniform int side;

[shader("compute")] [numthreads(64, 1, 1)]
void run(uint3 id : SV_DispatchThreadID)
{
    float sum = 0, squares = 0, peak = 0;
    for (int row = 0; row < side; row++)
    {
        let x = input[row * side + id.x];
        sum += x;
        squares += x * x;
        peak = max(peak, x);
    }
    let mean = sum / side;
    output[id.x] = peak + squares / side - mean * mean;
}
