// only: cpu
out int values[]; // error: E31201 cannot be 'in' or 'out'
RWStructuredBuffer<int> results;

[shader("compute")] [numthreads(1, 1, 1)]
void run() { results[0] = values[0]; }
