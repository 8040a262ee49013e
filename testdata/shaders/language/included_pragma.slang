// A pragma holds in the files that the module includes after it.
module included_pragma;
#pragma warning(disable : 30081)
__include "imported/truncating.slang";

RWStructuredBuffer<int> data;

[numthreads(1, 1, 1)]
void run() { data[0] = whole(data[1] * 0.5); }
