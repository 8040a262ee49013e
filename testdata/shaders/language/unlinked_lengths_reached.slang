RWStructuredBuffer<int> data;

extern static const int a; // error: E45001 'a'
extern static const int b; // error: E45001 'b'
extern static const int c; // error: E45001 'c'
extern static const int d; // error: E45001 'd'
extern static const int e; // error: E45001 'e'
extern static const int f; // error: E45001 'f'

static const int twice = 2 * a;
static const int more = twice + 1;
static int cells[b];
int[c] zeros() { return {}; }
struct Shape { property int[d] axes { get { return {}; } } }

typealias Row = int[e];

int third() { return sizeof(Row); }
int count<let N : int = f>() { return N; }
int fourth() { return count(); }
int first() { return more; }
int second() { return cells.getCount(); }

[numthreads(1, 1, 1)]
void main() { data[0] = first() + second() + third() + fourth() + zeros()[0] + Shape().axes[0]; }
