// only: vulkan
[require(hlsl)] void direct3D() {}
[require(spirv)] void vulkan() {}
[require(vertex)] void early() {}

void both()
{
    direct3D();
    vulkan(); // error: E36100 both 'vulkan' and what 'both' uses
}

void caller() { both(); }

void dropped()
{
    early();
    discard; // error: E36101 both 'discard'
}

struct Point { float4 position : SV_Position; }

[shader("domain")] [domain("tri")] [partitioning("evenly")]
Point main(OutputPatch<Point, 3> patch) { return patch[0]; } // error: E57003 no partitioning 'evenly'
