// A constant that nothing defines may shape what no entry point reaches.
// buffer: data int 0
// expect: data int 1
RWStructuredBuffer<int> data;

extern static const int rank;
static const int lastAxis = rank - 1;
static int position[rank];

struct Shape { property int[rank] axes { get { return position; } } }

typealias Axes = int[rank];

int last(Axes axes) { return axes[lastAxis]; }

int count<let N : int = rank>() { return N; }

[numthreads(1, 1, 1)]
void run() { data[0] = count<1>(); }
