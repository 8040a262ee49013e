// Unions, bit fields, variables, variadic calls and callbacks.
import std;

__extern_cpp struct Motion { uint type; int x, y; }
__extern_cpp union Event { uint type; Motion motion; float level; int8_t padding[24]; }
__extern_cpp struct Variant
{
    int tag;
    union { int whole; struct { int16_t low, high; }; };
}
__extern_cpp struct Instance { int8_t first; uint index : 24, mask : 8; int delta : 5; int : 0; bool on : 1; }
__extern_cpp struct Series { int count; double values[]; }

__extern_cpp int counter;
static __extern_cpp int own;
__extern_cpp __global const int8_t version[];
extern __extern_cpp const double scale;

__extern_cpp Event nextEvent();
__extern_cpp void showVariant(Variant v);
__extern_cpp Instance bump(Instance i);
__extern_cpp Series* newSeries(int count);
__extern_cpp int readCounter();
__extern_cpp void report(NativeString format, ...);
typealias Reporter = functype(NativeString, ...) -> void;
__extern_cpp Reporter reporter();
__extern_cpp float trace(float m[4]);
[CName("realName")] __extern_cpp int increment(int x);
[DllImport("c")] int atoi(String text);
__extern_cpp void free(void* block);
__extern_cpp void qsort(void* base, size_t count, size_t size, functype(ConstPtr<void>, ConstPtr<void>) -> int compare);
__extern_cpp void onThreads(functype(void*) -> void* work, void* data);

void records()
{
    let event = nextEvent();
    Event made = { .motion.y = 9 };
    made.level = 1.0;
    printf("event %d %d %x %d %d\n", event.type, event.motion.x, made.type, made.motion.y, sizeof(Event));

    Variant v = { .tag = 1, .high = 2 };
    v.low = 3;
    showVariant(v);
    showVariant({ 4, { 0x50006 } });

    var i = bump({ 1, 0xfffffe, 0, -15, false });
    i.delta += 1;
    printf("bits %d %x %d %d %d %d\n", i.first, i.index, i.mask, i.delta, i.on, sizeof(Instance));

    let series = newSeries(3);
    series.values[2] = 1.5;
    printf("series %g %d\n", series.values[series.count - 1], sizeof(Series));
    free(series);
}

void forward<each T>(NativeString format, expand each T args) { report(format, expand each args); }

void calls()
{
    forward("%d %g %s\n", int8_t(-2), 2.5f, "generic");
    counter += own + 2;
    printf("globals %d %s %g\n", readCounter(), version, scale);
    let text = String("own") + "ed";
    report("plain\n");
    report("%d %d %d %g %g %lld %s %s %s %p\n", int8_t(-1), uint16_t(65535), true, 0.5f, 0.25h, int64_t(1) << 40, "literal", text, version, nullptr);
    Reporter stored[] = { reporter(), report };
    for (let r in stored) r("through a pointer %g %d\n", 1.5f, stored[0] == stored[1]);
    float m[4] = { 1, 2, 3, 4 };
    printf("%g %d %d\n", trace(m), increment(1), atoi(String("4") + "2"));
}

int descending(ConstPtr<void> a, ConstPtr<void> b)
{
    ConstPtr<int> x = a;
    ConstPtr<int> y = b;
    return *y - *x;
}

class Shared { int value = 3; }
struct Job { Shared shared; }

void callbacks()
{
    int numbers[] = { 2, 9, 4 };
    qsort(numbers, 3, sizeof(int), descending);
    printf("%d %d %d\n", numbers[0], numbers[1], numbers[2]);

    var job = Job(new Shared());
    onThreads((void* data) => {
        List<Shared> copies;
        for (int i = 0; i < 10000; i++) copies.push(((Job*)data).shared);
        return data;
    }, &job);
    printf("%d\n", job.shared.value);
}

void main()
{
    records();
    calls();
    callbacks();
}
