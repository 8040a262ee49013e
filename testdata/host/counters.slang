import std;

AppendStructuredBuffer<uint> found;
ConsumeStructuredBuffer<uint> waiting;
RWStructuredBuffer<uint> total;

[numthreads(7, 1, 1)]
void find(uint id : SV_DispatchThreadID)
{
    if (id % 3 == 0) found.Append(id);
}

[numthreads(5, 1, 1)]
void take() { InterlockedAdd(total[0], waiting.Consume()); }

void main()
{
    List<uint> items;
    items.resize(70);
    int count = 0;
    dispatch(find, 30, found = { items, count });
    printf("%d\n", count);

    uint sum[1] = { 0 };
    dispatch(take, 14, waiting = { items, count }, total = sum);
    printf("%d %u\n", count, sum[0]);
}
