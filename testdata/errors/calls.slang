// Calls that match no function, or more than one.

namespace space {}
struct Point { int x; }
void one(int a) {}
void either(int a, float b) {}
void either(float a, int b) {}
uniform int fromHost;
void fixed(constexpr int n) {}
[NoDiscard] int status() { return 0; }
[NoDiscard] void silent() {} // error: E30069
[deprecated("use one")] void old() {}
void defaults(int a = 1, int b) {} // error: E30704
void output(out int a = 1) {} // error: E30700

void calls(Point p, int n)
{
    one(); // error: E39999
    one(1, 2); // error: E39999 too many
    one(p); // error: E30019
    either(1, 1); // error: E39999 ambiguous
    either(p, p); // error: E39999 no overload
    n(1); // error: E30016
    space(); // error: E33070
    p(); // error: E30016
    Point(1, 2); // error: E39999
    fixed(fromHost + n); // error: E40013
    status(); // error: E30059
    old(); // warning: E31200
}
