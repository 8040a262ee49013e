// Lists that name fields, and C's records, which need no C to run.
import std;

struct Size { int width = 640; int height = 480; }
struct Window { String title = "untitled"; Size size; Optional<Size> least; List<int> layers; }

__extern_cpp union Word { uint whole; struct { uint8_t low; uint rest : 24; }; }
[CPacked] __extern_cpp struct Header { uint8_t kind; double length; int64_t wide : 63; }

static const Word preset = { .whole = 0x1234 };
static const ConstPtr<Size> sizes = { { .width = 1 }, { .height = 2 } };

int area(ConstPtr<Size> size) { return size.width * size.height; }
void twice(inout double x) { x *= 2; }
T first<T>(T value) { let p = &value; return *p; }

// An address that is only read is no change, which these could not be copied for.
struct Surface { Size size; __deinit() {} }
int areas(Surface s, Size small, bool isShown)
{
    let again = [&]() => area(&s.size);
    return area(&s.size) + area(isShown ? &s.size : nullptr) + again() + area(&small);
}

void shrink(Size* size) { size.width = 1; }
int shrunk(Size sizes[8]) { shrink(&sizes[0]); return sizes[0].width; }

void main()
{
    Size many[8];
    printf("%d %d %d\n", areas(Surface(Size(2, 5)), Size(1, 2), true), shrunk(many), many[0].width);

    Window w = { "main", .size.height = 2, .least = { .width = 3 }, { 1, 2 } };
    printf("%s %d %d %d %d\n", w.title, w.size.width, w.size.height, w.least.value.width, int(w.layers.count));

    var word = preset;
    word.rest += 1;
    printf("%x %x %d\n", word.whole, preset.low, sizeof(Word));

    List<Header> headers = { { 1, 1.5, -2 }, { .wide = 5 } };
    twice(headers[0].length);
    printf("%g %lld %lld %d\n", headers[0].length, headers[0].wide, headers[1].wide, sizeof(Header));

    ConstPtr<Size> chosen = nullptr;
    for (int i = 1; i < 3; i++)
        if (i == 2) chosen = { .width = i };
    let fixed = Size(3, 4);
    printf("%d %d %d %d %d\n", area({ .width = 2, .height = 3 }), area(chosen), area(&fixed), area(sizes + 1), first(7));
    printf("%d %d %d\n", __naturalStrideOf<Size[3]>(), __alignOf<Tuple<uint8_t, double>>(), __alignOf<int16_t3>());
}
