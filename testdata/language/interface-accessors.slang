// Properties and subscripts as requirements, met by fields and accessors, static and dynamic.

interface IImage
{
    property int width { get; set; }
    property float2 origin { get; set; }
    __subscript(int x, int y) -> int { get; set; }
}

struct Stored : IImage
{
    int width;
    float2 origin;
    int pixels[4];
    __subscript(int x, int y) -> int
    {
        get { return pixels[y * 2 + x]; }
        set { pixels[y * 2 + x] = newValue; }
    }
}

struct Flat : IImage
{
    int halfWidth;
    float2 corner;
    int color;
    property int width { get { return halfWidth * 2; } set { halfWidth = newValue / 2; } }
    property origin : float2 { get { return -corner; } set(float2 v) { corner = -v; } }
    __subscript(int x, int y) -> int { get { return color; } set { color = newValue; } }
}

void triple(inout int x) { x *= 3; }

void edit<I : IImage>(inout I image)
{
    image.width += 3;
    image.origin.y = 2.5;
    image[1, 1]++;
    triple(image[1, 1]);
}

void show(IImage image) { printf("%d %.1f %d %d\n", image.width, image.origin.y, image[0, 0], image[1, 1]); }

IImage make(int kind)
{
    if (kind == 0) { return Stored(2, float2(1), { 1, 2, 3, 4 }); }
    return Flat(1, float2(1), 7);
}

void main()
{
    Stored stored = { 2, float2(1), { 1, 2, 3, 4 } };
    Flat flat = { 1, float2(1), 7 };
    edit(stored);
    edit(flat);
    show(stored);
    show(flat);
    for (int kind = 0; kind < 2; kind++)
    {
        IImage image = make(kind);
        image.width *= 4;
        image.origin.yx = float2(6, 7);
        triple(image[0, 0]);
        show(image);
    }
}
