// The squared error of a perceptron with two hidden layers, summed over a batch, and its gradient by the weights.
static const int width = 16;
static const int batch = 32;

StructuredBuffer<float> input;
RWStructuredBuffer<float> result;

struct Layer : IDifferentiable
{
    float weights[width][width];
    float biases[width];
}

[Differentiable]
float[width] apply(Layer layer, float x[width])
{
    float y[width];
    for (int i = 0; i < width; i++)
    {
        float sum = layer.biases[i];
        for (int j = 0; j < width; j++)
            sum += layer.weights[i][j] * x[j];
        y[i] = max(sum, 0.1 * sum);
    }
    return y;
}

[Differentiable]
float loss(Layer layers[3], uint first)
{
    float total = 0;
    for (int n = 0; n < batch; n++)
    {
        float x[width];
        for (int i = 0; i < width; i++)
            x[i] = no_diff input[first + n * width + i];
        let y = apply(layers[2], apply(layers[1], apply(layers[0], x)));
        for (int i = 0; i < width; i++)
            total += (y[i] - x[i]) * (y[i] - x[i]);
    }
    return total;
}

Layer[3] load()
{
    Layer layers[3];
    for (int k = 0; k < 3; k++)
        for (int i = 0; i < width; i++)
        {
            layers[k].biases[i] = input[k * width + i];
            for (int j = 0; j < width; j++)
                layers[k].weights[i][j] = input[(k * width + i) * width + j] * 0.4 - 0.2;
        }
    return layers;
}

[shader("compute")] [numthreads(64, 1, 1)]
void value(uint3 id : SV_DispatchThreadID) { result[id.x] = loss(load(), id.x); }

[shader("compute")] [numthreads(64, 1, 1)]
void gradient(uint3 id : SV_DispatchThreadID)
{
    var layers = diffPair(load());
    bwd_diff(loss)(layers, id.x, 1);
    result[id.x] = layers.d[id.x % 3].weights[id.x % width][id.x / width % width] + layers.d[id.x % 3].biases[id.x % width];
}
