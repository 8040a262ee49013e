struct Payload { RayQuery<0> query; float weight; }

[shader("amplification")] [numthreads(1, 1, 1)]
void spawn() // error: E60764 only within a thread
{
    Payload payload;
    payload.weight = 1;
    DispatchMesh(1, 1, 1, payload);
}
