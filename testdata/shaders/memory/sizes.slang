// slangc's sizeof takes a bool for a byte, but for four in generic code, where it is the stride in a byte-address buffer.
// buffer: results int 0*7
// expect: results int 5 8 8 8 16 8 12
RWStructuredBuffer<int> results;
struct Flagged { int value; bool flag; }
int sizeOf<T>() { return sizeof(T); }

[numthreads(1, 1, 1)]
void compute()
{
    results[0] = sizeof(Flagged);
    results[1] = sizeOf<Flagged>();
    results[2] = sizeof(Flagged, DefaultDataLayout);
    results[3] = sizeof(Optional<int>);
    results[4] = sizeof(Optional<double>);
    results[5] = sizeof(Optional<Optional<int>>);
    results[6] = sizeOf<Optional<double>>();
}
