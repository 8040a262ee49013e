// Shifts, conversions and narrow indexes mean the same as on the CPU.
// buffer: data int 33 9 200 -1 -7 0 0 0
// expect: data int 2 0 200 255 -1 -1 1 7

RWStructuredBuffer<int> data;

struct Nothing
{
    [noinline] int seven() { return 7; }
}

[numthreads(1, 1, 1)]
void compute()
{
    int table[256];
    for (int i = 0; i < 256; i++)
        table[i] = i;
    data[7] = Nothing().seven();
    data[6] = int(uint64_t(uint(data[3])) + 1 >> 32);
    data[5] = int(int64_t(int8_t(data[3])) >> 40);
    data[4] = data[4] % 3;
    data[3] = int(uint8_t(data[3]));
    data[2] = table[uint8_t(data[2])];
    data[1] = int(uint8_t(255) >> uint8_t(data[1]));
    data[0] = 1 << data[0];
}
