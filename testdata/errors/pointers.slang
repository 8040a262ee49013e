// Addresses of what has none, and pointers that cannot exist.

class Node { int value; }
struct Gauge { int n; property int level { get { return n; } set { n = newValue; } } }
static const int limit = 1;
globallycoherent int* shared; // error: E30078

void use(void* raw, Gauge gauge, float3 v, Ptr<int, Access.Read> readOnly)
{
    int* a = &limit; // error: E30019
    let b = &(gauge.n + 1); // error: E30079
    let c = __getAddress(v.zx); // error: E31160
    let d = *raw; // error: E30101
    Node* e; // error: E30400
    *readOnly = 1; // error: E30011
    int* g = readOnly; // error: E30019
}
