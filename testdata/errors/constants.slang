// Constants that have no value, and measurements of what has no size.

static const int a = b + 1;
static const int b = a + 1; // error: E40002
typealias Ping = Pong; // error: E40002
typealias Pong = Ping;
static const int zero = 0;
struct Endless<int N> { static const int value = Endless<N + 1>.value; } // error: E39998
namespace space {}

void measure(int n, float f)
{
    int divided[4 / zero]; // error: E30002
    int deep[Endless<0>.value];
    let c = sizeof(space); // error: E30099
    let d = countof(n); // error: E30083
    let e = sizeof(int, float); // error: E30086
    let g = __floatAsInt(1); // error: E30084
    let h = __floatAsInt(f); // error: E30085
}
