// Every thread of every group runs once, with its own ids.
// groups: 2 1 2
// buffer: result int 0*16
// expect: result int 0 1001 10002 11003 10 1011 10012 11013 100 1101 10102 11103 110 1111 10112 11113

RWStructuredBuffer<int> result;

struct Ids
{
    int3 group : SV_GroupID;
    uint2 inGroup : SV_GroupThreadID;
}

[shader("compute")]
[numthreads(2, 2, 1)]
void run(Ids ids, uint3 id : SV_DispatchThreadID, int index : SV_GroupIndex)
{
    let size = WorkgroupSize();
    let slot = (id.z * 2 + id.x / size.x) * 4 + index;
    result[slot] = index + ids.group.x * 10 + ids.group.z * 100 + ids.inGroup.x * 1000 + ids.inGroup.y * 10000;
}
