struct Material { ParameterBlock<float4> tint; }
struct Textured { Texture2D image; }
struct Node { StructuredBuffer<Node> children; } // error: E38205

Material materials[2]; // error: E30028
Optional<Textured> maybe; // error: E30902
StructuredBuffer<Material> many; // error: E30031
cbuffer Open { float values[]; } // error: E31215

Texture2D picture;
static Texture2D current = picture; // error: E30076

struct [raypayload] Payload
{
    float bare; // error: E40000
    float wrong : read(vertex); // error: E40001
    float right : read(caller) : write(miss);
}

[vk::push_constant] [vk::constant_id(1)] const int both = 1; // error: E31220
[format("rgb99")] RWTexture2D<float4> odd; // error: E31101

[shader("fragmnet")] void misspelled() {} // error: E31100
[numthreads(1, 0, 1)] void empty() {} // error: E31102
[numthreads(1)] [numthreads(2)] void twice() {} // error: E31202
[WaveSize(12)] void uneven() {} // error: E31103
[patchconstantfunc("missing")] void hull() {} // error: E31006
[maxvertexcount(picture)] void counted() {} // error: E30019

void mesh(out vertices float4 one, // error: E54002
          out indices uint3 open[]) {} // error: E54003

cbuffer Constants { float gain; }

void code()
{
    gain = 2; // error: E30011
    int n = picture; // error: E30019 found 'Texture2D<float4>'
    __target_switch
    {
    case fragment: break; // error: E29115
    }
}
