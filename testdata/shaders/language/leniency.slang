// Forms that slangc takes, and that existing code relies on.

struct Empty { int one() { return 1; } }
struct Derived : Empty { int a; int b; } // warning: E30816

[Flags] enum Bits : int8_t { Sixth = 0x40, Sign, Wrapped } // warning: E32006

float corner<let Order : int>(matrix<float, 2, 2, Order> m) { return m[1][1]; }

bool same<T : __BuiltinFloatingPointType, let N : int>(vector<T, N> a, vector<T, N> b) { return true && a == b; }

interface ISized { int size(); }
extension int2 : ISized { int size() { return 2; } }
int sizeOfPair<T>(vector<T, 2> pair) where vector<T, 2> : ISized { return pair.size(); }

RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    Derived d = {2, 3};
    results[0] = d.one() + d.a * d.b + sizeOfPair(int2(0));
    results[1] = Bits.Sign == 0x80 ? int(Bits.Wrapped) : -1;
    results[2] = int(corner(float2x2(1, 2, 3, 4)) + float3x2(float2x2(1), float2(5, 6))[2].y);
    results[3] = int(same(float2(1, 2), float2(1, 2))) * 2 + int(same(float2(1, 2), float2(1, 3)));
}

// buffer: results int 0*4
// expect: results int 9 1 10 2
