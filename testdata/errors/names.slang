// Names that are missing, repeated, ambiguous or of the wrong kind.

namespace left { static const int shared = 1; }
namespace right { static const int shared = 2; }
using left;
using right;
struct Point { int x; int x; } // error: E30200 'x'
struct Size { int width; static int zero() { return width; } } // error: E30100 'width'
struct Scale { int by; static int get() { return this.by; } } // error: E30120
using Size; // error: E30061
int twice(int x) { return 2 * x; }
int twice(int y) { return y + y; } // error: E30201 'twice'
int half_(int x);
float half_(int x) { return 0; } // error: E30202
void repeated(int a, int a) {} // error: E30200
This outside(); // error: E38103

void uses(Size size)
{
    int a = missing; // error: E30015 'missing'
    Missing b; // error: E30015 'Missing'
    int c = size.height; // error: E30027 'height'
    int d = left.absent; // error: E30027 'absent'
    int e = shared; // error: E39999 ambiguous
    int f = Size.width; // error: E30100
    int g = this.x; // error: E38101
    Array<twice, 2> h; // error: E30060
    int a = 2; // error: E30200
    { int inner = 1; }
    inner = 2; // error: E30015
    struct Local { int get() { return c; } }; // error: E60403 'c'
}
