// Values of the wrong type, and conversions that lose information.

struct Point { int x; int y; }
interface IShape {}
enum Color { Red }
int nothing() { return; } // error: E30006
void something() { return 1; } // error: E30019

void convert(Point p, float f, float3 v, int items[3], Optional<int> maybe)
{
    int a = p; // error: E30019 'Point'
    Point b = 1.5; // error: E30019
    float2 c = v; // error: E30019
    int d[2] = items; // error: E30019
    int e = maybe; // error: E30019
    int g = none; // error: E30019
    IShape h = p; // error: E30019 conform
    Color i = 1; // error: E30019
    int j = "text"; // error: E30019
    int* k = &f; // error: E30019
    if (p) {} // error: E30019
    if (let x = f) {} // error: E30019 Optional
    let l = f > 0 ? p : f; // error: E30019
    int m = f; // warning: E30081
    uint8_t n = 300; // warning: E40016
    Point o = (Point)0;
    void q; // error: E30009
    void r[2]; // error: E30009
}
