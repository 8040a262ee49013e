// Properties, subscripts and lifetime hooks with the wrong shape.

struct Gauge
{
    int n;
    property int a { get(int x) { return n; } } // error: E31112
    property int b { set(int x, int y) {} } // error: E31108
    property int c { set(float x) {} } // error: E31109
    property int e { ref { return n + 1; } } // error: E40008
    property int f { set(value) { n = value; } }
    __subscript(int i) { get { return n; } } // error: E30901
}

struct Handle { int id = 0; __deinit() {} }
struct Odd { __deinit(int how) {} } // error: E60401
struct Copied { __copy(int other) {} } // error: E60401
void close(Handle handle) { handle.__deinit(); } // error: E60402
