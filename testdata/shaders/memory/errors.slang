// only: vulkan
struct Textured { Texture2D map; float scale; }

StructuredBuffer<Textured> textured; // error: E38204 hold a resource
RWStructuredBuffer<uint64_t> result;
RWStructuredBuffer<int*> pointers;
groupshared int tile[2];
static int* kept;

[noinline] void reads() { result[0] = uint64_t(textured[0].scale); }
[noinline] void keeps(int* p) { kept = p; } // error: E31160 a static variable cannot point to a local one
[noinline] int follows() { return *kept; }

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    reads();
    int local = id.x;
    result[1] = uint64_t(&local); // error: E31160 a local variable has no address
    pointers[0] = &tile[0]; // error: E31160 groupshared memory has no address
    keeps(&local);
    result[3] = follows();
    InterlockedAdd(local, 1); // error: E41403 memory that threads share
    Texture2D never;
    result[2] = uint64_t(never.Load(int3(0)).x); // error: E56003 never given a value
}
