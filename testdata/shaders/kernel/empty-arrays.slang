// An array of no elements takes no room, and code that never runs may index it.
// buffer: records int 1 2 3 4
// expect: records int 1 2 3 10

struct Record<let N : int>
{
    int first;
    int extra[N][N];
    int last;

    int sum()
    {
        int total = first + last;
        for (int i = 0; i < N; i++)
            total += extra[i][i];
        return total;
    }
}

RWStructuredBuffer<Record<0>> records;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    let copy = records[0];
    records[1].last = copy.sum() + records[1].sum();
}
