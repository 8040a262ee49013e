// Declared and synthesized initializers, field defaults and initializer lists.

struct Options { int width = 80; int height = 24; bool color = true; }
struct Mixed { int id; int retries = 3; }

struct Span : IDefaultInitializable
{
    int start;
    int length = 1;
    __init() { start = -1; }
    __init(int at) { start = at; }
    __init(int from, int to, int step = 1)
    {
        this = Span(from);
        length = (to - from) / step;
    }
}

struct Window { Options options; Span span = Span(4); float2 at = { 1, 2 }; }

struct Meters
{
    float value;
    __init<T : __BuiltinIntegerType>(T centimeters) { value = float(centimeters.toInt()) / 100; }
}

struct Clamped
{
    int value;
    __init(int x)
    {
        value = 0;
        if (x < 0) { return; }
        value = x;
    }
}

T fresh<T : IDefaultInitializable>() { return T(); }
void show(Options o) { printf("%d %d %d\n", o.width, o.height, int(o.color)); }
void show(Span s) { printf("%d+%d\n", s.start, s.length); }
Span whole() { return { 0, 10 }; }

void main()
{
    show(Options());
    show(Options(100));
    Options listed = { 1, 2, false };
    show(listed);
    Mixed mixed = { 7 };
    printf("%d %d\n", mixed.id, mixed.retries);
    Span unset;
    show(unset);
    show(Span(2, 12, 5));
    show(whole());
    Span spans[3] = { { 5 }, { 1, 4 }, {} };
    for (int i = 0; i < 3; i++) { show(spans[i]); }
    Window window = { { 40 } };
    show(window.options);
    show(window.span);
    printf("%.0f %.1f\n", window.at.y, Meters(uint8_t(150)).value);
    printf("%d %d %d\n", Clamped(-4).value, Clamped(4).value, fresh<Span>().length);
}
