// buffer: source uint 1 2 3 4 float 0.5 1.5 int -1 0
// buffer: copy uint 0*10
ByteAddressBuffer source;
RWByteAddressBuffer copy;

struct Sample
{
    float2 position;
    int weight;
}

[numthreads(1, 1, 1)]
void run()
{
    uint size;
    source.GetDimensions(size);
    copy.Store(0, size + source.Load(4)); // expect: copy uint 34
    copy.Store3(4, source.Load3(4).zyx); // expect: copy uint 4 3 2
    copy.Store(16, source.Load<Sample>(16)); // expect: copy float 0.5 1.5 int -1
    copy.Store<float>(28, source.LoadAligned<float2>(16, 8).y, 4); // expect: copy float 1.5
    copy.Store2Aligned(32, source.Load2Aligned(8)); // expect: copy uint 3 4
}
