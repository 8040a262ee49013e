import std;

struct Settings { float gain; float2x3 shear; bool isOn; }
struct Extra { StructuredBuffer<int> more[2]; int bias; }

StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
ConstantBuffer<Settings> settings;
cbuffer Frame { float time; }
ParameterBlock<Extra> extra;
RWByteAddressBuffer raw;
uniform int table[];
[vk::constant_id(0)] const int mode = 7;

[numthreads(8, 2, 1)]
void everything(uint2 id : SV_DispatchThreadID, uniform uint2 size)
{
    if (any(id >= size) || !settings.isOn) return;
    let i = id.y * size.x + id.x;
    output[i] = input[i] * settings.gain + time + settings.shear[0][2] + extra.more[1][0] + extra.bias + mode + table[1];
    uint bytes;
    raw.GetDimensions(bytes);
    if (i == 0) raw.Store(4, bytes);
}

[numthreads(1, 1, 1)]
void visit(uint3 id : SV_DispatchThreadID, uniform uint3 size, uniform RWStructuredBuffer<Atomic<int>> visits)
{
    visits[(id.z * size.y + id.y) * size.x + id.x].add(1);
}

groupshared int partial[32];
static int perThread = 1;

[numthreads(32, 1, 1)]
void total<let scale : int>(uint id : SV_DispatchThreadID, uint inGroup : SV_GroupIndex, uniform RWStructuredBuffer<int> sum)
{
    partial[inGroup] = int(id) * scale * perThread++;
    for (uint step = 16; step > 0; step /= 2)
    {
        GroupMemoryBarrierWithGroupSync();
        if (inGroup < step) partial[inGroup] += partial[inGroup + step];
    }
    if (inGroup == 0) InterlockedAdd(sum[0], partial[0]);
}

int totalOf<let scale : int>(int groups)
{
    int sum[1];
    dispatch(total<scale>, groups, sum = sum);
    return sum[0];
}

[numthreads(4, 1, 1)]
void twice(uint id : SV_DispatchThreadID) { output[id] = 2 * input[id]; }

List<float> counting(int count)
{
    List<float> list;
    for (int i = 0; i < count; i++) list.push(i);
    return list;
}

void main()
{
    List<float> ys;
    ys.resize(37 * 7);
    Settings settings = { 2, float2x3(0, 0, 1000, 0, 0, 0), true };
    let tens = makeArrayFromElement<int, 2>(10000);
    uint2 words[3];
    dispatch(everything, groupsFor(everything, int2(37, 7)), input = counting(37 * 7), output = ys, settings = settings, time = 0.5,
        size = { 37, 7 }, extra.more[0] = tens, extra.more[1] = tens.span(), extra.bias = 100000, raw = words, table = tens);
    int wrong = 0;
    for (int i = 0; i < ys.count; i++) wrong += int(ys[i] != 2 * i + 121007.5);
    printf("%d wrong, %u bytes\n", wrong, words[0].y);

    // However the range is cut, each group runs once.
    uint3 sizes[] = { { 1, 1, 1 }, { 0, 3, 3 }, { 301, 1, 1 }, { 1, 67, 3 }, { 7, 5, 11 }, { 33, 3, 2 } };
    for (let size in sizes)
    {
        List<int> visits;
        visits.resize(size.x * size.y * size.z);
        dispatch(visit, size, size = size, visits = visits);
        for (let count in visits) wrong += int(count != 1);
    }
    printf("%d wrong\n", wrong);

    perThread = 5;
    printf("%d %d\n", totalOf<1>(9), totalOf<2>(9));

    var xs = counting(8);
    let half = xs.mutableSpan().slice(4);
    dispatch(twice, 1, input = half, output = half);
    printf("%g %g\n", xs[3], xs[7]);
}
