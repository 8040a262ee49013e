[shader("compute")] [numthreads(SIZE)]
void kernel(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID, uint index : SV_GroupIndex, uniform uint3 extent)
{
    let id = thread.x + extent.x * (thread.y + extent.y * thread.z);
    if (id >= count) return;
    subject(id, index, group.x + salt);
    totals[id] += trace;
}
void run()
{
    let size = uint3(SIZE);
    let groups = uint3(1 + roll(1 + 40 / int(size.x)), 1 + roll(2), 1);
    let extent = groups * size;
    let threads = extent.x * extent.y * extent.z;
    let count = IS_WHOLE ? threads : threads - min(roll(4), threads - 1);
    var m = Memory(count);
    dispatch(kernel, groups, extent = extent, count = count, salt = uint(roll(100)),
        words = m.words, records = m.records, totals = m.totals, copies = m.copies, cells = m.cells, tallies = m.tallies,
        bytes = m.bytes, marks = m.marks, sheet = m.sheet);
    m.log();
}
