import std;
import scene;

struct Fade : IForce { static float apply(float life) { return life / 2; } }

// Only the GPU holds one, so its layout does not matter.
struct Scratch { float weight; float3 sum; bool isDone; }

struct Bindless { DescriptorHandle<Texture2D> image; float4* texel; }

[numthreads(1, 1, 1)]
void fetch(uniform Bindless from) { *from.texel = from.image.Load(0); }

[numthreads(1, 1, 1)]
void local(uniform RWStructuredBuffer<Scratch> scratch, uniform RWStructuredBuffer<float3> points, uniform float a, uniform float3 b)
{
    scratch[0].sum = points[0] = a * b;
}

void show(Binding b) { printf("  set %u index %u type %d count %u offset %u size %u\n", b.set, b.index, int(b.type), b.count, b.offset, b.size); }

void show(Shader s)
{
    printf("%s %x %d stage %x push %u\n", s.name, s.code[0], s.codeSize % 4 == 0, uint(s.stage), s.pushConstantSize);
    for (let b in s.bindings) show(b);
}

Shader advancing<let N : int>() { return spirvOf(advance<Fade, N>); }

static const Binding time = bindingOf(place, time);

void main()
{
    List<Particle> particles;
    particles.resize(129);
    Push push;
    printf("%d\n", side());

    show(advancing<2>());
    show(spirvOf(place));
    show(spirvOf(paint));
    show(spirvOf(local));
    printf("%d %d\n", advancing<2>().code == spirvOf(advance<Fade, 2>).code, advancing<2>().code == advancing<3>().code);

    Bindless from = { bit_cast<DescriptorHandle<Texture2D>>(uint2(3, 0)), (float4*)uint64_t(4096) };
    show(spirvOf(fetch));

    show(time);
    show(bindingOf(place, size));
    show(bindingOf(place, push.step));
    show(bindingOf(place, mode));
    show(bindingOf(paint, material.albedo));
    show(bindingOf(paint, material.tint));
    show(bindingOf(paint, shadow::map));
    show(bindingOf(local, b));
    printf("%u; %u; %u\n", groupSizeOf(advance<Fade, 1>), groupsFor(advance<Fade, 1>, particles.count), groupsFor(advance<Fade, 1>, uint3(uint.maxValue, 4, 0)));
}
