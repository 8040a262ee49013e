// only: vulkan
RWStructuredBuffer<float> results;

struct Material { float gloss; Texture2D image; }
ConstantBuffer<Material> mixed; // warning: E31106 bindings of their own
ParameterBlock<Material> together;
[vk::location(1)] uniform float loose; // warning: E31104 location of 'loose' is ignored

static constexpr int size = 4; // warning: E31227 means only 'const'
constexpr int one() { return 1; } // warning: E31228 no effect

static float forgotten;
groupshared float shared[size];

struct Counter
{
    int n;
    [mutating] void add() { n++; }
}

int next(Counter c)
{
    c.add(); // warning: E30068 copy of 'c'
    return c.n;
}

float narrow(double x) { return float(x); }

[numthreads(1, 1, 1)]
void main(
    uniform Texture2D image : register(t3), // warning: E38010 'register' is ignored
    [vk::binding(7)] uint i : SV_GroupIndex) // warning: E38010 [vk::binding] is ignored
{
    shared[i] = forgotten; // warning: E41017 nothing ever sets it
    results[0] = narrow(shared[0]); // warning: E30082 becomes a double
    results[1] = narrow(1.0) + narrow(double(loose));

    let small = uint16_t(i);
    results[2] = small << i; // warning: E41034 does not widen
    results[3] = (small << 3) + (small << small);

    [MaxIters(8)] for (int k = 0; k < 7; k += 2) results[k] = 0; // warning: E30519 at most 4 times
    [MaxIters(8)] for (int k = 8; k >= 1; k--) results[k] = 0;
}
