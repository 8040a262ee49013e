// A hit object cannot be made in a place whose old value may still be wanted.
// only: vulkan
[shader("raygeneration")]
void keepsBest()
{
    HitObject best = HitObject.MakeNop();
    for (uint i = 0; i < DispatchRaysIndex().x; i++)
    {
        let next = HitObject.MakeMiss(i, {});
        if (next.GetShaderTableIndex() == 2) break;
        best = next; // error: E60000 cannot be copied
    }
    MaybeReorderThread(best);
}

[shader("raygeneration")]
void comparesFirst()
{
    HitObject old = HitObject.MakeNop();
    let fresh = HitObject.MakeMiss(0, {});
    ReorderThread(old);
    old = fresh; // error: E60000 cannot be copied
    ReorderThread(old);
}

[shader("raygeneration")]
void choosesLate()
{
    let a = HitObject.MakeNop();
    let b = HitObject.MakeMiss(0, {});
    let chosen = DispatchRaysIndex().x > 0 ? a : b; // error: E60000 cannot be copied
    ReorderThread(chosen);
}
