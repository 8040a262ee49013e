// A constant that nothing defines may shape what no entry point reaches.
// buffer: data int 0
// expect: data int 1
RWStructuredBuffer<int> data;

extern static const int rank;
static const int lastAxis = rank - 1;
static int position[rank];

struct Shape { property int[rank] axes { get { return position; } } }

int last(int axes[rank]) { return axes[lastAxis]; }

[numthreads(1, 1, 1)]
void run() { data[0] = 1; }
