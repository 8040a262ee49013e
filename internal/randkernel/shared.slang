// What all random kernels share. Their floats hold small whole numbers, so that fusing changes no result.

struct Record
{
    float3 place;
    uint16_t mark;
    uint64_t wide;
}

struct Sheet { uint rows[3][33]; }

// These have exactly `count` elements, so that a lane past the end is caught.
StructuredBuffer<uint> words;
StructuredBuffer<Record> records;
StructuredBuffer<int8_t> bytes;
RWStructuredBuffer<uint16_t> marks;
RWStructuredBuffer<uint> totals;
RWStructuredBuffer<Record> copies;
RWStructuredBuffer<uint> cells; // three for each thread
RWStructuredBuffer<uint> tallies; // four in all
uniform uint count;
uniform uint salt;
uniform Sheet sheet;

static const uint primes[6] = { 2, 3, 5, 7, 11, 13 };
static uint trace = 1;

void note(uint x) { trace = trace * 31 + x; }
float tame(float x) { return x - 64 * floor(x / 64); }
uint wordAt(uint i) { return i < count ? words[i] : 7; }
uint divided(uint x, uint y) { return y != 0 ? x / y + x % y : x; }
Array<uint, 5> fiveOf(uint x, uint y) { return { x, y, x + y, x ^ y, 5 }; }
Array<Array<uint, 5>, 3> gridOf(uint x) { return { fiveOf(x, 1), fiveOf(2, x), fiveOf(3, 4) }; }
int divided(int x, int y) { return y != 0 ? x / y - x % y : x; }
[noinline] uint descend(uint depth, uint x) { return depth == 0 ? x : descend(depth - 1, x * 3) + depth; }

struct Entry
{
    uint key;
    float2 weights;
    bool isSet;

    [mutating] void bump(uint by) { key += by; isSet = !isSet; }
}

struct Witness
{
    uint value;
    __init(uint value) { this.value = value; }
    __deinit() { note(value); }
}

interface IStep { uint step(uint x); }
struct Adder : IStep { uint term; uint step(uint x) { return x + term; } }
struct Halver : IStep
{
    float3 floors;
    uint step(uint x)
    {
        while (x > uint(floors.y) + 1000) x /= 16;
        return x;
    }
}

IStep stepOf(uint x)
{
    if (x % 3 == 0) return Adder(x);
    return Halver(float3(x & 15));
}

Optional<uint> ifEven(uint x)
{
    if ((x & 1) == 0) return x / 2;
    return none;
}

uint orNine(Optional<uint> x) { return x.hasValue ? x.value : 9; }

uint risky(uint x) throws uint
{
    defer note(x);
    if (x % 3 == 0) throw x + 1;
    return x * 5;
}

uint sumOfList(uint x)
{
    List<uint> list;
    for (uint i = 0; i < x % 4; i++) list.push(x + i);
    uint sum = 0;
    for (let item in list) sum += item;
    return sum;
}

[Differentiable] float curve(float x, int turns)
{
    var y = x;
    for (int i = 0; i < turns; i++)
    {
        if (y > 20) break;
        y = y * x + 1;
    }
    return y;
}

float slopeOf(float x, uint turns)
{
    var pair = diffPair(x);
    bwd_diff(curve)(pair, int(turns % 4), 1.0);
    return pair.d;
}

uint digest(Record r) { return uint(r.place.x + 3 * r.place.y + 5 * r.place.z) + r.mark + uint(r.wide) + uint(r.wide >> 32); }

// The buffers of one dispatch.
struct Memory
{
    List<uint> words, totals, cells, tallies;
    List<Record> records, copies;
    List<int8_t> bytes;
    List<uint16_t> marks;
    Sheet sheet = {};

    __init(uint count)
    {
        words = zeros(count);
        totals = zeros(count);
        cells = zeros(3 * count);
        tallies = zeros(4);
        records.reserve(count);
        copies.reserve(count);
        bytes.reserve(count);
        marks.reserve(count);
        for (int i = 0; i < 99; i++) sheet.rows[i / 33][i % 33] = i;
        for (uint i = 0; i < count; i++)
        {
            words[i] = flip() ? roll(9) : dice;
            records.push(Record(float3(roll(64), roll(64), roll(64)), uint16_t(dice), uint64_t(dice) * dice));
            copies.push(Record(float3(1), 2, 3));
            bytes.push(int8_t(dice));
            marks.push(1);
        }
    }

    static List<uint> zeros(uint count)
    {
        List<uint> list;
        list.reserve(count);
        for (uint i = 0; i < count; i++) list.push(0);
        return list;
    }

    void log()
    {
        for (int i = 0; i < words.count; i++)
            say(int(totals[i] + 3 * cells[3 * i] + 5 * cells[3 * i + 1] + 7 * cells[3 * i + 2] + 11 * digest(copies[i]) + 13 * marks[i]));
        for (let tally in tallies) say(int(tally));
    }
}
