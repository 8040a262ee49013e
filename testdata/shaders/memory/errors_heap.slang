struct Light { RWByteAddressBuffer bytes; float power; }
uniform RWStructuredBuffer<Light>.Handle lights;

[shader("compute")] [numthreads(1, 1, 1)]
void run() { lights[0].power = 1; } // error: E38204 hold a resource
