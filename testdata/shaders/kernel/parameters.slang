// Parameters lie at their reflected offsets, whichever of them the code uses.
// buffer: settings float 2 int 3
// buffer: bytes uint 1 2 3 4
// buffer: scale int 10
// buffer: result*4 int 0*4
// expect: result int 50 9 16 44

struct Settings
{
    float gain;
    int bias;
}

Texture2D unusedTexture;
Sampler2D unusedSampler;
ConstantBuffer<Settings> settings;
AppendStructuredBuffer<int> unusedList;
ByteAddressBuffer bytes;
RWStructuredBuffer<int> result;

int apply(functype(int) -> int f, int x) { return f(x); }
int biased(int x) { return x + settings.bias; }

[shader("compute")]
[numthreads(1, 1, 1)]
void run(uniform int scale)
{
    result[0] = apply(biased, int(settings.gain)) * scale;
    let words = bytes.Load3(4);
    result[1] = words.x + words.y + words.z;
    result[2] = 16;
    uint count, stride;
    result.GetDimensions(count, stride);
    result[3] = count * 10 + stride;
}
