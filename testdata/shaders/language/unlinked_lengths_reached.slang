RWStructuredBuffer<int> data;

extern static const int a; // error: E45001 'a'
extern static const int b; // error: E45001 'b'
extern static const int c; // error: E45001 'c'
extern static const int d; // error: E45001 'd'

static const int twice = 2 * a;
static const int more = twice + 1;
static int cells[b];
int[c] zeros() { return {}; }
struct Shape { property int[d] axes { get { return {}; } } }

int first() { return more; }
int second() { return cells.getCount(); }

[numthreads(1, 1, 1)]
void main() { data[0] = first() + second() + zeros()[0] + Shape().axes[0]; }
