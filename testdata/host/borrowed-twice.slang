import std;

[numthreads(1, 1, 1)]
void copy(uniform StructuredBuffer<float> input, uniform RWStructuredBuffer<float> output, uniform int n) { output[0] = input[0]; }

int grow(inout List<float> xs) { xs.push(1); return 1; }

void aliased(inout List<float> xs)
{
    dispatch(copy, 1, input = xs, output = xs, n = 0); // error: E60110 depends on it
}

void moved(inout List<float> xs, List<float> ys)
{
    dispatch(copy, 1, input = ys, output = xs, n = grow(xs)); // error: E60110 depends on it
}
