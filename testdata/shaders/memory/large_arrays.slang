// A large array is converted by a loop, and not at all if only an element of its copy is read.
// buffer: source int 1 2 3 0*997
// buffer: copy int 0*1000
// buffer: result int 0*2
// expect: result int 3 2
// expect: copy int 1 7 3 0*997
// no-spirv: %int_500|%uint_500
struct Table { int entries[1000]; }

StructuredBuffer<Table> source;
RWStructuredBuffer<Table> copy;
RWStructuredBuffer<int> result;

[noinline] int look(Table table, int i) { return table.entries[i]; }

[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    let table = source[0];
    result[0] = look(table, id.x + 2);
    var changed = table;
    changed.entries[id.x + 1] = 7;
    copy[0] = changed;
    result[1] = table.entries[id.x + 1];
}
