// Deferred code and destructors run before a stage's outputs are final.
// only: vulkan
// draw: 1 1 3
// expect: target float 0.25 0.5 0.75 1
static float weight = 0;

struct Step
{
    float size;
    __deinit() { weight += size; }
}

[shader("vertex")]
void corner(uint id : SV_VertexID, out float4 position : SV_Position, out float red : COLOR)
{
    red = 1;
    defer red /= 4;
    position = float4(-1, -1, 0, 1);
    if (id == 0) return;
    position[id - 1] = 3;
}

[shader("fragment")]
void shade(float red : COLOR, out float4 color : SV_Target)
{
    color = float4(red, 0, 0, 1);
    defer color.z = weight;
    let last = Step(0.25);
    {
        let first = Step(0.5);
    }
    color.y = weight;
    if (red > 0) return;
    color = 0;
}
