// only: cpu

uniform int limit;
static int calls;

export __extern_cpp int clamped(int x) { return min(x, limit); } // warning: E60207 not exported
export __extern_cpp int count() { return ++calls; } // warning: E60207 not exported

[shader("compute")]
[numthreads(1, 1, 1)]
void run() { calls = 1; }
