interface IFilter { int apply(int x); }

type_param Open : IFilter; // error: E38207 'Open' is used

RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    Open o;
    results[0] = o.apply(2);
}
