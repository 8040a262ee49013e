// The lane that has the lock must release it before the others of its gang try again.
// flags: --lanes 16
// only: cpu
// buffer: sums uint 0*4
// expect: sums uint 1256 120 35 1240
RWStructuredBuffer<uint> sums;
groupshared uint locks[2];

void add(__ref uint lock, uint id)
{
    for (;;)
    {
        uint was;
        InterlockedCompareExchange(lock, 0, 1, was);
        if (was == 0)
        {
            sums[0] += id * id + 1;
            sums[1] += id ^ 5;
            sums[2] += id / 3;
            sums[3] += id * id;
            InterlockedExchange(lock, 0);
            return;
        }
    }
}

[shader("compute")] [numthreads(16, 1, 1)]
void run(uint id : SV_GroupIndex) { add(locks[id / 16], id); }
