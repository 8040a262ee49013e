// Operators, indices and swizzles on operands that do not support them.

struct Point { int x; }

void misuse(Point p, float f, float2 v, int n, int items[3], Tuple<int, int> pair)
{
    let a = p + p; // error: E39999 operator+
    let b = -p; // error: E39999
    let c = f & 1.0; // error: E39999 integers
    let d = ~f; // error: E39999
    let e = v + float3(1); // error: E39999
    let g = n[0]; // error: E30013
    let h = items[3]; // error: E30029
    let i = items[-1]; // error: E30029
    let j = v.z; // error: E30027
    let k = v.xyxyx; // error: E30027
    let l = pair._2; // error: E30052
    let q = p->x; // error: E30101
    if (n = 1) {} // error: E30057
    n == 1; // warning: E30058
    let s = v > 0 ? v : -v; // warning: E30056
}
struct Counter { int n; }
Counter operator++(inout Counter c) { c.n++; return c; }
void count(inout Counter c) { c++; } // error: E39999 __postfix
