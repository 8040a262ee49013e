// only: cpu

static int calls; // error: E60000 an exported function cannot use it too

export __extern_cpp int count() { return ++calls; }

[shader("compute")]
[numthreads(1, 1, 1)]
void run() { calls = 1; }
