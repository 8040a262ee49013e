// flags: -conformance Cell:ICell=0

interface ICell { property int value { ref; } }

struct Cell : ICell
{
    int stored;
    property int value { ref { return stored; } }
}

RWStructuredBuffer<ICell> cells;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    cells[0].value = 1; // error: E52012 no address to lend
}
