// spirv: OpVariable \S+ TaskPayloadWorkgroupEXT
struct Work { uint count; }

void launch(Work work) { DispatchMesh(work.count, 1, 1, work); }

[shader("amplification")]
[numthreads(1, 1, 1)]
void plan(uint group : SV_GroupID) { launch({ group }); }
