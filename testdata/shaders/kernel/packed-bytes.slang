// A byte-address buffer gives a bool a word, and pads no struct at its end.
// buffer: bytes uint 0 1 9 0 7 8 0*6
// expect: bytes uint 0 1 9 0 7 8 1 1 9 0 7 9

struct Inner
{
    uint64_t wide;
    int narrow;
}

struct Record
{
    bool first;
    bool second;
    Inner inner;
    int last;
}

RWByteAddressBuffer bytes;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    var record = bytes.Load<Record>(0);
    record.first = record.second;
    record.last++;
    bytes.Store(24, record);
}
